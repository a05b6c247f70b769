import { advantage, check as checkGame, createGame, legalMoves } from 'ludolab';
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
