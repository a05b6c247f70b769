// What a tuning found, in the words that the terminal and the page share.
import { counted, grouped, listed } from '../base/text.js';
import type { Variant } from '../plan/plan.js';

import type { Tuning } from '../results/tuning/rows.js';

import { setupTitle } from './findings.js';
import { estimateIn, levelOf, percent, pValue, withInterval } from './format.js';

export function tuningTitle({ strategy, against }: Tuning): string {
  return `${strategy} tuned against ${listed(against, 'and')}`;
}

export function tuningSubtitle({ games }: Tuning, variant: Variant): string {
  return `${setupTitle(variant)}, ${counted(games, 'game')}`;
}

function rangeFindings({ ranges, defaults, atEnds }: Tuning): string[] {
  const outside = ranges
    .filter(({ name, low, high }) => Number(defaults[name]) < low || Number(defaults[name]) > high)
    .map(({ name }) => `${name}=${defaults[name]}`);
  const at = (limit: boolean | null): string[] => atEnds.filter((it) => it.limit === limit).map((it) => it.parameter);
  const findings: [names: string[], before: string, after: string][] = [
    [outside, 'A default outside its range', ' The search began at the nearer end, and never tried it.'],
    [at(false), 'At an end of its range', ' A wider --range may do better.'],
    [at(null), 'At an end of its range', ''],
    [at(true), 'At the limit of what the strategy takes', ''],
  ];
  return findings.flatMap(([names, before, after]) =>
    names.length > 0 ? `${before}: ${listed(names, 'and')}.${after}` : [],
  );
}

export function tuningFindings(tuning: Tuning): string[] {
  const { confirmation: row, against, unfinished } = tuning;
  if (row === null) return ['The tuning has not finished, so these parameters have not been tried on fresh dice.'];
  const rate = `${percent(row.win_rate)}${row.fair_share < 0.5 ? ' a seat' : ''}`;
  const played =
    `In ${counted(row.games, 'fresh game')} the tuned parameters win ${rate}${against.length > 1 ? ' on average' : ''} ` +
    `(${levelOf([row])} ${percent(row.ci_low)} to ${percent(row.ci_high)}), and the defaults ${percent(row.default_win_rate)} on the same dice.`;
  const [gain, interval] = withInterval(estimateIn(row, 'gain', 'points'));
  const evidence = `${gain} points (${interval}; p ${pValue(row.p_value)})`;
  const kept = 'The spec below has the defaults.';
  const verdict = {
    better: `That is a gain of ${evidence}.`,
    undecided: `Tuning shows no gain: the difference is ${evidence}. ${row.gain < 0 ? kept : 'Keep the defaults, or give more --games.'}`,
    worse: `Tuning brought no gain, but a loss: ${evidence}. ${kept}`,
  }[row.verdict];
  const warning = `Warning: ${grouped(unfinished)} of the ${grouped(2 * row.games)} games on fresh dice reached --max-casts unfinished, and nobody won them.`;
  return [...(unfinished > 0 ? [warning] : []), `${played} ${verdict}`, ...rangeFindings(tuning)];
}
