// How a stopping rule came out, in words.
import { counted } from '../base/text.js';
import type { StopResult } from '../results/rows.js';
import type { Section } from '../results/study.js';
import { sumOf } from '../stats/sample.js';
import { plainPercent } from './format.js';

/** What an SPRT shows of the win rate. Accepting one hypothesis only rules out the other. */
export function sprtConclusion({ decision, p0, p1 }: StopResult): string {
  const [lower, higher] = [p0, p1].map((rate) => plainPercent(Number(rate)));
  if (decision === 'accept-p1') return `above ${lower}`;
  if (decision === 'accept-p0') return `below ${higher}`;
  return decision === 'between' ? `between ${lower} and ${higher}` : 'undecided';
}

function sprtSentence(stop: StopResult, strategy: string): string {
  const [p0, p1, alpha, beta] = [stop.p0, stop.p1, stop.alpha, stop.beta].map((rate) => plainPercent(Number(rate)));
  const [llr, lower, upper] = [stop.llr, stop.llr_lower, stop.llr_upper].map((value) => Number(value).toFixed(2));
  const evidence = `(log-likelihood ratio ${llr}, bounds ${lower} and ${upper}; error rates ${alpha} and ${beta})`;
  const games = counted(stop.games, 'game');
  if (stop.decision === 'running') return `The SPRT is undecided so far ${evidence}.`;
  if (stop.decision === 'ceiling') return `The SPRT is undecided: the ceiling of ${games} came first ${evidence}.`;
  const [h0, h1] = [`H0 (${p0})`, `H1 (${p1})`];
  const choice = stop.decision === 'accept-p1' ? `${h1} over ${h0}` : `${h0} over ${h1}`;
  return (
    `The SPRT accepts ${stop.decision === 'between' ? 'neither hypothesis' : choice} after ${games}: ` +
    `${strategy}'s win rate is ${sprtConclusion(stop)} ${evidence}. Intervals and p-values after such a stop are only approximate.`
  );
}

export function stopFindings({ stops, variant }: Section): string[] {
  if (stops.length === 0) return [];
  if (stops[0].rule === 'sprt') return [sprtSentence(stops[0], variant.entrants[0].label)];
  const points = Number((100 * Number(stops[0].precision)).toPrecision(8));
  const target = `±${points} points, at ${plainPercent(variant.confidence)} confidence,`;
  const short = stops.filter(({ decision }) => decision !== 'precise');
  const games = sumOf(stops, (stop) => stop.games);
  if (short.length === 0) return [`The precision of ${target} was reached after ${counted(games, 'game')}.`];
  const widest = (100 * Math.max(...short.map(({ margin }) => Number(margin)))).toPrecision(2);
  const why = short.some(({ decision }) => decision === 'running') ? 'The run stopped' : 'The ceiling came';
  return [
    `${why} before a stop at the precision of ${target} in ${counted(short.length, 'matchup')}: the widest interval is ±${widest}.`,
  ];
}

/** Says that a stopping rule, and no fixed number of games, ended some of these matchups. */
export function stopNote(sections: readonly Section[]): string[] {
  const early = sections.flatMap(({ stops }) => stops).filter(({ decision }) => !/ceiling|running/.test(decision));
  const notes = early.map(({ rule, precision }) =>
    rule === 'sprt'
      ? 'Stopped early by an SPRT, so intervals and p-values are only approximate.'
      : `Stopped early, at a precision of ±${plainPercent(Number(precision)).replace('%', '')} points.`,
  );
  return [...new Set(notes)];
}
