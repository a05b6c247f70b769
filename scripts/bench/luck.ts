// The time to a given precision, plain over luck-adjusted: a run's speed, counted in the plain games that it is worth.
import { ludolab } from './command.js';
import type { Row, Side } from './measure.js';
import { speed } from './sides.js';

const CASES = [
  { name: 'ludo-2', title: 'Ludo for two', flags: '--game ludo --players 2', sample: 3000, atLeast: 10 },
  { name: 'ludo-4', title: 'Ludo for four', flags: '--game ludo --players 4', sample: 1500, atLeast: 3 },
  { name: 'andarraya', title: 'Andarraya', flags: '--game andarraya', sample: 400, atLeast: 10 },
];

/** What a game is worth does not depend on the clock, so it is found once, from a run of `sample` games. */
function worthPerSecond(command: string, sample: number): Side {
  const gamesPerSecond = speed(command);
  let worth: number | undefined;
  return async () => {
    if (worth === undefined) {
      const { seats } = ludolab([...command.split(' '), '--no-report'], sample).results;
      // A run to a precision waits for its widest interval.
      worth = Math.min(...seats.map((row) => Number(row.effective_games) / row.games));
    }
    return worth * (await gamesPerSecond());
  };
}

export const LUCK_ROWS: readonly Row[] = CASES.map(({ name, title, flags, sample, atLeast }) => ({
  name: `luck/${name}`,
  work: `\`--luck-adjust\` against a plain run, in plain games' worth: \`expectimax\`, ${title}`,
  unit: 'games/s',
  own: worthPerSecond(`advantage expectimax ${flags} --luck-adjust`, sample),
  other: speed(`advantage expectimax ${flags}`),
  atLeast,
  kind: 'slow',
}));
