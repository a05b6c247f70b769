import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { advantage, compare, report, resume, tournament } from 'ludolab';
import { describe, expect, test } from 'vitest';
import { csvBytes, inProcess, MAIN, readCsv, sandbox, start, until } from '../support/cli.js';

const here = { seed: 'resume', threads: 0, report: false };
const stored = (...path) => JSON.parse(readFileSync(join(...path, 'run.json'), 'utf8'));
const dealsIn = (...path) => stored(...path).totals.reduce((sum, { tally }) => sum + tally.deals, 0);

// It sleeps, when told to, so that a run lasts through several saves without costing the processor anything.
const SLEEPY = `const bed = new Int32Array(new SharedArrayBuffer(4));
export default { name: 'sleepy', create() { let game; return (turn) => {
  if (game !== turn.game) Atomics.wait(bed, 0, 0, Number(process.env.NAP ?? 0));
  game = turn.game; return turn.random(turn.count); }; } };`;

const SWEEP = `command: compare
strategies: [sleepy.js, greedy-capture]
games: 900
sweep:
  rules.pawns: [2, 3]
  players: [2, 3]
`;

describe.concurrent('killed at any moment, a run resumes to the bytes of an unbroken one', () => {
  test.for([
    'tournament sleepy.js random safe-stack --games 2000',
    'compare sleepy.js random --precision 0.0004',
    'run sweep.yaml',
  ])('%s', async (command, { expect }) => {
    const folder = sandbox({ 'sleepy.js': SLEEPY, 'sweep.yaml': SWEEP });
    const flags = '--seed 1 --record games --no-report --out';
    await inProcess(folder, `${command} --threads 0 ${flags} whole`);
    const games = join(folder, 'broken', 'games.csv');
    const moments = [
      () => existsSync(join(folder, 'broken', 'run.json')),
      (before) => statSync(games).size > before.size + 2000,
      (before) => dealsIn(folder, 'broken') > before.deals,
      async (before) => dealsIn(folder, 'broken') > before.deals && setTimeout(300, true),
    ];
    let before = { size: 0, deals: 0 };
    for (const [index, moment] of moments.entries()) {
      const args = index === 0 ? `${command} ${flags} broken` : 'resume broken --no-report';
      const { child, done } = start(folder, `${args} --threads ${1 + (index % 2)}`, { NAP: '8' });
      await until(() => moment(before));
      child.kill('SIGKILL');
      expect((await done).signal).toBe('SIGKILL');
      before = { size: statSync(games, { throwIfNoEntry: false })?.size ?? 0, deals: dealsIn(folder, 'broken') };
    }
    expect((await inProcess(folder, 'resume broken --threads 0 --no-report')).status).toBe(0);
    expect(csvBytes(folder, 'broken')).toEqual(csvBytes(folder, 'whole'));
    expect(readdirSync(join(folder, 'broken'))).toEqual(readdirSync(join(folder, 'whole')));
  });

  test.for([
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ])('%s writes partial tables and the way on', async ([signal, status], { expect }) => {
    const folder = sandbox({ 'sleepy.js': SLEEPY });
    const command = 'compare sleepy.js random --games 3000 --seed 1 --threads 1 --no-report --out';
    const { child, done } = start(folder, `${command} r`, { NAP: '8' });
    await until(() => dealsIn(folder, 'r') > 0);
    await expect(resume(join(folder, 'r'))).rejects.toThrow(`locked: process ${child.pid}`);
    child.kill(signal);
    const run = await done;
    expect(run.status).toBe(status);
    expect(run.stdout).toContain('PARTIAL');
    expect(run.stderr).toContain('ludolab resume r');
    expect(readCsv(folder, 'r', 'standings.csv')[0].partial).toBe('true');
    await resume(join(folder, 'r'), { threads: 0, report: false });
    await compare({
      ...here,
      strategies: [join(folder, 'sleepy.js'), 'random'],
      games: 3000,
      seed: 1,
      out: join(folder, 'whole'),
    });
    expect(csvBytes(folder, 'r')).toEqual(csvBytes(folder, 'whole'));
  });
});

test.skipIf(process.platform === 'win32')('a run that cannot write any more says so, and resumes', async () => {
  const folder = sandbox();
  const command = 'advantage --players 2 --games 20000 --seed resume --record games --no-report --out r'.split(' ');
  const limited = spawnSync('sh', ['-c', 'ulimit -f 600; exec "$@"', 'sh', process.execPath, MAIN, ...command], {
    cwd: folder,
  });
  expect(limited.status).toBe(1);
  expect(`${limited.stderr}`).toMatch(/Cannot write .*games.csv.*\n.*ludolab resume r/);
  await resume(join(folder, 'r'), { threads: 0, report: false });
  await advantage({ ...here, players: 2, games: 20_000, record: 'games', out: join(folder, 'whole') });
  expect(csvBytes(folder, 'r')).toEqual(csvBytes(folder, 'whole'));
});

