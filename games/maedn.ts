// Mensch ärgere dich nicht, as OpenSpiel plays it: one try for a 6, and pawns may pass each other in the goal.
import { BASE, cross, defineGame } from 'ludolab';

const RING = 40;
const GOAL = [40, 41, 42, 43];
const LAST = 43;
const ROUTE = { first: 0, last: LAST, home: false };

/** Two players sit opposite. */
const armsOf = (players: number): number[] => (players === 2 ? [0, 2] : [0, 1, 2, 3].slice(0, players));

export default defineGame({
  name: 'maedn',
  title: 'Mensch ärgere dich nicht',
  players: [2, 3, 4],

  create: ({ players }) => ({
    dice: [1, 2, 3, 4, 5, 6],
    route: ROUTE,
    start: Array.from({ length: players }, () => [BASE, BASE, BASE, BASE]),
    square: (player, step) => (step < RING ? (10 * armsOf(players)[player] + step) % RING : undefined),
    ...cross({ route: ROUTE, arm: 10, arms: armsOf(players), turning: RING - 1, lane: RING }),

    moves(position, die) {
      const { player } = position;
      const isFree = (step: number): boolean => step <= LAST && position.count(player, step) === 0;
      if (position.count(player, BASE) > 0) {
        // The starting square must be cleared, and then a 6 must bring a pawn out.
        if (!isFree(0) && isFree(die)) return [{ from: 0, to: die }];
        if (isFree(0) && die === 6) return [{ from: BASE, to: 0 }];
      }
      return position
        .steps(player)
        .filter((from) => from !== BASE && isFree(from + die))
        .map((from) => ({ from, to: from + die }));
    },

    play(position, { from, to }, die) {
      for (const rival of position.others(position.player, to)) position.move(rival.player, rival.step, BASE);
      position.move(position.player, from, to);
      if (die === 6) position.castAgain();
    },

    pass(position, die) {
      if (die === 6) position.castAgain();
    },

    hasWon: (position, player) => GOAL.every((step) => position.count(player, step) === 1),

    reach: (_, from, die) => [from === BASE ? 0 : from + die],

    impossible(position) {
      for (let player = 0; player < players; player++) {
        const crowded = position.steps(player).some((step) => step !== BASE && position.total(player, step) > 1);
        if (crowded) return 'a square holds one pawn';
      }
      return undefined;
    },
  }),
});
