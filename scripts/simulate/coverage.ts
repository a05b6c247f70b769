// How often the intervals of real runs hold the truth.
import { advantage, compare, defineStrategy, type Results, tournament } from 'ludolab';

interface Question {
  readonly name: string;
  readonly truth: number;
  interval(games: number, seed: string): Promise<{ ci_low: number; ci_high: number }>;
}

/** As strong as `random`, by symmetry, but it does not mirror its moves. */
const backwards = defineStrategy({
  name: 'backwards',
  create: () => (turn) => turn.count - 1 - turn.random(turn.count),
});

const firstMover = async (pawns: number, games: number, seed: string) =>
  (await advantage({ players: 2, rules: { pawns }, games, seed, threads: 0 })).seats[0];

const capturer = (games: number, seed: string): Promise<Results> =>
  compare({ strategies: ['greedy-capture', 'random'], rules: { pawns: 2 }, games, seed, threads: 0 });

/** The truths are exact: by value iteration over every position of two-player Ludo, or by symmetry. */
export const QUESTIONS: readonly Question[] = [
  { name: 'first mover, one pawn (unpaired)', truth: 0.51812, interval: (games, seed) => firstMover(1, games, seed) },
  { name: 'first mover, two pawns (unpaired)', truth: 0.512653, interval: (games, seed) => firstMover(2, games, seed) },
  {
    name: 'greedy-capture against random (paired)',
    truth: 0.531166,
    interval: async (games, seed) => (await capturer(games, seed)).matchups[0],
  },
  {
    name: 'the difference between those two (paired)',
    truth: 2 * 0.531166 - 1,
    async interval(games, seed) {
      const [verdict] = (await capturer(games, seed)).verdicts;
      return verdict.strategy === 'random' ? { ci_low: -verdict.ci_high, ci_high: -verdict.ci_low } : verdict;
    },
  },
  {
    name: 'one against three equals (paired)',
    truth: 0.25,
    interval: async (games, seed) =>
      (await compare({ strategies: [backwards, 'random'], players: 4, rules: { pawns: 2 }, games, seed })).matchups[0],
  },
  {
    name: 'a standing over ten matchups (paired)',
    truth: 0.531166,
    async interval(games, seed) {
      const strategies = ['greedy-capture', ...new Array<string>(10).fill('random')];
      const gauntlet = { strategies, gauntlet: true, rules: { pawns: 2 }, games: games / 10, seed, threads: 0 };
      return (await tournament(gauntlet)).standings.filter(({ strategy }) => strategy === 'greedy-capture')[0];
    },
  },
];

export async function coverage({ name, truth, interval }: Question, games: number, runs: number): Promise<number> {
  let covered = 0;
  for (let run = 0; run < runs; run++) {
    const { ci_low, ci_high } = await interval(games, `${name} ${games} ${run}`);
    covered += Number(ci_low <= truth && truth <= ci_high);
  }
  return covered / runs;
}
