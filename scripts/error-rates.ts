// Shows by simulation that the intervals and the stopping rules keep their promises. docs/statistics.md has the results.
import { grouped } from '#internal/base/text.js';
import { percent } from '#internal/report/format.js';
import { coverage, QUESTIONS } from './simulate/coverage.js';
import { precisionCoverage, sprtAcceptance } from './simulate/stopping.js';

console.log('| 95% interval of | 300 games, 4,000 runs | 5,000 games, 2,000 runs |\n| --- | --- | --- |');
for (const question of QUESTIONS) {
  const shares = [await coverage(question, 300, 4000), await coverage(question, 5000, 2000)];
  console.log(`| ${question.name} | ${shares.map((share) => percent(share, 1)).join(' | ')} |`);
}

console.log(
  '\n| decisive deals | `--sprt` | false gains | missed gains | mean games | coverage at `--precision 0.2%` |',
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
