import { readFileSync } from 'node:fs';
import { advantage, analyze, check as checkGame, compare, createGame, legalMoves, solve } from 'ludolab';
import { describe, expect, test } from 'vitest';
import { ludo } from '#internal/games/ludo/index.js';
import { createBoard, gameNamed } from '#internal/games/registry.js';
import { throughGames } from '../support/game-suite.js';

const STEPS = Array.from({ length: 58 }, (_, index) => index - 1);

function answers(board, everyStep) {
  const moves = Array.from({ length: board.count }, (_, move) => move);
  const steps = everyStep ? STEPS : moves.flatMap((move) => [board.from(move), board.to(move)]);
  return JSON.stringify([
    [board.position(), board.captured, board.progress(board.player)],
    moves.map((move) => ['name', 'to', 'captures', 'victim'].map((ask) => board[ask](move))),
    steps.map((step) => [board.pieces(board.player, step), board.risk(board.player, step)]),
  ]);
}

describe('house-ludo', () => {
  const defaults = gameNamed('house-ludo').presets.classic;
  const movesIn = (rules, position, die) => legalMoves({ game: 'house-ludo', rules, position, dice: [die] });

  test('plays in lockstep with ludo under every option, and tells strategies the same', () => {
    const twins = new Map();
    let last;
    let moves = 0;
    throughGames(ludo, 50, (board, setup) => {
      if (!twins.has(board)) {
        twins.set(board, createBoard({ ...setup, game: 'house-ludo', rules: { ...defaults, ...setup.rules } }));
        last = undefined;
      }
      const twin = twins.get(board);
      // The twin is never reloaded: it follows by the move that leads to Ludo's position.
      for (let move = 0; last !== undefined; move++) {
        last.copyTo(twin);
        twin.play(move);
        if (twin.position() === board.position() || move + 1 >= last.count) break;
      }
      twin.setDice(board.dice());
      last = twin.clone();
      const everyStep = ++moves % 200 === 0;
      const [found, wanted] = [answers(twin, everyStep), answers(board, everyStep)];
      if (found !== wanted) expect(found, JSON.stringify(setup)).toBe(wanted);
    });
    expect(moves).toBeGreaterThan(5000);
  });

  test("has Ludo's options, presets and kinds of square", () => {
    const game = gameNamed('house-ludo');
    for (const [name, { values }] of Object.entries(ludo.options)) expect(game.options[name].values).toEqual(values);
    for (const [preset, rules] of Object.entries(ludo.presets)) {
      expect(game.presets[preset]).toMatchObject(rules);
      expect(game.squareKinds({ players: 4, rules: game.presets[preset] })).toEqual(ludo.squareKinds({ rules }));
    }
  });

  const two = { pawns: 2 };
  const laps = { ...two, 'lane-entry': 'after-capture' };
  const teams = { ...two, teams: 'yes' };
  test.each([
    ['arm moves the opponent', { ...two, arm: 6 }, 'b,10/b,1 1', 3, { '10/3': 'b,13/b,b 2' }],
    ['arm and lane move the house', { ...two, arm: 6, lane: 2 }, 'b,22/b,b 1', 3, { '22/3': 'b,h/b,b 2' }],
    ['a star is 5 before a start', { ...two, arm: 7, safe: 'stars' }, 'b,15/b,2 1', 1, { '15/1': 'b,16/b,2 2' }],
    ['a bounce onto the ring captures', { ...two, lane: 0 }, 'b,50/b,23 1', 3, { '50/3': 'b,49/b,b 2' }],
    ['nor does it land on a stack', { ...two, lane: 0 }, 'b,50/23,23 1', 3, { pass: 'b,50/23,23 2' }],
    ['the top face enters', { ...two, faces: 8 }, 'b,b/b,b 1', 8, { 'b/8': 'b,0/b,b 1' }],
    ['a 6 is then like any score', { ...two, faces: 8 }, 'b,b/b,b 1', 6, { pass: 'b,b/b,b 2' }],
    ['a try', { ...two, tries: 3 }, 'b,h/b,b 1', 2, { pass: 'b,h/b,b 1 0 1' }],
    ['the last try', { ...two, tries: 3 }, 'b,h/b,b 1 0 2', 2, { pass: 'b,h/b,b 2' }],
    ['no try with a pawn in play', { ...two, tries: 3, overshoot: 'stay' }, 'b,55/b,b 1', 2, { pass: 'b,55/b,b 2' }],
    ['a forced capture', { ...two, capture: 'forced' }, '3,25/b,1 1', 2, { '25/2': '3,27/b,b 2' }],
    ['a lap over the skipped square', laps, 'b,50/b,b 1', 1, { '50/1': 'b,51/b,b 2' }],
    ['and on from step 0', laps, 'b,50/b,b 1', 3, { '50/3': 'b,1/b,b 2' }],
    ['a capture there opens the lane', laps, 'b,50/b,25 1', 1, { '50/1': 'b,51/b,b 2 0 0 1' }],
    ['which begins at 52', laps, '50,51/b,b 1 0 0 1', 1, { '50/1': '51,52/b,b 2 0 0 1', '51/1': '0,50/b,b 2 0 0 1' }],
    ['partners share a square', teams, 'b,25+b,1/b,b+b,b 1', 2, { '25/2': 'b,27+b,1/b,b+b,b 2' }],
    ['and pass each other', teams, 'b,25+1,1/b,b+b,b 1', 3, { '25/3': 'b,28+1,1/b,b+b,b 2' }],
    ['both are captured', teams, 'b,27+b,1/b,13+b,b 2', 1, { '13/1': 'b,b+b,b/b,14+b,b 3' }],
    ['a colour at home moves its partner', teams, 'h,h+b,4/b,b+b,b 1', 2, { '4/2': 'h,h+b,6/b,b+b,b 2' }],
    ['the side wins when both are home', teams, 'b,b+b,b/h,h+55,h 2', 1, { '55/1': 'b,b+b,b/h,h+h,h w2' }],
  ])('%s', (_, rules, position, die, moves) => {
    expect(movesIn(rules, position, die)).toEqual(moves);
  });

  test.each([{}, { 'lane-entry': 'after-capture' }])('its reach covers bounces and laps: %j', async (more) => {
    const rules = { arm: 6, lane: 1, faces: 8, overshoot: 'bounce', pawns: 2, ...more };
    expect((await checkGame({ game: 'house-ludo', players: 3, rules, games: 100 })).fault).toBeUndefined();
  });

  test('out sets pawns on their start, and what cannot be is refused', () => {
    const start = (options) => createGame({ game: 'house-ludo', players: 2, seed: 1, ...options }).position();
    expect(start({ rules: { out: 1 } })).toMatch(/^b,b,b,0\/b,b,b,0 [12]$/);
    expect(() => start({ rules: { out: 3, pawns: 2 } })).toThrow('out=3 is more than pawns=2');
    expect(start({ players: undefined, rules: { teams: 'yes', pawns: 1 } })).toMatch(/^b\+b\/b\+b [12]$/);
    expect(() => start({ players: 4, rules: { teams: 'yes' } })).toThrow('teams=yes needs --players 2');
    expect(() => movesIn(two, 'b,27/b,1 1', 1)).toThrow('share a square');
  });
});

