// Each built-in's strength against its time a choice, as a table and a chart in results/cost.
import { mkdirSync, writeFileSync } from 'node:fs';
import { stringify } from 'csv-stringify/sync';
import { advantage, compare } from 'ludolab';
import { median } from 'simple-statistics';
import { chartFile } from '#internal/report/html/charts/file.js';
import { timeChart } from '#internal/report/html/charts/plot.js';
import { svgOf } from '#internal/report/html/charts/vega.js';

const FOLDER = new URL('../results/cost/', import.meta.url);
const TABLE = { game: 'ludo', players: 2, seed: 'cost', report: false } as const;
const OPPONENT = 'safe-stack';
const TIMINGS = 5;

/** Each with its games. The slow ones play few, with the luck taken out. */
const PLAYERS = {
  random: 100_000,
  'greedy-capture': 100_000,
  'safe-stack': 100_000,
  weighted: 100_000,
  'mcts:playouts=10': 2000,
  'mcts:playouts=100': 1000,
  'mcts:playouts=1000': 200,
  'expectimax:depth=1': 2000,
  expectimax: 2000,
  expert: 2000,
};

/** Processor time on one thread, with the strategy in both seats. It includes the engine's share of a game. */
async function secondsPerChoice(strategy: string): Promise<number> {
  for (let games = 2; ; games *= 2) {
    const before = process.cpuUsage();
    const { summary } = await advantage({ ...TABLE, strategy, games, threads: 0, engine: 'scalar' });
    const { user, system } = process.cpuUsage(before);
    const seconds = (user + system) / 1e6;
    if (seconds > 0.7) return seconds / (games * summary[0].mean_casts * summary[0].share_choice);
  }
}

// The machine's speed drifts, so the players are timed in turn, again and again.
const timings = new Map(Object.keys(PLAYERS).map((strategy): [string, number[]] => [strategy, []]));
for (let round = 0; round < TIMINGS; round++) {
  for (const [strategy, seconds] of timings) seconds.push(await secondsPerChoice(strategy));
}

const rows = [];
for (const [strategy, games] of Object.entries(PLAYERS)) {
  const strategies = [`measured=${strategy}`, OPPONENT];
  const { standings } = await compare({ ...TABLE, strategies, games, luckAdjust: games < 10_000 });
  const [{ win_rate, ci_low, ci_high }] = standings.filter((row) => row.strategy === 'measured');
  const seconds = median(timings.get(strategy) ?? []);
  rows.push({ strategy, opponent: OPPONENT, games, win_rate, ci_low, ci_high, seconds_per_choice: seconds });
  console.error(`${strategy} is done.`);
}

const points = rows.map((row) => ({
  name: row.strategy.replace('playouts=', ''),
  at: row.seconds_per_choice,
  value: Number(row.win_rate),
  low: Number(row.ci_low),
  high: Number(row.ci_high),
}));
const reference = { value: 0.5, label: 'fair share' };
const picture = await svgOf(timeChart(points, { title: `Win rate against ${OPPONENT}`, unit: 'percent', reference }));
const note =
  'Ludo for two. Up and to the left is better. Bars are 95% intervals; the number after mcts is its playouts.';
mkdirSync(FOLDER, { recursive: true });
writeFileSync(
  new URL('cost.csv', FOLDER),
  stringify(rows, { header: true, cast: { number: (value) => `${Number(value.toPrecision(6))}` } }),
);
writeFileSync(new URL('cost.svg', FOLDER), chartFile(picture, 'Strength against cost', note, 'ludolab, npm run cost'));
