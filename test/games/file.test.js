import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  advantage,
  check as checkGame,
  compare,
  createGame,
  legalMoves,
  replay,
  report,
  resume,
  run,
  solve,
} from 'ludolab';
import { describe, expect, test } from 'vitest';
import { digestOf } from '#internal/base/digest.js';
import { netNotices } from '#internal/games/evaluation.js';
import { forgetGames } from '#internal/games/file/load.js';
import { netFileText } from '#internal/games/net-file.js';
import { gameOf } from '#internal/games/registry.js';
import { matchupOf } from '#internal/plan/plan.js';
import { Observer } from '#internal/play/flight/observation.js';
import { gameCheckLines } from '#internal/report/terminal/game-check.js';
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

test('a die that a move adds joins those in hand, and is no cast', async () => {
  const changes = { dice: '[[1, 2]]', more: 'extraDice: [7],', played: 'if (die === 1) position.addDie(7);' };
  const game = createGame({ game: fileWith(changes), players: 2 });
  game.roll();
  game.play('b/1');
  expect([game.player, game.dice()]).toEqual([0, [2, 7]]);
  expect(new Observer(game.setup, 1).layout).toMatchObject({ dice: 4, moves: 4, highestScore: 7 });
  // Each cast is worth ten steps, so two pieces need three to go thirteen each, and the opponent casts in between.
  const alone = fileWith({ ...changes, moves: 'if (position.player === 1) return [];' });
  const { summary } = await advantage({ game: alone, strategy: 'perfect', position: 'b,b/b,b 1', games: 1, ...inline });
  expect(summary[0].mean_casts).toBe(5);
});