/** Our figure is within four standard errors of the outside one, whose own error is much smaller. */
function expectNear(rate, games, wanted) {
  expect(Math.abs(rate - wanted)).toBeLessThan(4 * Math.sqrt((wanted * (1 - wanted)) / games));
}

/** Holds a run to a separate implementation's wins by seat and mean length. */
async function expectAsKnown(options, games, wins, casts) {
  const { seats, summary } = await advantage({ ...options, games, seed: 'known', threads: 0 });
  for (const [seat, wanted] of wins.entries()) expectNear(seats[seat].win_rate, games, wanted);
  expect(Math.abs(summary[0].mean_casts - casts)).toBeLessThan((4 * summary[0].sd_casts) / Math.sqrt(games));
}

describe('ludopy', () => {
  test.each([
    ['random-piece', [0.2555, 0.2512, 0.2482, 0.2451], 383.2],
    ['random', [0.2566, 0.2516, 0.247, 0.2448], 364.0],
  ])('four %s players do as in LUDOpy', (strategy, wins, casts) =>
    expectAsKnown({ game: 'ludopy', strategy }, 3000, wins, casts),
  );

  /** Each seat has these pieces, one more in its base, and the rest home. */
  const position = (...seats) =>
    [0, 1, 2, 3].map((seat) => ['b', ...(seats[seat] ?? []), 'h', 'h', 'h'].slice(0, 4).join()).join('/');
  test.each([
    ['a star jumps, and meets on both', [[3], [44], [38]], 2, [[12], ['b'], ['b']]],
    [
      'two on the first star send the piece back after it has taken on the second',
      [[3], [44, 44], [38]],
      2,
      [['b'], [44, 44], ['b']],
    ],
    ['the last star jumps home', [[50], [38]], 1, [['h'], ['b']]],
    ['a jump to the last star stays', [[43]], 1, [[51]]],
    ['an overshoot ends on 57 less the score, and meets nobody', [[52], [38]], 6, [[51], [38]]],
    ['a globe shelters', [[8], [48]], 1, [['b'], [48]]],
    ['only the first opponent is found', [[1], [41], [28, 28]], 1, [[2], ['b'], [28, 28]]],
    ['a piece on its step 52 guards its start', [[13], [52]], 1, [['b'], [52]]],
    ['a stranger on a start is taken', [[13], [], [40]], 1, [[14], [], ['b']]],
  ])('%s', (_, before, die, after) => {
    const moves = legalMoves({ game: 'ludopy', position: `${position(...before)} 1`, dice: [die] });
    expect(moves[`${before[0][0]}/${die}`].split(' ')[0]).toBe(position(...after));
  });

  test('a first turn has four casts, and a later one has one', () => {
    const game = createGame({ game: 'ludopy' });
    const movers = [1, 1, 1, 1, 1, 6, 6, 6, 1, 6, 2].map((die) => {
      const { player } = game;
      game.roll([die]);
      game.play(0);
      return player;
    });
    expect(movers).toEqual([0, 0, 0, 0, 1, 1, 2, 3, 0, 1, 1]);
  });

  test('risk counts a jump through the square as well as one to it', () => {
    // The rival is on its step 3, and the first seat's steps 18 and 25 are its stars 5 and 12.
    const board = createGame({ game: 'ludopy', position: `${position([18, 25], [3])} 1` }).board();
    expect([18, 25, 22].map((step) => board.risk(0, step))).toEqual([1 / 6, 1 / 6, 0]);
  });
});

