import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { advantage, compare, createGame, legalMoves, replay, report, resume, run } from 'ludolab';
import { describe, expect, test } from 'vitest';
import { matchupOf } from '#internal/plan/plan.js';
import { checkGame } from '#internal/run/check-game.js';
import { LentThreads } from '#internal/run/queue/lent-threads.js';
import { readRun } from '#internal/store/read.js';
import { ludolab, ROOT, sandbox } from '../support/cli.js';
import { dash } from '../support/dash.js';

const inline = { threads: 0, seed: 'file', report: false };
const fileWith = (changes) => join(sandbox({ 'dash.cjs': dash(changes) }), 'dash.cjs');

test('a copy of a bundled game plays its games, and a change to the copy is not the bundled game', async () => {
  const source = readFileSync(join(ROOT, 'games', 'ur.ts'), 'utf8');
  const folder = sandbox({ 'ur.ts': `\ufeff${source.replaceAll('\n', '\r\n')}` });
  const game = join(folder, 'ur.ts');
  const play = async (game) => (await advantage({ game, games: 50, ...inline })).summary;
  const bundled = await play('ur');
  expect(await play(game)).toEqual(bundled);
  writeFileSync(game, source.replace('[4, 8, 14]', '[]'));
  expect((await play(game))[0].mean_turns).toBeGreaterThan(bundled[0].mean_turns);
  expect(await play('ur')).toEqual(bundled);
});

test('a run is stored, moved, resumed and replayed; a changed game is refused, and a report needs no file', async () => {
  const study =
    'command: compare\nstrategies: [weighted, safe-stack]\ngame: dash.cjs\nsweep: { rules.length: [8, 12] }';
  const root = sandbox({ 'a/dash.cjs': dash({ top: "require('./part.cjs');" }), 'a/part.cjs': '', 'a/e.yaml': study });
  const whole = await run(join(root, 'a/e.yaml'), { games: 200, ...inline });
  await run(join(root, 'a/e.yaml'), { games: 100, out: join(root, 'a/run'), ...inline });
  renameSync(join(root, 'a'), join(root, 'b'));
  const out = join(root, 'b/run');
  expect((await resume(out, { games: 200, threads: 1, report: false })).standings).toEqual(whole.standings);
  expect((await replay(out, '2:7', { threads: 0 })).position).toMatch(/h,h.* w[12]$/);
  writeFileSync(join(root, 'b/part.cjs'), '// changed');
  await expect(resume(out, { games: 300 })).rejects.toThrow(/game .*dash\.cjs.* has changed/);
  await expect(replay(out, '2:7')).rejects.toThrow(/has changed.*--force/s);
  expect((await replay(out, '2:7', { threads: 0, force: true })).moves.length).toBeGreaterThan(3);
  rmSync(join(root, 'b/dash.cjs'));
  const { status, stdout, stderr } = await ludolab(root, ['report', out, '--json', '--no-report']);
  expect(status, stderr).toBe(0);
  expect(JSON.parse(stdout).standings).toEqual((await report(out, { report: false })).standings);
});

test('a game that is a module imports data, CommonJS and Node as a strategy does', () => {
  const top = "import sides from './d.json'; import twice from './t.cjs'; import path from 'node:path'; path.join();";
  const game = dash({ top, dice: 'twice(sides)' }).replace('module.exports =', 'export default');
  const folder = sandbox({ 'g.ts': game, 'd.json': '[1, 2]', 't.cjs': 'module.exports = (l) => [...l, ...l];' });
  expect(createGame({ game: join(folder, 'g.ts') }).board().throws).toBe(4);
});

test('several dice are played one at a time, and a cast that is earned waits for the last', () => {
  const game = fileWith({ dice: '[[1, 6], [2, 2]]' });
  expect(legalMoves({ game, position: 'b,3/b,b 1', dice: [6, 1] })).toEqual({
    'b/1': '0,3/b,b 1',
    '3/1': 'b,4/b,b 1',
    'b/6': '3,5/b,b 1+',
    '3/6': 'b,9/b,b 1+',
  });
  expect(legalMoves({ game, position: 'b,9/b,0 1+', dice: [1] })['b/1']).toBe('0,9/b,b 1');
  expect(() => legalMoves({ game, position: 'b,3/b,b 1', dice: [1, 2] })).toThrow('they fall as 1,6; 2,2');
});

test('weights become equally likely falls, which risk counts', () => {
  const game = fileWith({ dice: '{ 1: 0.5, 2: 0.375, 3: 0.125 }' });
  const board = createGame({ game, position: 'b,5/2,3 1' }).board();
  expect([board.throws, board.risk(0, 5), board.risk(0, 7), board.position()]).toEqual([8, 0.5, 0, 'b,5/2,3 1']);
});

test('moves from one step with one die are told apart, and repeated ones are merged', () => {
  const game = fileWith({ moves: 'return [{ from: 3, to: 4 }, { from: 3, to: 2 }, { from: 3, to: 4 }];' });
  expect(Object.keys(legalMoves({ game, position: '3,3/b,b 1', dice: [1] }))).toEqual(['3/1>4', '3/1>2']);
});

test('nothing that a strategy is handed leads to the rules that the real board plays by', () => {
  const board = createGame({ game: fileWith() }).board();
  expect(Object.values(board).filter((value) => typeof value !== 'number')).toEqual([]);
});

