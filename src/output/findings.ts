// What a run found, in plain sentences. Labels are as users gave them: whoever shows these must escape them.
import { counted, grouped, listed } from '../base/text.js';
import { gameNamed } from '../games/registry.js';
import { changedRules } from '../games/setup.js';
import { LIMITS, type Variant } from '../plan/plan.js';
import { gamesPerDeal } from '../play/match.js';
import { intervalOf } from '../results/played.js';
import type { StopResult, Verdict } from '../results/rows.js';
import type { Section } from '../results/study.js';
import { positionKinds } from '../results/tests.js';
import { sumOf } from '../stats/sample.js';
import { percent, percentDecimals, plainPercent, points, pValue, span } from './figures.js';

/** Such as `Ludo, 4 players, default rules`. */
export function setupTitle({ setup }: Pick<Variant, 'setup'>): string {
  return `${gameNamed(setup.game).title}, ${setup.players} players, ${changedRules(setup).join(' ') || 'default rules'}`;
}

/** Such as `safe-stack against 3 × random`. */
export function entrantsTitle({ command, entrants, matchups, gauntlet }: Variant): string {
  const labels = entrants.map(({ label }) => label);
  if (command === 'advantage') return `${labels[0]} in every seat`;
  if (command === 'tournament')
    return gauntlet ? `gauntlet of ${labels[0]}` : `round robin of ${labels.length} entrants`;
  return labels
    .map((label, index) => (matchups[0].seats[index] > 1 ? `${matchups[0].seats[index]} × ${label}` : label))
    .join(' against ');
}

export function verdictSentence(row: Verdict, { confidence, verdicts }: Section): string {
  const interval = intervalOf(row.difference, row);
  const decimals = percentDecimals([interval]);
  const p = verdicts.length > 1 ? `corrected p ${pValue(row.p_adjusted)}` : `p ${pValue(row.p_value)}`;
  const evidence = `(${plainPercent(confidence)} interval ${span(interval, (end) => points(end, decimals))}; ${p})`;
  const size = (difference: number): string => `${(100 * difference).toFixed(decimals)} points`;
  if (row.verdict === 'stronger')
    return `${row.strategy} is stronger than ${row.opponent} by ${size(row.difference)} ${evidence}.`;
  return (
    `This run cannot tell ${row.strategy} and ${row.opponent} apart: the difference is ${size(row.difference)} ${evidence}. ` +
    `About ${grouped(Number(row.games_needed))} games would show a true difference of ${size(Number(row.difference_sought))}.`
  );
}

function comparisonFindings(section: Section): string[] {
  const [{ strategy, games, effective_games: worth }] = section.matchups;
  const dice =
    worth > 100 * games
      ? `Nearly every deal split evenly for ${strategy}, so the shared dice took out almost all the luck.`
      : `With shared dice, these ${grouped(games)} games were worth ${grouped(worth)} independent ones for ${strategy}'s win rate.`;
  return [dice, ...section.verdicts.map((row) => verdictSentence(row, section))];
}

function advantageFindings({ seats: [first], fairness, confidence, variant }: Section): string[] {
  if (first.edge === null) return [];
  const edge = { value: first.edge, low: Number(first.edge_low), high: Number(first.edge_high) };
  const decimals = percentDecimals([edge]);
  const inPoints = (value: number): string => points(value, decimals);
  const tests = fairness.map(({ by, verdict, p_value }) => {
    const what =
      by === 'seat'
        ? 'the seat'
        : `the order of play${positionKinds(variant).length === 1 ? ', which is also the seat,' : ''}`;
    const p = `(p ${pValue(p_value)})`;
    return verdict === 'unfair'
      ? `T${what.slice(1)} matters ${p}.`
      : `One test of all ${by === 'seat' ? 'seats' : 'places'} together does not show that ${what} matters ${p}.`;
  });
  return [
    `With ${variant.entrants[0].label} in every seat, moving first is worth ${inPoints(edge.value)} points over a fair share of ` +
      `${percent(first.fair_share)} (${plainPercent(confidence)} interval ${span(edge, inPoints)}).`,
    ...tests,
  ];
}