describe('parchis', () => {
  test.each([
    [2, 4000, [0.5072, 0.4928], 184.6],
    [4, 2000, [0.2523, 0.2504, 0.2514, 0.2459], 346.7],
  ])('%i random players do as in a separate implementation', (players, games, wins, casts) =>
    expectAsKnown({ game: 'parchis', players }, games, wins, casts),
  );

  test.each([
    ['a 5 must enter', 'b,b,b,9/b,b,b,b 1', 5, { 'b/5': 'b,b,0,9/b,b,b,b 2' }],
    ['and takes from a full start', 'b,b,b,0/b,b,b,34 1', 5, { 'b/5': 'b,b,0,0/b,b,b,b 1' }],
    ['the first opponent clockwise', 'b,b,b,17/b,b,b,b/b,b,b,51 2', 5, { 'b/5': 'b,b,b,17/b,b,b,0/b,b,b,b 2' }],
    ['a safe square is shared', 'b,b,b,6/b,b,b,41 1', 1, { '6/1': 'b,b,b,7/b,b,b,41 2' }],
    ['nobody passes a barrier', 'b,b,b,1/b,b,37,37 1', 4, { pass: 'b,b,b,1/b,b,37,37 2' }],
    ['a 6 opens one, and moves 7', '3,3,20,h/b,b,b,b 1', 6, { '3/6': '3,10,20,h/b,b,b,b 1 1 11' }],
    ['a third 6 sends the last moved back', 'b,b,3,10/b,b,b,b 1 2 11', 6, { pass: 'b,b,b,3/b,b,b,b 2' }],
    ['a count keeps the run of 6s', 'b,b,b,14/b,b,b,b 1+ 1 15', 20, { '14/20': 'b,b,b,34/b,b,b,b 1 1 35' }],
    ['a count that cannot be played is lost', 'b,b,65,h/b,b,b,b 1', 10, { pass: 'b,b,65,h/b,b,b,b 2' }],
  ])('%s', (_, position, die, moves) => {
    expect(legalMoves({ game: 'parchis', position, dice: [die] })).toEqual(moves);
  });

  test('a count is in hand at once, and may earn another', () => {
    const game = createGame({ game: 'parchis', position: 'b,b,1,51/b,b,b,36 1' });
    game.roll([1]);
    const hands = ['1/1', '51/20', '2/10'].map((move) => game.play(move) ?? game.dice());
    expect([hands, game.position()]).toEqual([[[20], [10], []], 'b,b,12,h/b,b,b,b 2']);
    expect(() => game.roll([7])).toThrow('a move can earn 10 or 20');
  });

  test('analyze plans a capture with its counts, and takes a count as a die', async () => {
    const playsOf = async (position, die) =>
      (await analyze({ game: 'parchis', position, dice: [die] })).plays.map(({ moves }) => moves.join(' ')).sort();
    expect(await playsOf('b,b,1,51/b,b,b,36 1', 1)).toEqual(['1/1 2/20', '1/1 51/20 2/10', '51/1']);
    expect(await playsOf('b,b,2,51/b,b,b,b 1', 20)).toEqual(['2/20', '51/20 2/10']);
  });

  test('the solver plays the counts', async () => {
    // A 1 brings one pawn home, and its 10 the other.
    const { firstMover } = await solve({ game: 'parchis', position: '61,70,h,h/70,h,h,h 1', threads: 0 });
    const played = { game: 'parchis', position: '61,70,h,h/70,h,h,h 1', strategy: 'perfect', games: 4000 };
    expectNear((await advantage({ ...played, seed: 's', threads: 0 })).seats[0].win_rate, 4000, firstMover);
    expect(firstMover).toBeGreaterThan(1 / 6);
  });
});

