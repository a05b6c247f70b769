import { Queue, Worker } from 'bullmq';
import { afterAll, describe, expect, test } from 'vitest';
import { resolveSetup } from '#internal/games/setup.js';
import { advantage } from '#internal/index.js';
import { judgeFingerprint } from '#internal/plan/judge.js';
import { faultedBatch } from '#internal/play/batch.js';
import { Local } from '#internal/run/local.js';
import { jobOf, readJob } from '#internal/run/queue/job.js';
import { readResult } from '#internal/run/queue/result.js';
import { findEntrant, loadWorkerCode } from '#internal/run/queue/worker-code.js';
import { WorkerCount } from '#internal/run/queue/worker-count.js';
import { parseSpec } from '#internal/strategy/spec.js';
import { until } from '../support/cli.js';
import { startServer, withRedis } from './support.js';

const local = new Local(0, 10);
afterAll(() => local.close());
const workerCode = await loadWorkerCode([], [], local.loadEntrant);
const setup = resolveSetup({ players: 3 });
const [random, expectimax] = await Promise.all(
  ['random', 'expectimax'].map(
    async (name) => (await local.loadEntrant({ spec: parseSpec(name, '.'), setup })).entrant,
  ),
);
const batch = {
  matchup: {
    number: 1,
    seed: 'checks',
    key: 'key',
    setup,
    entrants: [random, { ...expectimax, params: { ...expectimax.params, depth: 1 } }],
    seats: [2, 1],
    maxCasts: 1000,
    onFault: 'stop',
    leads: false,
    playOn: false,
  },
  firstDeal: 5,
  deals: 2,
  record: 'moves',
};
const result = await local.play(batch);
const read = (order) => readJob(order, (wanted, setup) => findEntrant(workerCode, wanted, setup));

/** A copy through JSON, with the value at a dotted path replaced by another or by a function of itself. */
function changed(original, path, value) {
  const copy = JSON.parse(JSON.stringify(original));
  const steps = path.split('.');
  const last = steps.pop();
  const holder = steps.reduce((part, step) => part[step], copy);
  holder[last] = typeof value === 'function' ? value(holder[last]) : value;
  return copy;
}

test('a luck-adjusted batch needs the same net, and its luck must come back and add up', async () => {
  const lucky = { ...batch, matchup: { ...batch.matchup, judge: { depth: 1, fingerprint: judgeFingerprint(setup) } } };
  const played = await local.play(read(JSON.parse(JSON.stringify(jobOf(lucky)))));
  expect(readResult(lucky, JSON.parse(JSON.stringify(played))).tally.luck.wins.luck).toHaveLength(2);
  expect(() => read(changed(jobOf(lucky), 'matchup.judge.fingerprint', 'abc'))).toThrow('the net that rates the luck');
  for (const wrong of [result, changed(played, 'tally.luck.bySeat.timesWins.1', '7')])
    expect(() => readResult(lucky, wrong)).toThrow('do not add up');
});

describe('a batch', () => {
  test('arrives as it was sent, and carries no source', () => {
    const sent = JSON.stringify(jobOf(batch));
    expect(read(JSON.parse(sent))).toEqual(batch);
    expect(sent).not.toContain('source');
  });

  test.each([
    ['engine', 0, 'the run has engine "0"'],
    ['deals', 1e9, 'deals'],
    ['firstDeal', -1, 'firstDeal'],
    ['matchup.maxCasts', 1e9, 'maxCasts'],
    ['matchup.key', () => 'k'.repeat(2e6), 'too large'],
    ['matchup.seats', [1, 1], 'seats'],
    ['matchup.seats', [3], 'seats'],
    ['matchup.setup.game', 'chess', 'chess'],
    ['matchup.setup.rules.pawns', 9, 'pawns'],
    ['matchup.setup.rules', {}, 'in full'],
    ['matchup.entrants.0.source', { kind: 'program', command: 'true', folder: '.' }, 'source'],
    ['matchup.entrants.0.fingerprint', 'abc', 'does not have the strategy "random"'],
    ['matchup.entrants.0.behaviour', { setup: { ...setup, rules: {} }, choices: [] }, 'in full'],
    ['matchup.entrants.0.params', { extra: 1 }, 'declares'],
    ['matchup.entrants.1.params.depth', '1', 'declares'],
  ])('with a bad %s is refused', (path, value, message) => {
    expect(() => read(changed(jobOf(batch), path, value))).toThrow(message);
  });
});

