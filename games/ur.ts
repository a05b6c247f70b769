// The Royal Game of Ur, under Irving Finkel's rules.
import { BASE, defineGame } from 'ludolab';

const OFF = 15;
const ROSETTES = [4, 8, 14];
/** The shared rosette, where nobody is captured. */
const REFUGE = 8;

const isShared = (step: number): boolean => step >= 5 && step <= 12;

export default defineGame({
  name: 'ur',
  title: 'The Royal Game of Ur',
  players: [2],
  options: { pieces: { min: 1, max: 7, default: 7, about: 'pieces a player' } },

  create: ({ rules }) => ({
    // Of the sixteen ways that four coins can fall, how many give each score.
    dice: { 0: 1, 1: 4, 2: 6, 3: 4, 4: 1 },
    route: { first: 1, last: 14, home: true },
    start: [new Array(rules.pieces).fill(BASE), new Array(rules.pieces).fill(BASE)],
    square: (_, step) => (isShared(step) ? step : undefined),

    moves(position, die) {
      const { player } = position;
      const isFree = (step: number): boolean =>
        position.count(player, step) === 0 && (step !== REFUGE || position.total(player, step) === 0);
      if (die === 0) return [];
      return position
        .steps(player)
        .map((from) => ({ from, to: from === BASE ? die : from + die }))
        .filter(({ to }) => to === OFF || (to < OFF && isFree(to)));
    },

    play(position, { from, to }) {
      for (const rival of position.others(position.player, to)) position.move(rival.player, rival.step, BASE);
      position.move(position.player, from, to);
      if (ROSETTES.includes(to)) position.castAgain();
    },

    hasWon: (position, player) => position.count(player, OFF) === rules.pieces,

    reach: (_, from, die) => [Math.max(from, 0) + die],

    impossible(position) {
      const crowded = (player: number, step: number): boolean =>
        step !== BASE && step !== OFF && position.total(player, step) > 1;
      const any = [0, 1].some((player) => position.steps(player).some((step) => crowded(player, step)));
      return any ? 'a square holds one piece' : undefined;
    },

    isSafe: (_, step) => ROSETTES.includes(step),

    mark: (_, step) => (ROSETTES.includes(step) ? { sign: 'rosette', meaning: 'cast again' } : undefined),

    picture(player, step) {
      if (isShared(step)) return { column: step - 5, row: 2 };
      // The pieces that are off the board lie beside it.
      if (step === BASE || step === OFF) return { column: step === BASE ? 3 : 6, row: 4 * player };
      return { column: step < 5 ? 4 - step : 20 - step, row: 1 + 2 * player };
    },

    // biome-ignore format: the corners of the notched board, clockwise
    edge: [[0, 1], [4, 1], [4, 2], [6, 2], [6, 1], [8, 1], [8, 4], [6, 4], [6, 3], [4, 3], [4, 4], [0, 4]],
  }),
});
