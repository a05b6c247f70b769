import { join } from 'node:path';
import { advantage, builtIn, compare, createGame, defineStrategy, solve } from 'ludolab';
import { describe, expect, test } from 'vitest';
import { ludolab, ROOT, sandbox } from '../support/cli.js';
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

  test('each seat has a player of its own', async () => {
    const create = () => {
      let seat;
      return (turn) => {
        seat ??= turn.player;
        return turn.player === seat ? 0 : -1;
      };
    };
    const solved = await solve({ ...ENDING, strategies: [{ name: 'own', create }] });
    expect(solved).toEqual(await solve({ ...ENDING, strategies: [own(() => 0)] }));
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

describe('games that are long, or need never end', () => {
  /** One piece a seat, which wins on step 9 and loses on step 8. `ends` gives where a die can take the mover's. */
  const race = (dice, ends) => {
    const text = `module.exports = { name: 'race', players: [2], create: () => ({
      dice: ${JSON.stringify(dice)}, route: { first: 0, last: 9, home: false }, start: [[0], [0]], square() {},
      moves(position, die) {
        const [from] = position.steps(position.player);
        return (${ends})(from, die, position.player).map((to) => ({ from, to }));
      },
      play: (position, { from, to }) => position.move(position.player, from, to),
      hasWon: (position, player) => position.count(player, 9) + position.count(1 - player, 8) > 0,
    }) };`;
    return { game: join(sandbox({ 'race.cjs': text }), 'race.cjs'), threads: 0 };
  };
  const unfinished = async (game) =>
    (await advantage({ ...game, strategy: 'perfect', games: 20, maxCasts: 200, seed: 's' })).summary[0].unfinished;

  test('chances that barely move are not called settled', async () => {
    // Seat 1 needs four rare 1s in a row and seat 2 five, so seat 1 wins about 256 games in 257.
    const game = race({ 1: 1, 2: 255 }, (from, die, seat) => [die === 2 ? 0 : from === 3 + seat ? 9 : from + 1]);
    const { message } = await solve(game).catch((error) => error);
    const [, low, high] = /cannot be solved.* between ([\d.]+) and ([\d.]+)\.$/.exec(message).map(Number);
    expect(low).toBeLessThan(0.996);
    expect(high).toBeGreaterThan(0.997);
  });

  test('a slow game that can be settled is', async () => {
    const game = race({ 1: 1, 2: 255 }, (_, die) => (die === 1 ? [9] : []));
    expect((await solve(game)).firstMover).toBeCloseTo(256 / 511, 8);
  });

  test('perfect gets on with a game that it cannot lose', async () => {
    const game = race([1], (from, _, seat) => (seat === 0 ? [from, from === 3 ? 9 : from + 1] : []));
    expect(await solve(game)).toMatchObject({ firstMover: 1, neverEnds: 0 });
    expect(await unfinished(game)).toBe(0);
  });

  test('perfect keeps its first best move where that does end', async () => {
    // Both ways win, and the first is the longer. Only from step 5 on could it loop.
    const game = race([1], (from, _, seat) => (seat === 1 ? [] : [[1, 3, 5], [2], [3], [9], [], [5, 3]][from]));
    const { summary } = await advantage({ ...game, strategy: 'perfect', games: 2, seed: 's' });
    expect(summary[0].mean_casts).toBe(7);
  });

  // Seat 1 may wait, or take a gamble that is won at once on the first faces and lost later on the rest.
  const gamble = (faces) =>
    race([1, 2, 3], `(from, die, seat) => seat ? [] : [[0, 1], [die <= ${faces} ? 9 : 2], [3], [8]][from]`);

  test('best play waits for ever rather than take a bad gamble, and takes a good one', async () => {
    expect(await solve(gamble(1))).toMatchObject({ firstMover: 0, neverEnds: 1 });
    expect(await solve(gamble(2))).toMatchObject({ firstMover: 0.66666667, neverEnds: 0 });
    expect([await unfinished(gamble(1)), await unfinished(gamble(2))]).toEqual([20, 0]);
  });

  test('the share that never ends is won by nobody', async () => {
    // The first cast wins, loses or, on two faces, strands both seats.
    const game = race([1, 2, 3, 4], (from, die, seat) => (from + seat > 0 ? [] : [[9, 8, 1, 1][die - 1]]));
    expect(await solve(game)).toMatchObject({ firstMover: 0.25, neverEnds: 0.5 });
    const { standings, neverEnds } = await solve({ ...game, strategies: ['random', 'greedy-capture'] });
    expect([neverEnds, ...standings.map((row) => row.moving_second)]).toEqual([0.5, 0.25, 0.25]);
    const { stdout } = await ludolab(ROOT, ['solve', '--game', game.game]);
    expect(stdout).toContain('50.0000% of games never end');
  });
});