test.each(['ludopy', 'parchis'])('check finds nothing wrong with %s', async (game) => {
  expect((await checkGame({ game, players: 4, games: 21 })).fault).toBeUndefined();
});

describe.each([
  ['ludopy', 4],
  ['parchis', 2],
  ['parchis', 3],
  ['parchis', 4],
])('the net of %s for %i', (game, players) => {
  test('has had all its training, and beats weighted', async () => {
    const [file] = gameNamed(game).weights({ players });
    const { training } = JSON.parse(readFileSync(file, 'utf8'));
    expect([training.seed, training.played]).toEqual([game, training.games]);
    const strategies = ['expectimax:depth=1', 'weighted'];
    const { standings } = await compare({ game, players, strategies, games: 240, seed: 'net', threads: 0 });
    expect(standings.find(({ strategy }) => strategy === strategies[0]).ci_low).toBeGreaterThan(1 / players);
  });
});

describe('pictures', () => {
  const diagramOf = (options) => gameNamed(options.game).diagram(createGame(options).setup);
  const small = (rules) => ({ game: 'house-ludo', players: 2, rules });

  test.each([
    [{ game: 'maedn', players: 2 }, 11],
    [{ game: 'ludopy' }, 15],
    [{ game: 'parchis', players: 3 }, 19],
    [small({ arm: 8, lane: 2, teams: 'yes' }), 9],
    [small({ arm: 9, lane: 0, 'lane-entry': 'after-capture' }), 11],
  ])('%j is a cross, on which each step is next to the last', (options, width) => {
    const { size, squares } = diagramOf(options);
    expect(size).toEqual([width, width]);
    expect(new Set(squares.map(({ column, row }) => `${column} ${row}`)).size).toBe(squares.length);
    for (const colour of squares[0].steps.keys()) {
      const ring = squares.filter(({ steps, kind }) => steps[colour] !== null && !['store', 'lane'].includes(kind));
      const route = ring.sort((a, b) => a.steps[colour] - b.steps[colour]);
      const apart = (a, b) => Math.max(Math.abs(a.column - b.column), Math.abs(a.row - b.row));
      expect(new Set(route.slice(1).map((square, index) => apart(square, route[index])))).toEqual(new Set([1]));
    }
  });

  test("house-ludo's is Ludo's, and a lane that is too long keeps the ring", () => {
    const cells = (game) =>
      diagramOf({ game, players: 2, preset: 'star' })
        .squares.map(({ column, row, kind, owner, steps, mark }) =>
          JSON.stringify([column, row, kind, owner, steps, mark]),
        )
        .sort();
    expect(cells('house-ludo')).toEqual(cells('ludo'));
    const { squares } = diagramOf({ game: 'house-ludo', players: 3, rules: { arm: 6 } });
    const ring = squares.filter(({ kind }) => kind === 'track' || kind === 'start');
    expect(ring.filter(({ column, row }) => column % 6 === 0 || row % 6 === 0)).toHaveLength(24);
    expect(Math.max(...ring.flatMap(({ column, row }) => [column, row]))).toBe(6);
  });

  test('a game says what its signs mean', () => {
    const marks = diagramOf({ game: 'ludopy' }).squares.flatMap(({ mark }) =>
      mark ? `${mark.sign} ${mark.meaning}` : [],
    );
    expect(marks.sort()).toEqual([...Array(8).fill('globe safe'), ...Array(8).fill('star jump to the next star')]);
  });
});