test.each([
  [{ top: 'throw new Error("no");' }, /Cannot load .*threw Error: no at .*dash\.cjs:1/],
  [{ top: 'process.exit(3);' }, /called process\.exit\(3\)/],
  [{ top: 'Math.random();' }, /used Math\.random/],
  [{ top: "require('ludolab').defineStrategy({});" }, /defines a strategy, where a game is wanted/],
  [{ name: 'ludo' }, /name "ludo" is taken/],
  [{ name: 'a b' }, /name "a b" must be/],
  [{ dice: '[1, 2.5]' }, /a fall of its dice is .* not "2.5"/],
  [{ dice: '{ 1: 1, 2: 999 }' }, /more than 256 equally likely falls/],
  [{ dice: 'nothing' }, /threw ReferenceError.* at .*dash\.cjs:\d+/],
])('%j is refused before play', async (changes, message) => {
  const refused = advantage({ game: fileWith(changes), ...inline });
  await expect(refused).rejects.toMatchObject({ name: 'InputError', message: expect.stringMatching(message) });
});

const AT_SEVEN = 'if (position.count(position.player, 7) > 0)';
const SEVEN = /\nPosition: \S*7.* Dice: \d/;

describe('check --game', () => {
  test.each([
    [{ moves: `${AT_SEVEN} null.x;` }, /its moves threw TypeError.* at .*dash\.cjs:11\b/, SEVEN],
    [{ moves: `${AT_SEVEN} for (;;);` }, /its moves took more than 1 s/, SEVEN],
    [{ moves: `${AT_SEVEN} Math.random();` }, /its moves used Math\.random.* at .*dash\.cjs:11\b/, SEVEN],
    [{ moves: `${AT_SEVEN} position.move(position.player, 7, 8);` }, /only asked about at .*dash\.cjs:11\b/, SEVEN],
    [{ moves: `${AT_SEVEN} position.turn.spare++;` }, /only asked about at .*dash\.cjs:11\b/, SEVEN],
    [{ moves: 'return [{ from: 9, to: 10 }];' }, /no piece is there/, /Position: b,b\/b,b 1 /],
    [{ moves: 'return [];' }, /never ends/, /Position: b,b\/b,b/],
    [{ played: 'throw "late";' }, /its play threw 'late'/, /Position: b,b\/b,b 1 /],
    [{ played: 'if (to === 7) position.move(position.player, 7, 9);' }, /leaves no piece on step 7/, /Position/],
    [{ top: 'let n = 0;', played: 'if (++n % 7 === 0) position.castAgain();' }, /Keep all that changes/, /Position/],
  ])('finds %j', async (changes, what, where) => {
    const game = fileWith(changes);
    const { sound, fault } = await checkGame({ game, moveTimeout: /for \(/.test(changes.moves) ? 1 : 60 });
    expect(sound).toBe(false);
    expect(fault.message).toContain('dash.cjs" failed');
    expect(fault.message).toMatch(what);
    expect(fault.message).toMatch(where);
  });

  test('finds a mistake that only one option makes, and names the option', async () => {
    const { fault } = await checkGame({ game: fileWith({ moves: 'if (rules.length === 60) null.x;' }), players: 2 });
    expect(fault).toMatchObject({ players: 2, rules: ['length=60'] });
  });

  test('finds nothing wrong with maedn', async () => {
    expect(await checkGame({ game: 'maedn', players: 2 })).toMatchObject({ sound: true });
  });
});

describe('in a run', () => {
  test("a game's throw stops it, and nobody forfeits, though a strategy's question met it", async () => {
    const game = fileWith({ played: 'if (to === 7) null.x;' });
    const playing = compare({ game, strategies: ['greedy-capture', 'safe-stack'], onFault: 'forfeit', ...inline });
    await expect(playing).rejects.toThrow(/The game .*dash\.cjs" failed: its play threw TypeError.*\nPosition/);
  });

  test('a hang stops it, with the position', async () => {
    const game = fileWith({ moves: `${AT_SEVEN} for (;;);` });
    const playing = advantage({ game, seed: 1, threads: 1, moveTimeout: 0.5 });
    await expect(playing).rejects.toThrow(new RegExp(`its moves took more than 0.5 s.*${SEVEN.source}`));
  });

  test('a game that never ends is unfinished', async () => {
    const { summary } = await advantage({ game: fileWith({ moves: 'return [];' }), games: 3, maxCasts: 50, ...inline });
    expect(summary[0].unfinished).toBe(3);
  });
});

test('a game whose data has changed is refused by resume and by a worker', async () => {
  const top = "const again = Number(require('node:fs').readFileSync(__dirname + '/again.txt', 'utf8'));";
  const folder = sandbox({
    'dash.cjs': dash({ top, played: 'if (die === again) position.castAgain();' }),
    'again.txt': '1',
  });
  const out = join(folder, 'r');
  await advantage({ game: join(folder, 'dash.cjs'), games: 10, seed: 's', threads: 0, report: false, out });
  writeFileSync(join(folder, 'again.txt'), '2');
  await expect(resume(out, { games: 20, threads: 1 })).rejects.toThrow(/dash\.cjs" has changed.*go otherwise/);
  const [variant] = readRun(out).plan.variants;
  const batch = { matchup: matchupOf(variant, variant.matchups[0]), firstDeal: 0, deals: 1, record: 'none' };
  const lent = new LentThreads(1, 10);
  await expect(lent.play(batch, new AbortController().signal)).rejects.toThrow('game "dash" plays otherwise');
  await lent.renew();
});
