import { shellWord } from '../../base/shell.js';
import { counted, grouped, printable } from '../../base/text.js';
import type { Trained, TrainedAgainst } from '../../results/trained.js';
import { sumOf } from '../../stats/sample.js';
import { setupTitle } from '../findings.js';
import { percent } from '../format.js';
import { blocks, paragraph, table } from './layout.js';

function rowOf({ opponent, games, win_rate, ci_low, ci_high }: TrainedAgainst): string[] {
  const [rate, low, high] = [win_rate, ci_low, ci_high].map((value) => (value === null ? '-' : percent(value, 1)));
  return [opponent, grouped(games), rate, `${low} to ${high}`];
}

const BAR = 30;

/** Each point is a bar, solid up to its interval and shaded across it. */
function curveLines(curve: Trained['curve']): string[] {
  if (curve.length < 2) return [];
  const lows = curve.map(({ ci_low }) => ci_low ?? 0);
  const highs = curve.map(({ ci_high }) => ci_high ?? 1);
  const [from, to] = [Math.floor(20 * Math.min(...lows)) / 20, Math.ceil(20 * Math.max(...highs)) / 20];
  const lengthOf = (rate: number): number => Math.round((BAR * (rate - from)) / (to - from || 1));
  const rows = curve.map((point, at) => [
    grouped(point.played),
    ...rowOf(point).slice(2),
    '█'.repeat(lengthOf(lows[at])).padEnd(Math.max(lengthOf(highs[at]), lengthOf(lows[at]) + 1), '░'),
  ]);
  const scale = percent(from, 0).padEnd(BAR - percent(to, 0).length) + percent(to, 0);
  return table(['after games', `against ${curve[0].opponent}`, '95% interval', `<${scale}`], rows);
}

function trendLines({ games, lately }: Trained): string[] {
  if (lately === null) return [];
  const [, , rate, interval] = rowOf({ opponent: '', ...lately });
  const earlier = lately.since === 0 ? 'untrained' : `after ${counted(lately.since, 'game')}`;
  const evidence = `It wins ${rate} (${interval}) against itself as it was ${earlier}.`;
  const more = `--games ${2 * games}`;
  return paragraph(
    {
      rising: `Still rising. ${evidence} More training would probably help: give ${more}.`,
      level: `Levelled off. ${evidence} Twice the games gained under a point, so more would add little.`,
      unclear: `It is unclear whether it is still rising. ${evidence} To find out, give ${more}.`,
    }[lately.trend],
  );
}

export function trainedLines(trained: Trained): string[] {
  const { setup, file, seed, games, inputs, hidden, spec, against, curve } = trained;
  const size = `${counted(inputs, 'input')} and ${hidden} hidden units`;
  const unfinished = sumOf(against, (row) => row.unfinished);
  const warning = `Warning: ${grouped(unfinished)} of those games did not end, and nobody won them. Try ludolab check --game.`;
  return blocks(
    paragraph(`${setupTitle({ setup })}: a net of ${size}, from ${counted(games, 'game')} of self-play`),
    against.length > 0 ? table(['<at depth 1, against', 'games', 'win rate', '95% interval'], against.map(rowOf)) : [],
    unfinished > 0 ? paragraph(warning) : [],
    curveLines(curve),
    against.length > 0
      ? paragraph(`It held one seat, so an equal player would win ${percent(1 / setup.players, 1)}.`)
      : [],
    trendLines(trained),
    [`Seed: ${seed}`, `File: ${file}`, `Play: ${shellWord(spec)}`].map(printable),
  );
}
