// What every game must do, whatever its rules.
import fc from 'fast-check';
import { legalMoves } from 'ludolab';
import { expect, test } from 'vitest';
import { Stream } from '#internal/base/stream.js';
import { resolveSetup } from '#internal/games/setup.js';

export function setups(game) {
  const rules = Object.entries(game.options).map(([name, { values }]) => [name, fc.constantFrom(...values)]);
  return fc
    .record({ players: fc.constantFrom(...game.players), rules: fc.record(Object.fromEntries(rules)) })
    .map((options) => resolveSetup({ game: game.name, ...options }));
}

/** Plays seeded random games under every kind of rules, and calls `look` before each move, dice in hand. */
export function throughGames(game, numRuns, look) {
  const property = fc.property(setups(game), fc.nat(), (setup, seed) => {
    const stream = new Stream().seed([1, 2, 3, 4], seed, 0);
    const board = game.createBoard(setup);
    board.start(0);
    for (let moves = 0; board.winner < 0; moves++) {
      if (moves > 50_000) throw new Error('The game does not end.');
      if (!board.hasDice) board.roll(stream.below(board.throws));
      look(board, setup);
      board.play(stream.below(Math.max(1, board.count)));
    }
  });
  fc.assert(property, { seed: 2026, numRuns, endOnFailure: true });
}

const upTo = (count) => Array.from({ length: count }, (_, index) => index);

function stepsOf(game, setup, seat) {
  return game.diagram(setup).squares.flatMap(({ steps }) => steps[seat] ?? []);
}

/** Everything that a board can tell. */
function answers(board, steps) {
  return JSON.stringify([
    board.position(),
    board.key(),
    upTo(board.count).map((move) => ['name', 'die', 'from', 'to', 'captures', 'victim'].map((ask) => board[ask](move))),
    steps.map((own, seat) => [
      board.progress(seat),
      own.map((step) => [board.pieces(seat, step), board.risk(seat, step)]),
    ]),
  ]);
}

function remembered(make) {
  const made = new Map();
  return (setup) => made.get(setup) ?? made.set(setup, make(setup)).get(setup);
}

export function gameSuite(game) {
  const steps = remembered((setup) => upTo(setup.players).map((seat) => stepsOf(game, setup, seat)));
  const fresh = remembered((setup) => game.createBoard(setup));
  const piecesOf = (board, setup) =>
    steps(setup).map((own, seat) => own.reduce((sum, step) => sum + board.pieces(seat, step), 0));

  test('pieces are conserved, and the diagram shows them all', () => {
    throughGames(game, 40, (board, setup) => {
      fresh(setup).start(0);
      expect(piecesOf(board, setup).join()).toBe(piecesOf(fresh(setup), setup).join());
    });
  });

  test('notation round-trips, and what a board caches equals what a fresh load gives', () => {
    throughGames(game, 40, (board, setup) => {
      const loaded = fresh(setup);
      loaded.load(board.position());
      loaded.setDice(board.dice());
      expect(answers(loaded, steps(setup))).toBe(answers(board, steps(setup)));
    });
  });

  test('a move does what it says, on a copy, and leaves the original alone', () => {
    throughGames(game, 30, (board) => {
      const { player, count } = board;
      const before = board.position();
      const capturing = upTo(count).filter((move) => board.captures(move) > 0);
      for (const move of upTo(count)) {
        const next = board.clone();
        next.play(move);
        const [from, to] = [board.from(move), board.to(move)];
        // A board may work a move out in another way when it is asked for captures first.
        const asked = board.clone();
        const capture = asked.nextCapture(move);
        const answers = (of) => [of.nextCapture(move), capture >= 0 && [of.from(capture), of.to(capture)], of.to(move)];
        expect(answers(asked)).toEqual(answers(board));
        expect([
          next.captured - board.captured,
          board.victim(move) >= 0,
          next.pieces(player, to) - board.pieces(player, to),
          board.nextCapture(move),
        ]).toEqual([
          board.captures(move),
          capturing.includes(move),
          Number(from !== to),
          capturing.find((later) => later >= move) ?? -1,
        ]);
      }
      expect(board.position()).toBe(before);
    });
  });

  test('legalMoves names the moves of the board, in its order', () => {
    throughGames(game, 5, (board, setup) => {
      const names = Object.keys(legalMoves({ ...setup, position: board.position(), dice: board.dice() }));
      expect(names).toEqual(upTo(Math.max(1, board.count)).map((move) => board.name(move)));
    });
  });

  test('the evaluation gives chances that add up to 1', () => {
    const evaluation = remembered((setup) => game.createEvaluation(setup));
    throughGames(game, 20, (board, setup) => {
      const chances = new Float64Array(setup.players);
      fresh(setup).load(board.position());
      evaluation(setup)(fresh(setup), chances);
      expect(Math.min(...chances)).toBeGreaterThanOrEqual(0);
      expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
    });
  });

  test('when all others resign, the last player wins', () => {
    for (const players of game.players) {
      const board = game.createBoard(resolveSetup({ game: game.name, players }));
      const winners = upTo(players - 1).map(() => board.resign() ?? board.winner);
      expect(winners).toEqual([...new Array(players - 2).fill(-1), players - 1]);
    }
  });
}
