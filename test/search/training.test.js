import { copyFileSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { analyze, compare, resume, review, run, solve, train } from 'ludolab';
import { describe, expect, test } from 'vitest';
import { matchupOf } from '../../dist/plan/plan.js';
import { trainedLines } from '../../dist/report/terminal/trained.js';
import { trendOf } from '../../dist/results/trained.js';
import { Local } from '../../dist/run/local.js';
import { jobOf, readJob } from '../../dist/run/queue/job.js';
import { findEntrant, loadWorkerCode } from '../../dist/run/queue/worker-code.js';
import { sandbox } from '../support/cli.js';
import { dash } from '../support/dash.js';

const folder = sandbox({ 'dash.cjs': dash() });
const game = { game: join(folder, 'dash.cjs'), players: 2, rules: { length: 9 }, threads: 0 };
const net = join(folder, 'dash.net');
const trained = await train({ ...game, games: 1500, seed: 's', out: net });
const brief = { ...game, games: 40, seed: 's' };
const other = join(folder, 'other.net');
await train({ ...brief, out: other });

const player = `expectimax:depth=1,net=${net}`;
const play = (more) =>
  compare({ ...game, strategies: [player, 'random'], games: 100, seed: 's', report: false, ...more });

describe('train', () => {
  test('learns to play almost perfectly, and says how it did', async () => {
    const against = async (strategy) =>
      (await solve({ ...game, strategies: [strategy, 'perfect'] })).standings[0].win_rate;
    expect(await against('random')).toBeLessThan(0.44);
    expect(await against(player)).toBeGreaterThan(0.485);
    expect(trained).toMatchObject({ games: 1500, spec: `expectimax:net=${net}` });
    expect(trained.against).toContainEqual(expect.objectContaining({ opponent: 'safe-stack', unfinished: 0 }));
  });

  test('it draws its curve, and measuring on the way changes nothing of the net', async () => {
    expect(trained.curve.map(({ played }) => played)).toEqual([184, 368, 744, 1500]);
    expect(trained.curve.at(-1)).toMatchObject(trained.against.find(({ opponent }) => opponent === 'weighted'));
    expect(trained.lately).toMatchObject({ since: 744, games: 192 });
    expect(trainedLines(trained).join('\n')).toMatch(/\n +744 .*% +█*░+\n[\s\S]*itself as it was after 744 games/);
    const out = join(folder, 'unmeasured.net');
    expect(await train({ ...game, games: 1500, seed: 's', out, measure: false })).toMatchObject({
      curve: [],
      lately: null,
    });
    expect(readFileSync(out, 'utf8')).toBe(readFileSync(net, 'utf8'));
  });

  test.for([
    [0.505, 0.53, 2, true, 'rising'],
    [0.501, 0.509, 2, true, 'level'],
    [0.49, 0.509, 2, false, 'unclear'],
    [0.49, 0.52, 2, true, 'unclear'],
    [0.27, 0.3, 4, true, 'rising'],
  ])('%d to %d against its earlier self, among %i, doubled %s, is %s', ([ci_low, ci_high, players, doubled, trend]) => {
    expect(trendOf({ ci_low, ci_high }, players, doubled)).toBe(trend);
  });

  test('stopped, and continued on threads, it gives the same net', async () => {
    const out = join(folder, 'stopped.net');
    const stop = new AbortController();
    const onProgress = ({ games }) => games >= 16 && stop.abort(new Error('stop'));
    await expect(train({ ...brief, out, signal: stop.signal, onProgress })).rejects.toThrow('stop');
    expect(JSON.parse(readFileSync(out, 'utf8')).training).toEqual({ seed: 's', games: 40, played: 16 });
    const again = new AbortController();
    const onNotice = (notice) => /^Measuring/.test(notice) && again.abort(new Error('trained'));
    await expect(train({ ...game, out, threads: 2, signal: again.signal, onNotice })).rejects.toThrow('trained');
    expect(readFileSync(out, 'utf8')).toBe(readFileSync(other, 'utf8'));
  });

  test('extended by a few games, it plays them, in a folder of any name', async () => {
    const out = join(folder, 'a,b', 'few.net');
    const stored = () => JSON.parse(readFileSync(out, 'utf8'));
    expect((await train({ ...brief, games: 9, out, measure: false })).against).toEqual([]);
    const before = stored();
    const measured = new Set();
    const onProgress = ({ matchup, matchups }) => measured.add(`${matchup}/${matchups}`);
    const { spec } = await train({ ...brief, games: 12, out, onProgress });
    expect([...measured]).toEqual(['1/1', '1/5', '2/5', '3/5', '4/5', '5/5']);
    expect(stored().training).toEqual({ seed: 's', games: 12, played: 12 });
    expect(stored().weights).not.toBe(before.weights);
    expect((await play({ strategies: [spec, 'random'], games: 2 })).summary[0].games).toBe(2);
  });

  test.for([
    [{ out: undefined }, /needs --out/],
    [{ out: game.game }, /not a net.*--force/],
    [{ seed: 't' }, /the seed "s".*--force/],
    [{ rules: { length: 10 } }, /length=9.*--force/],
    [{ games: 8 }, /already had 40 games/],
  ])('refuses %o and keeps the file', async ([options, message]) => {
    const before = [other, game.game].map((file) => readFileSync(file, 'utf8'));
    await expect(train({ ...brief, out: other, ...options })).rejects.toThrow(message);
    expect([other, game.game].map((file) => readFileSync(file, 'utf8'))).toEqual(before);
  });

  test("a game's own inputs are used, and checked", async () => {
    const withInputs = (inputs) => dash().replace('hasWon:', `inputs: (position) => ${inputs}, hasWon:`);
    const files = sandbox({
      'good.cjs': withInputs('[0, 1].map((player) => position.count(player, rules.length) / 2)'),
      'uneven.cjs': withInputs('position.steps(0)'),
    });
    const options = (name) => ({ ...brief, game: join(files, `${name}.cjs`), out: join(files, `${name}.net`) });
    expect((await train(options('good'))).inputs).toBe(6);
    await expect(train(options('uneven'))).rejects.toThrow(/uneven\.cjs.*must give 1 number.*\nPosition/);
  });

  test('a built-in game trains too, and is measured against its shipped net', async () => {
    const { against } = await train({
      players: 2,
      rules: { pawns: 1 },
      games: 8,
      out: join(folder, 'ludo.net'),
      threads: 0,
    });
    expect(against.at(-1)).toMatchObject({ opponent: 'expectimax:depth=1', games: 48 });
  });
});

describe('using a net', () => {
  test('what needs an evaluation says how to train one', async () => {
    const advice = /ludolab train --game .*dash.cjs.? --players 2 --rule length=9 --out my.net/;
    await expect(play({ strategies: ['expectimax', 'random'] })).rejects.toThrow(advice);
    await expect(play({ luckAdjust: true })).rejects.toThrow(advice);
    await expect(analyze({ ...game, position: 'b,b/b,b 1' })).rejects.toThrow(advice);
  });

  test('one for another game or board is refused, and other rules get a notice', async () => {
    await expect(play({ game: 'ur', rules: {} })).rejects.toThrow(/is for the game "dash", not "ur"/);
    await expect(play({ players: 3 })).rejects.toThrow(/trained with 2 players, and does not fit/);
    const notices = [];
    const out = join(folder, 'ur.net');
    await train({ game: 'ur', rules: { pieces: 1 }, games: 8, out, threads: 0 });
    const options = { game: 'ur', rules: { pieces: 2 }, position: 'b,b/b,b 1', net: out };
    await analyze({ ...options, onNotice: (notice) => notices.push(notice) });
    expect(notices).toEqual([expect.stringContaining('trained with pieces=1')]);
  });

  test('analyze, review and luck rate with it', async () => {
    const position = '2,7/b,4 1';
    const { firstMover } = await solve({ ...game, position });
    expect((await analyze({ ...game, position, net })).chances[0]).toBeCloseTo(firstMover, 1);
    const out = join(sandbox(), 'run');
    const [row] = (await play({ strategies: [player, 'safe-stack'], luckAdjust: true, net, out })).standings;
    expect(row.effective_games).toBeGreaterThan(2 * row.games);
    const judged = await review(out, { net, depth: 1, games: 20, threads: 0, report: false });
    const losers = judged.review.filter(({ chance_lost }) => chance_lost > 0);
    expect(losers.map(({ strategy }) => strategy)).toEqual(['safe-stack']);
  });

  test('a run follows its nets when it is moved, and refuses one that has changed', async () => {
    const project = sandbox({
      'study.yaml': `{ command: compare, game: ${JSON.stringify(game.game)}, players: 2, rules: { length: 9 }, games: 20,
        strategies: ["expectimax:net=plays.net", random], luckAdjust: true, net: rates.net }`,
    });
    for (const name of ['plays.net', 'rates.net']) copyFileSync(net, join(project, name));
    const machine = { threads: 0, report: false };
    await run(join(project, 'study.yaml'), { ...machine, out: join(project, 'run') });
    const copy = sandbox();
    cpSync(project, copy, { recursive: true });
    rmSync(project, { recursive: true });
    // As Git may check it out on Windows.
    writeFileSync(join(copy, 'plays.net'), readFileSync(net, 'utf8').replaceAll('\n', '\r\n'));
    const more = (games) => resume(join(copy, 'run'), { ...machine, games });
    expect((await more(40)).standings[0].games).toBe(40);
    copyFileSync(other, join(copy, 'rates.net'));
    await expect(more(60)).rejects.toThrow(/rates the luck has changed/);
    copyFileSync(other, join(copy, 'plays.net'));
    await expect(more(60)).rejects.toThrow(/"expectimax:net=plays.net" has changed/);
  });

  test('a worker opens only the nets that it was given', async () => {
    const out = join(sandbox(), 'run');
    await play({ strategies: [`a=${player}`, 'random'], games: 2, luckAdjust: true, net: other, out });
    const [variant] = JSON.parse(readFileSync(join(out, 'run.json'), 'utf8')).plan.variants;
    const batch = { matchup: matchupOf(variant, variant.matchups[0]), firstDeal: 0, deals: 1, record: 'none' };
    const job = JSON.parse(JSON.stringify(jobOf(batch)));
    expect(JSON.stringify(job)).not.toContain('.net');
    const read = async (nets, sent = job) => {
      const code = await loadWorkerCode([], [game.game], new Local(0, 10).loadEntrant, nets);
      return readJob(sent, (wanted, setup) => findEntrant(code, wanted, setup), code.games, code.nets).matchup;
    };
    expect(await read([net, other])).toMatchObject({ judge: { net: other }, entrants: [{ source: { net } }, {}] });
    await expect(read([other])).rejects.toThrow(/does not have the strategy "a"/);
    await expect(read([net])).rejects.toThrow(/does not have the net/);
    await expect(
      read([net], { ...job, matchup: { ...job.matchup, judge: { ...job.matchup.judge, net: other } } }),
    ).rejects.toThrow(/malformed/);
    job.matchup.entrants[0].params.net = other;
    await expect(read([net, other])).rejects.toThrow(/parameters/);
  });
});

test('after an edit of the game, its net is used with a notice, and is not trained further', async () => {
  const path = join(sandbox({ 'dash.cjs': dash() }), 'dash.cjs');
  const out = join(sandbox(), 'r');
  await play({ game: path, games: 2, out });
  writeFileSync(path, dash({ played: 'if (die === 1) position.castAgain();' }));
  const notices = [];
  const judged = await review(out, { net, force: true, threads: 0, onNotice: (notice) => notices.push(notice) });
  expect(judged.review.map(({ games }) => games)).toEqual([2, 2]);
  expect(notices).toEqual([expect.stringContaining("another version of the game's file")]);
  await expect(train({ ...brief, game: path, out: other })).rejects.toThrow('another version');
});

test("a review is judged by the run's own net, if it is given none", async () => {
  const out = join(sandbox(), 'r');
  await play({ games: 4, out });
  expect(await review(out, { threads: 0, report: false })).toEqual(
    await review(out, { net, threads: 0, report: false }),
  );
});
