import { join } from 'node:path';
import { advantage, builtIn, compare, createGame, defineStrategy, solve } from 'ludolab';
import { describe, expect, test } from 'vitest';
import { sandbox } from '../support/cli.js';
import { dash } from '../support/dash.js';

const ur = (pieces, more) => ({ game: 'ur', rules: { pieces }, threads: 0, ...more });
const ENDING = { position: '52,54/52,53 1', rules: { pawns: 2, overshoot: 'stay' }, threads: 0 };
const own = (choose) => defineStrategy({ name: 'own', create: () => choose });

describe('exact values', () => {
  // One-pawn Ludo is a linear system, solved directly; Ur's are a separate solver's.
  // Perfect play with two pieces is the manual's example, which docs.test.js runs.
  test.for([
    ['one-pawn Ludo', { rules: { pawns: 1 }, threads: 0 }, 0.5181195],
    ['Ur, one piece', ur(1), 0.53005],
    ['Ur, two pieces, random', ur(2, { strategies: ['random'] }), 0.524257],
  ])('%s', async ([, options, chance]) => {
    expect((await solve(options)).firstMover).toBeCloseTo(chance, 6);
  });

  test('two strategies in an ending get what plain iteration gives', async () => {
    const first = (values) => values[0];
    const any = (values) => values.reduce((sum, value) => sum + value) / values.length;
    const nexts = new Map();
    const visit = (game) => {
      if (game.winner !== null || nexts.has(game.position())) return game.position();
      const casts = nexts.set(game.position(), []).get(game.position());
      for (let die = 1; die <= 6; die++) {
        const rolled = game.clone();
        rolled.roll([die]);
        const plays = rolled.moves().map(() => rolled.clone());
        for (const [move, next] of plays.entries()) next.play(move);
        casts.push(plays.map(visit));
      }
      return game.position();
    };
    visit(createGame({ position: ENDING.position, rules: ENDING.rules }));
    // Seat 1's chance to win within so many casts that nothing is left to matter.
    const chanceWith = (pickers) => {
      let chances = new Map();
      const chanceOf = (position) => chances.get(position) ?? Number(position.endsWith('w1'));
      const ahead = ([at, casts]) => [at, any(casts.map((plays) => pickers[at.at(-1) - 1](plays.map(chanceOf))))];
      for (let casts = 0; casts < 150; casts++) chances = new Map([...nexts].map(ahead));
      return chances.get(ENDING.position);
    };
    const { standings, firstMover } = await solve({ ...ENDING, strategies: [own(() => 0), 'random'] });
    const [ahead, behind] = [chanceWith([first, any]), 1 - chanceWith([any, first])];
    expect(Math.abs(ahead + behind - 1)).toBeGreaterThan(1e-3);
    expect(standings[0].moving_first).toBeCloseTo(ahead, 6);
    expect(standings[0].moving_second).toBeCloseTo(behind, 6);
    expect(standings[1].win_rate).toBeCloseTo(1 - (ahead + behind) / 2, 6);
    expect(firstMover).toBeCloseTo((ahead + 1 - behind) / 2, 6);
  });

  test('draws that depend on earlier draws are weighed exactly', async () => {
    const reservoir = own((turn) => (turn.random(3) === 0 ? 0 : Number(turn.random(4) > 0)));
    const [drawn, plain] = await Promise.all([reservoir, 'random'].map((it) => solve({ ...ENDING, strategies: [it] })));
    expect(drawn.firstMover).toBe(plain.firstMover);
  });

  test('a game of several dice a cast is solved by whole plays', async () => {
    const start = { game: 'andarraya', position: '17:2/5:1 1', rules: { dice: 2 } };
    const { firstMover } = await solve({ ...start, strategies: ['random'], threads: 0 });
    let wins = 0;
    for (let seed = 0; seed < 1500; seed++) {
      const game = createGame({ ...start, seed });
      for (let moves = seed; game.winner === null; moves = (moves * 7 + 3) % 1009) {
        if (game.dice().length === 0) game.roll();
        game.play(moves % game.moves().length);
      }
      wins += 1 - game.winner;
    }
    expect(Math.abs(wins / 1500 - firstMover)).toBeLessThan(0.04);
  });
});

