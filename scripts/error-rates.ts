// Shows by simulation that the intervals and the stopping rules keep their promises. docs/statistics.md has the results.
// Name some of the tables to print only those: intervals, stopping, luck.
import { grouped } from '#internal/base/text.js';
import { percent } from '#internal/report/format.js';
import { coverage, QUESTIONS } from './simulate/coverage.js';
import { LUCK_QUESTIONS, luckCoverage, luckPrecisionCoverage, luckSprtErrors, playPool } from './simulate/luck.js';
import { precisionCoverage, sprtAcceptance } from './simulate/stopping.js';

async function intervals(): Promise<void> {
  console.log('| 95% interval of | 300 games, 4,000 runs | 5,000 games, 2,000 runs |\n| --- | --- | --- |');
  for (const question of QUESTIONS) {
    const shares = [await coverage(question, 300, 4000), await coverage(question, 5000, 2000)];
    console.log(`| ${question.name} | ${shares.map((share) => percent(share, 1)).join(' | ')} |`);
  }
}

function stopping(): void {
  console.log(
    '| decisive deals | `--sprt` | false gains | missed gains | mean games | coverage at `--precision 0.2%` |',
  );
  console.log('| --- | --- | --- | --- | --- | --- |');
  for (const [decisive, p1] of [
    [0.02, 0.502],
    [0.02, 0.508],
    [0.1, 0.505],
    [0.5, 0.51],
  ]) {
    const even = sprtAcceptance({ decisive, rate: 0.5 }, p1, 4000);
    const ahead = sprtAcceptance({ decisive, rate: p1 }, p1, 4000);
    const covered = precisionCoverage({ decisive, rate: p1 }, 0.002, 4000);
    const cells = [percent(even.share, 1), percent(1 - ahead.share, 1), grouped(ahead.games), percent(covered, 1)];
    console.log(`| ${percent(decisive, 0)} | 0.5,${p1} | ${cells.join(' | ')} |`);
  }
}

const POOL = 30_000;
const RUNS = 2000;

async function luck(): Promise<void> {
  const columns = ['100 games', '300', '1,000', 'at a stop for precision', 'false gains', 'missed gains'];
  console.log(`| with \`--luck-adjust\` | ${columns.join(' | ')} |\n|${' --- |'.repeat(1 + columns.length)}`);
  for (const question of LUCK_QUESTIONS) {
    const pool = await playPool(question, POOL);
    const shares = [
      ...[100, 300, 1000].map((games) => luckCoverage(pool, games, RUNS)),
      luckPrecisionCoverage(pool, question.gap / 2, RUNS),
    ];
    const errors = [question.gap, -question.gap].map((gap) =>
      question.command === 'compare' ? percent(luckSprtErrors(pool, gap, RUNS), 1) : '',
    );
    console.log(`| ${question.name} | ${[...shares.map((share) => percent(share, 1)), ...errors].join(' | ')} |`);
  }
}

const named = process.argv.slice(2);
for (const [name, print] of Object.entries({ intervals, stopping, luck })) {
  if (named.length > 0 && !named.includes(name)) continue;
  await print();
  console.log();
}
