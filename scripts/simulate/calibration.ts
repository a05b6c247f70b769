import { createEvaluation, createGame, type GameOptions } from 'ludolab';
import { keyOf } from '#internal/base/key.js';
import { Stream } from '#internal/base/stream.js';
import { DEPTH_ONE, Search } from '#internal/search/search.js';

/** The chances that fell in one tenth of the scale: how many, their mean, and how many came true. */
export interface Band {
  positions: number;
  rated: number;
  won: number;
}

/** Plays expectimax at depth 1 against itself, and sets the chances that `analyze` gives against the results. */
export function calibrate(options: GameOptions, games: number, everyCasts: number): Band[] {
  const bands = Array.from({ length: 10 }, (): Band => ({ positions: 0, rated: 0, won: 0 }));
  const opening = createGame(options);
  const search = new Search(opening.board(), createEvaluation(opening.setup), DEPTH_ONE);
  const chances = new Float64Array(opening.setup.players);
  for (let number = 0; number < games; number++) {
    const game = createGame({ ...options, seed: `calibration ${number}` });
    const board = game.board();
    const dice = new Stream().seed(keyOf('calibration', 'dice'), number, 0);
    const ratings: number[][] = [];
    for (let casts = number; board.winner < 0; casts++) {
      if (casts % everyCasts === 0) {
        search.rate(board, 1, chances);
        ratings.push([...chances]);
      }
      board.roll(dice.below(board.throws));
      search.choose(board).board.copyTo(board);
    }
    for (const rating of ratings) {
      for (const [seat, chance] of rating.entries()) {
        const band = bands[Math.min(9, Math.floor(10 * chance))];
        band.positions++;
        band.rated += chance;
        band.won += Number(seat === board.winner);
      }
    }
  }
  return bands.map(({ positions, rated, won }) => ({ positions, rated: rated / positions, won: won / positions }));
}