test('random-piece picks a piece, and then one of its moves', async () => {
  const text = `module.exports = { name: 'pick', players: [2], create: () => ({
    dice: [1], route: { first: 0, last: 3, home: false }, start: [[0, 0, 0, 1], [0]], square() {},
    moves: () => [{ from: 0, to: 2 }, { from: 0, to: 3 }, { from: 1, to: 3 }],
    play: (position, { from, to }) => position.move(0, from, to),
    hasWon: (position, player) => position.count(0, 2 + player) === 1,
  }) };`;
  const game = join(sandbox({ 'pick.cjs': text }), 'pick.cjs');
  expect((await solve({ game, strategies: ['random-piece'], threads: 0 })).firstMover).toBe(3 / 8);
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

test("moves that differ only in the game's own fields are kept if they do something else", async () => {
  const game = fileWith({
    moves: 'return [0, 1, 0].map((again, piece) => ({ from: 3, to: 4, again, piece }));',
    played: 'if (arguments[1].again) position.castAgain();',
  });
  const moves = legalMoves({ game, position: '3,3/b,b 1', dice: [1] });
  expect(moves).toEqual({ '3/1': '3,4/b,b 2', '3/1#2': '3,4/b,b 1' });
});

test('a capture that may be declined is a choice', async () => {
  const text = `module.exports = { name: 'hit', players: [2], create: () => ({
    dice: [1, 2, 3], route: { first: 1, last: 12, home: true }, start: [[-1], [-1]], square: (_, step) => step,
    moves: (position, die) => position.steps(position.player).flatMap((from) =>
      [false, true].map((hit) => ({ from, to: Math.min(Math.max(from, 0) + die, 13), hit }))),
    play(position, { from, to, hit }) {
      if (hit) for (const rival of position.others(position.player, to)) position.move(rival.player, rival.step, -1);
      position.move(position.player, from, to);
    },
    hasWon: (position, player) => position.count(player, 13) === 1,
  }) };`;
  const game = join(sandbox({ 'hit.cjs': text }), 'hit.cjs');
  const { standings } = await solve({ game, strategies: ['greedy-capture', 'random'], threads: 0 });
  expect(standings[0].win_rate).toBeCloseTo(0.6007, 4);
});

test('moves with one name are all kept, whichever die they use', () => {
  const name = "die > 1 && from === 5 ? 'go#2' : 'go'";
  const moves = `return position.steps(position.player).map((from) => ({ from, to: from + die, name: ${name} }));`;
  const found = legalMoves({ game: fileWith({ dice: '[[1, 3]]', moves }), position: '3,5/b,b 1', dice: [1, 3] });
  expect(found).toEqual({ go: '4,5/b,b 1', 'go#3': '3,6/b,b 1', 'go#4': '5,6/b,b 1', 'go#2': '3,8/b,b 1' });
});

describe('risk', () => {
  const takeAhead = 'for (const it of position.others(position.player, to + 7)) position.move(it.player, it.step, -1);';
  const riskIn = (changes, position, step) =>
    createGame({ game: fileWith(changes), position })
      .board()
      .risk(0, step);

  test.each([undefined, '(_, from, die) => [from + die, from + die + 7]'])('counts a capture afar (%s)', (reach) => {
    expect(riskIn({ played: takeAhead, more: `reach: ${reach},` }, 'b,9/1,h 1', 9)).toBe(1 / 6);
  });

  test('check finds a reach that leaves it out', async () => {
    const { fault } = await checkGame({
      game: fileWith({ played: takeAhead, more: 'reach: (_, from, die) => [from + die],' }),
    });
    expect(fault.message).toMatch(/its reach leaves out a way to capture a piece of player \d on its step \d+/);
  });

  test('counts the falls of several dice, also where a move depends on the other die', () => {
    const dice = '[[1, 2], [1, 1], [1, 3], [2, 3]]';
    expect(riskIn({ dice }, 'b,9/8,h 1', 9)).toBe(3 / 4);
    expect(riskIn({ dice, moves: 'if (position.dice[0] === position.dice[1]) return [];' }, 'b,9/8,h 1', 9)).toBe(
      2 / 4,
    );
  });
});

test('a game is the same with CRLF, and a net is the same in UTF-16', async () => {
  const folder = sandbox({ 'dash.cjs': dash() });
  const [game, net] = ['dash.cjs', 'dash.net'].map((name) => join(folder, name));
  const { setup } = createGame({ game });
  const { shape } = gameOf(setup).model(setup);
  const weights = new Float32Array((shape.inputs + shape.outputs) * shape.hidden);
  const crlf = dash().replaceAll('\n', '\r\n');
  // Version 1.1.0 took the fingerprint of a file's bytes.
  for (const trainedOn of [dash(), crlf]) {
    const file = { ...setup.file, fingerprint: digestOf([Buffer.from(trainedOn)]) };
    const text = netFileText({
      setup: { ...setup, file },
      shape,
      training: { seed: '', games: 1, played: 1 },
      weights,
    });
    writeFileSync(net, `\ufeff${text}`, 'utf16le');
    for (const [saved, notices] of [
      [crlf, 0],
      [dash(), 0],
      [`${dash()};`, 1],
    ]) {
      writeFileSync(game, saved);
      expect(netNotices(net, createGame({ game }).setup)).toHaveLength(notices);
    }
  }
});

test('a forgotten game reads its data again, by path or by setup', () => {
  const dice = "JSON.parse(require('node:fs').readFileSync(__dirname + '/dice.txt', 'utf8'))";
  const folder = sandbox({ 'dash.cjs': dash({ top: `const dice = ${dice};`, dice: 'dice' }), 'dice.txt': '[1]' });
  const game = join(folder, 'dash.cjs');
  const { setup } = createGame({ game });
  for (const [faces, options] of [
    [[1, 2], setup],
    [[1, 2, 3], { game }],
  ]) {
    writeFileSync(join(folder, 'dice.txt'), JSON.stringify(faces));
    forgetGames();
    expect(createGame(options).board().throws).toBe(faces.length);
  }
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
  [{ more: 'extraDice: 20,' }, /its extraDice must list whole numbers/],
  [{ dice: 'nothing' }, /threw ReferenceError.* at .*dash\.cjs:\d+/],
])('%j is refused before play', async (changes, message) => {
  const refused = advantage({ game: fileWith(changes), ...inline });
  await expect(refused).rejects.toMatchObject({ name: 'InputError', message: expect.stringMatching(message) });
});

test.each(['play(', 'moves(', 'hasWon: ', 'create: '])('an async %s is refused by name', (rule) => {
  const text = dash().replace(`  ${rule}`, rule.endsWith('(') ? `async ${rule}` : `${rule}async `);
  const game = join(sandbox({ 'dash.cjs': text }), 'dash.cjs');
  expect(() => createGame({ game })).toThrow(`its ${/\w+/.exec(rule)} must answer at once, so it cannot be async`);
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
    [{ played: 'return Promise.reject(1);' }, /its play returned a promise/, /Position: b,b\/b,b 1 /],
    [{ played: 'position.addDie(9);' }, /added the die 9, which is not in its extraDice/, /Position/],
    [{ more: 'extraDice: [0],', played: 'position.addDie(0);' }, /more than 50 dice in one cast/, /Position/],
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

  test('plays as many games as it is told, and says when that is little', async () => {
    const options = { game: fileWith(), players: 2 };
    const [few, usual] = [await checkGame({ ...options, games: 2 }), await checkGame(options)];
    expect([few.setups, few.games]).toEqual([3, 6]);
    expect(gameCheckLines(few).join(' ')).toMatch(/may be sound.*as few as 2 games/);
    expect(usual.fewest).toBeGreaterThanOrEqual(100);
    expect(gameCheckLines(usual).join(' ')).toContain('is sound');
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