test('perfect wins what the solver says, and the same games on threads', async () => {
  const game = join(sandbox({ 'dash.cjs': dash() }), 'dash.cjs');
  const options = { game, rules: { length: 7 }, strategies: ['perfect', 'greedy-capture'], threads: 0 };
  const [{ win_rate: exact }] = (await solve(options)).standings;
  const played = async (threads) =>
    (await compare({ ...options, games: 2000, seed: 's', confidence: 0.999, threads })).standings[0];
  const inline = await played(0);
  expect(inline.ci_low).toBeGreaterThan(0.5);
  expect(exact).toBeGreaterThan(inline.ci_low);
  expect(exact).toBeLessThan(inline.ci_high);
  expect((await played(2)).wins).toBe(inline.wins);
});

test('perfect plays an ending of a game that is too large to solve whole', async () => {
  const ending = { game: 'ur', position: '9,h,h,h,h,h,h/7,h,h,h,h,h,h 1', threads: 0 };
  const { firstMover } = await solve(ending);
  const [played] = (await advantage({ ...ending, strategy: 'perfect', games: 1000, seed: 's', confidence: 0.999 }))
    .seats;
  expect(played.ci_low).toBeLessThan(firstMover);
  expect(played.ci_high).toBeGreaterThan(firstMover);
  await expect(advantage({ game: 'ur', strategy: 'perfect', threads: 0 })).rejects.toThrow('too large');
});

test("an ending's solution is not left to a later call", async () => {
  const options = { ...ur(1), games: 20, seed: 's' };
  await advantage({ ...options, strategy: 'perfect', position: '13/12 1' });
  const wrapped = await advantage({ ...options, strategy: { name: 'perfect', create: builtIn('perfect').create } });
  expect(wrapped.summary).toEqual((await advantage({ ...options, strategy: 'perfect' })).summary);
});

describe('refusals', () => {
  let calls = 0;
  test.for([
    ['three players', { players: 3 }, /two players/],
    ['a large game', {}, /too large to solve.*10,000,000 positions/],
    ['a program', { strategies: ['exec:node bot.js'] }, /program cannot be solved/],
    ['a finished game', { position: 'h/3 w1', rules: { pawns: 1 } }, /game is over/],
    ['memory', { ...ENDING, strategies: [own(() => Number(calls++ % 7 === 0))] }, /"own" cannot.*position alone/],
    ["the game's number", { ...ENDING, strategies: [own((turn) => turn.game % 2)] }, /position alone/],
    ['wide draws', { ...ENDING, strategies: [own((turn) => turn.random(1e6) % 2)] }, /4,096 ways/],
    [
      'many draws',
      {
        ...ENDING,
        strategies: [
          own((turn) => {
            while (turn.random(2) === 0);
            return 0;
          }),
        ],
      },
      /4,096 ways/,
    ],
    ['a wrong answer', { ...ENDING, strategies: [own(() => 9)] }, /returned 9.*\nPosition: /],
  ])('%s', async ([, options, message]) => {
    await expect(solve({ threads: 0, ...options })).rejects.toThrow(message);
  });

  test('perfect in a large game, before any is played', async () => {
    const options = { strategies: ['perfect', 'random'], game: 'andarraya', threads: 0 };
    await expect(compare(options)).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringMatching(/too large/),
    });
  });

  test('a strategy that hangs', async () => {
    const folder = sandbox({ 'hang.mjs': "export default { name: 'hang', create: () => () => { for (;;); } };" });
    const strategies = ['random', join(folder, 'hang.mjs')];
    await expect(solve({ ...ENDING, strategies, threads: 1, moveTimeout: 0.1 })).rejects.toThrow(
      /"hang".*--move-timeout/,
    );
  });
});

test('a game that can go on for ever is refused', async () => {
  const folder = sandbox({
    'stuck.cjs': dash({ moves: 'if (position.count(0, 3) + position.count(1, 4) > 0) return [];' }),
  });
  await expect(solve({ game: join(folder, 'stuck.cjs'), rules: { length: 6 }, threads: 0 })).rejects.toThrow(
    /never ends/,
  );
});