const FIELD = { ...here, strategies: ['random', 'greedy-capture', 'safe-stack'], rules: { pawns: 2 } };
const everything = (folder) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);
const results = (folder) => everything(folder).filter(([name]) => name !== 'run.json');

test.each([
  [{ record: 'moves' }, 5, 12],
  [{ record: 'games', precision: 0.02 }, 430, 9000],
])('extending a run with %o equals a longer run from the start', async (options, first, second) => {
  const [grown, whole] = [sandbox(), sandbox()];
  await tournament({ ...FIELD, ...options, games: first, out: grown });
  await resume(grown, { games: second, threads: 0, report: false });
  await tournament({ ...FIELD, ...options, games: second, out: whole });
  expect(results(grown)).toEqual(results(whole));
  expect(stored(grown).plan).toEqual(stored(whole).plan);
  await expect(resume(grown, { games: 2 })).rejects.toThrow('can only grow');
});

test('a crash while records are put back in order loses nothing', async () => {
  const out = sandbox();
  await tournament({ ...FIELD, games: 10, record: 'games', out });
  const before = results(out);
  renameSync(join(out, 'games.csv'), join(out, 'games.csv.sorted'));
  writeFileSync(join(out, 'games.csv'), 'the same rows, out of order');
  writeFileSync(join(out, 'run.json'), JSON.stringify({ ...stored(out), finished: false }));
  await resume(out, { threads: 0, report: false });
  expect(results(out)).toEqual(before);
  writeFileSync(join(out, 'games.csv'), 'cut short');
  await expect(resume(out, { games: 20 })).rejects.toThrow('shorter than run.json says');
});

test('resuming a finished run changes nothing', async () => {
  const out = sandbox();
  const first = await tournament({ ...FIELD, games: 10, out });
  appendFileSync(join(out, 'summary.csv'), 'my own note');
  const before = everything(out);
  expect(await resume(out)).toEqual(first);
  expect(everything(out)).toEqual(before);
});

test('report needs only run.json, runs no strategy, and takes another confidence', async () => {
  const folder = sandbox({ 'sleepy.js': SLEEPY });
  const out = join(folder, 'r');
  const first = await compare({ ...here, strategies: [join(folder, 'sleepy.js'), 'safe-stack'], games: 100, out });
  const before = csvBytes(out);
  for (const name of Object.keys(before)) rmSync(join(out, name));
  writeFileSync(join(folder, 'sleepy.js'), 'throw new Error("was run")');
  const wider = await report(out, { confidence: '99%', report: false });
  expect(wider.standings[0].ci_low).toBeLessThan(first.standings[0].ci_low);
  expect(readCsv(out, 'standings.csv')[0].confidence).toBe('0.99');
  await report(out, { report: false });
  expect(csvBytes(out)).toEqual(before);
});

test.each([
  [(text) => text.slice(0, 500), /damaged: it is not valid JSON/],
  [() => '', /damaged/],
  [() => 'null', /damaged/],
  [(text) => text.replace('"deals":10', '"deals":11'), /do not add up/],
  [(text) => text.replace('"seed"', '"sead"'), /plan.seed is missing/],
  [(text) => text.replace('"format":3', '"format":4'), /format 4.*Upgrade/],
])('a damaged or later run.json is named and left alone (%#)', async (damage, message) => {
  const out = sandbox();
  await advantage({ ...here, games: 10, out });
  writeFileSync(join(out, 'run.json'), damage(readFileSync(join(out, 'run.json'), 'utf8')));
  const before = everything(out);
  await expect(resume(out, { games: 20 })).rejects.toThrow(message);
  await expect(report(out)).rejects.toThrow(message);
  expect(everything(out)).toEqual(before);
});

test('a folder with a run is refused, and force replaces only what a run writes', async () => {
  const out = sandbox({ 'charts/1-intro.svg': '<svg>mine</svg>' });
  await tournament({ ...FIELD, games: 10, record: 'games', out });
  await expect(advantage({ ...here, out })).rejects.toThrow('already holds a run');
  await advantage({ ...here, games: 10, out, force: true });
  expect(['charts/1-intro.svg', 'games.csv', 'ratings.csv'].map((name) => existsSync(join(out, name)))).toEqual([
    true,
    false,
    false,
  ]);
});