function tournamentFindings({ standings, verdicts, cycles, variant }: Section): string[] {
  const [best] = standings;
  const decided = verdicts.filter(({ verdict }) => verdict === 'stronger');
  const subject = variant.gauntlet ? variant.entrants[0].label : best.strategy;
  const met = verdicts.filter((row) => row.strategy === subject || row.opponent === subject).length;
  const won = decided.filter((row) => row.strategy === subject).length;
  const lost = decided.filter((row) => row.opponent === subject).length;
  const loops = [...new Set(cycles.map(({ cycle }) => cycle))].map((number) => {
    const links = cycles.filter(({ cycle }) => cycle === number);
    return `A cycle, which the ratings hide: ${[...links, links[0]].map(({ strategy }) => strategy).join(' beats ')}.`;
  });
  const rate = percent(standings.find(({ strategy }) => strategy === subject)?.win_rate ?? 0);
  return [
    `${subject} ${variant.gauntlet ? 'has' : 'heads the standings with'} a win rate of ${rate}, against a fair share of ${percent(best.fair_share)}. ` +
      `It is stronger than ${won} of its ${counted(met, 'opponent')}${lost > 0 ? `, and weaker than ${lost}` : ''}.`,
    `${decided.length} of ${counted(verdicts.length, 'pair')} can be told apart, after Holm's correction for their number.`,
    ...loops,
  ];
}

function sprtSentence(stop: StopResult, strategy: string): string {
  const [p0, p1, alpha, beta] = [stop.p0, stop.p1, stop.alpha, stop.beta].map((rate) => plainPercent(Number(rate)));
  const [llr, lower, upper] = [stop.llr, stop.llr_lower, stop.llr_upper].map((value) => Number(value).toFixed(2));
  const evidence = `(log-likelihood ratio ${llr}, bounds ${lower} and ${upper}; error rates ${alpha} and ${beta})`;
  const games = counted(stop.games, 'game');
  if (stop.decision === 'running') return `The SPRT is undecided so far ${evidence}.`;
  if (stop.decision === 'ceiling') return `The SPRT is undecided: the ceiling of ${games} came first ${evidence}.`;
  const [accepted, rejected, name] =
    stop.decision === 'accept-p1' ? [`${p1} or more`, p0, 'H1'] : [`${p0} or less`, p1, 'H0'];
  return (
    `The SPRT accepts ${name} after ${games}: ${strategy}'s win rate is ${accepted}, rather than ${rejected} ${evidence}. ` +
    'Intervals and p-values after such a stop are only approximate.'
  );
}

function stopFindings({ stops, variant }: Section): string[] {
  if (stops.length === 0) return [];
  if (stops[0].rule === 'sprt') return [sprtSentence(stops[0], variant.entrants[0].label)];
  const target = `±${Number((100 * Number(stops[0].precision)).toPrecision(8))} points`;
  const short = stops.filter(({ decision }) => decision !== 'precise');
  const games = counted(
    sumOf(stops, (stop) => stop.games),
    'game',
  );
  if (short.length === 0) return [`The precision of ${target} was reached after ${games}.`];
  const widest = (100 * Math.max(...short.map(({ margin }) => Number(margin)))).toPrecision(2);
  const why = short.some(({ decision }) => decision === 'running') ? 'The run stopped' : 'The ceiling came';
  return [
    `${why} before a stop at the precision of ${target}, in ${counted(short.length, 'matchup')}: the widest interval is ±${widest}.`,
  ];
}

/** What a reader must know before trusting the figures. */
export function warningsOf({ summary, standings, variant }: Section): string[] {
  const warnings: string[] = [];
  const unfinished = sumOf(summary, (row) => row.unfinished);
  if (unfinished > 0) {
    warnings.push(
      `${counted(unfinished, 'game')} reached ${counted(variant.maxCasts, 'cast')} unfinished, and nobody won ${unfinished === 1 ? 'it' : 'them'}.`,
    );
  }
  const faulty = standings
    .filter(({ faults }) => faults > 0)
    .map((row) => `${row.strategy} ${counted(row.faults, 'time')}`);
  if (faulty.length > 0) warnings.push(`Forfeited by a fault: ${listed(faulty, 'and')}.`);
  return warnings;
}

/** Says so if the games asked for were not a whole number of deals. */
export function roundingNote({ games, matchups: [{ seats }], stop }: Variant): string[] {
  const perDeal = gamesPerDeal(seats);
  if (games % perDeal === 0 || (stop !== null && games === LIMITS.games)) return [];
  return [
    `${counted(games, 'game')} rounded up to ${grouped(perDeal * Math.ceil(games / perDeal))}, since a deal is ${perDeal} games.`,
  ];
}

const FINDINGS = { compare: comparisonFindings, advantage: advantageFindings, tournament: tournamentFindings };

/** The conclusions of one variant. */
export function findingsOf(section: Section): string[] {
  return section.summary.length === 0 ? [] : [...FINDINGS[section.variant.command](section), ...stopFindings(section)];
}