describe('a result', () => {
  const fault = { strategy: 'random', cause: 'hung', game: 16 };

  test('that is sound passes unchanged', () => {
    expect(readResult(batch, JSON.parse(JSON.stringify(result)))).toEqual(result);
    expect(readResult(batch, faultedBatch(batch, fault)).fault).toEqual(fault);
  });

  test.each([
    ['tally', null, 'tally'],
    ['tally.deals', 1, '1 deals for a batch of 2'],
    ['fault', fault, '2 deals for a batch of 2'],
    ['tally.wins', { '3,0': 1 }, 'do not add up'],
    ['tally.measures.extra', { sum: 0, squares: '0', products: '0' }, 'other measures'],
    ['tally.faults.0', 1, 'forfeits'],
    ['timings', [], 'timings'],
    ['games', (games) => games.slice(5), 'games do not fit'],
    ['games.0', 63, 'games do not fit'],
    ['games.1', 3, 'games do not fit'],
    ['games.2', -1, 'games do not fit'],
    ['games.3', (casts) => casts - 1, 'games do not fit'],
    ['games.4', 9, 'games do not fit'],
    ['games.4', '1', 'games'],
    ['moves', '', 'moves do not fit'],
    ['moves', (moves) => moves.slice(1), 'moves do not fit'],
    ['moves', (moves) => moves.replace('"number":16', '"number":1'), 'moves do not fit'],
  ])('with a bad %s is refused', (path, value, message) => {
    expect(() => readResult(batch, changed(result, path, value))).toThrow(message);
  });

  test('is refused with records that were not asked for, or a fault from elsewhere', () => {
    expect(() => readResult({ ...batch, record: 'games' }, result)).toThrow('moves do not fit');
    expect(() => readResult({ ...batch, record: 'none' }, result)).toThrow('games do not fit');
    expect(() => readResult(batch, faultedBatch(batch, { ...fault, game: 15 }))).toThrow('another batch');
  });
});

test('the batches in hand follow the workers, up to a bound', () => {
  const workers = new WorkerCount('server', () => undefined);
  const windowFor = (...threads) => {
    workers.update(['ludolab:run', ...threads.map((count) => `ludolab:run:w:threads-${count}`)]);
    return workers.window;
  };
  expect([windowFor(), windowFor(4, 8), windowFor(999, 999)]).toEqual([8, 38, 2048]);
});

withRedis('a coordinator', () => {
  const study = { games: 200, seed: 'mock' };

  /** Plays a run with a worker of the test's own. */
  async function playWith(answer) {
    const { url, client } = await startServer();
    const outcome = advantage({ ...study, queue: url });
    await until(() => client.exists('ludolab:runs'));
    const [run] = await client.zrange('ludolab:runs', 0, -1);
    const options = { connection: client, prefix: 'ludolab', skipStalledCheck: true };
    const queue = new Queue(run, options);
    const worker = new Worker(run, (job) => answer(job, queue), options).on('error', () => undefined);
    return outcome.finally(() => Promise.all([worker.close(true), queue.close()]));
  }

  test('counts a batch once that is delivered twice', async ({ expect }) => {
    let repeats = 0;
    const results = await playWith(async (job, queue) => {
      const played = { ...(await local.play(read(job.data))), games: [] };
      const event = ['event', 'completed', 'jobId', job.id, 'returnvalue', JSON.stringify(played)];
      await queue.opts.connection.xadd(queue.keys.events, '*', ...event);
      repeats++;
      return played;
    });
    expect(repeats).toBeGreaterThan(1);
    expect(results).toEqual(await advantage({ ...study, threads: 0 }));
  });

  test('stops at a result that cannot be right', async ({ expect }) => {
    await expect(
      playWith(async (job) => ({ ...(await local.play({ ...read(job.data), deals: 3 })), games: [] })),
    ).rejects.toThrow('cannot be right: it has 3 deals');
  });

  test("shows a worker's refusal, made safe to print", async ({ expect }) => {
    await expect(playWith(() => Promise.reject(new Error('No.\x1b[2J')))).rejects.toThrow('No.\\x1b[2J');
  });
});