describe('maedn', () => {
  // Random play in OpenSpiel's maedn, 400,000 games a row.
  test.each([
    [2, 4000, [0.5069, 0.4931], 152.2],
    [4, 1000, [0.2542, 0.2508, 0.2488, 0.2462], 436.2],
  ])('%i random players do as in OpenSpiel', async (players, games, wins, casts) => {
    const { seats, summary } = await advantage({ game: 'maedn', players, games, seed: 'maedn', threads: 0 });
    for (const [seat, wanted] of wins.entries()) expectNear(seats[seat].win_rate, games, wanted);
    expect(Math.abs(summary[0].mean_casts / casts - 1)).toBeLessThan(players === 2 ? 0.015 : 0.035);
  });

  test.each([
    ['the start is cleared first', 'b,b,0,9/b,b,b,b 1', 6, ['0/6']],
    ['unless it cannot be', 'b,0,6,9/b,b,b,b 1', 6, ['6/6', '9/6']],
    ['a 6 must enter', 'b,b,3,9/b,b,b,b 1', 6, ['b/6']],
    ['an empty base frees the choice', '0,3,9,41/b,b,b,b 1', 2, ['0/2', '3/2', '9/2', '41/2']],
    ['the goal is passed in, never overshot', '38,39,40,42/b,b,b,b 1', 3, ['38/3', '40/3']],
  ])('%s', (_, position, die, names) => {
    expect(Object.keys(legalMoves({ game: 'maedn', position, dice: [die] }))).toEqual(names);
  });
});

// Its exact values are among the solver's tests.
describe('ur', () => {
  test('random play with two pieces gives its exact rate', async () => {
    const { seats } = await advantage({ game: 'ur', rules: { pieces: 2 }, games: 10_000, seed: 'ur', threads: 0 });
    expectNear(seats[0].win_rate, 10_000, 0.524257);
  });

  test.each([
    ['a 0 moves nothing', 'b,3/b,b 1', 0, { pass: 'b,3/b,b 2' }],
    [
      'a rosette earns a cast, and a shared square is taken',
      'b,3/b,7 1',
      4,
      { 'b/4': '3,4/b,7 1', '3/4': 'b,7/b,b 2' },
    ],
    ['nobody is taken on square 8, nor lands on its own', '2,5/b,8 1', 3, { pass: '2,5/b,8 2' }],
    ['a piece leaves by an exact score', '13,14/b,b 1', 2, { '13/2': '14,h/b,b 2' }],
  ])('%s', (_, position, die, moves) => {
    expect(legalMoves({ game: 'ur', rules: { pieces: 2 }, position, dice: [die] })).toEqual(moves);
  });
});
