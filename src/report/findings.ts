// What a run found, in plain sentences. Labels are as users gave them: whoever shows these must escape them.

import { counted, grouped, listed } from '../base/text.js';
import { gameOf } from '../games/registry.js';
import { changedRules } from '../games/setup.js';
import { LIMITS, type Variant } from '../plan/plan.js';
import { gamesPerDeal, learnersIn } from '../play/matchup.js';
import type { Verdict } from '../results/rows.js';
import type { Section } from '../results/study.js';
import { positionKinds } from '../results/tests.js';
import { sumOf } from '../stats/sample.js';
import { estimateIn, percent, percentDecimals, plainPercent, pValue, withInterval, withMargin } from './format.js';
import { luckNote } from './luck.js';
import { stopFindings, stopNote } from './stop-findings.js';

export function fixedSeatsNote(sections: readonly Section[]): string[] {
  const fixed = sections.filter(({ variant }) => variant.matchups[0].fixedSeats).length;
  if (fixed === 0) return [];
  const where = fixed < sections.length ? 'Where the seats were fixed, a result' : 'The seats were fixed, so all this';
  return [`${where} includes the worth of the seat.`];
}

/** What must go with a table or a chart that is quoted alone. */
export function caveatsOf(sections: readonly Section[], partial: boolean): string[] {
  const cut = partial ? ['Partial results. The run stopped before it had finished.'] : [];
  return [...cut, ...stopNote(sections), ...fixedSeatsNote(sections)];
}

/** Such as `Ludo, 4 players, default rules`. */
export function setupTitle({ setup, position, playOn }: Pick<Variant, 'setup'> & Partial<Variant>): string {
  const how = `${position === undefined ? '' : `, from ${position}`}${playOn ? ', played on' : ''}`;
  return `${gameOf(setup).title}, ${setup.players} players, ${changedRules(setup).join(' ') || 'default rules'}${how}`;
}

/** Such as `safe-stack against 3 × random`. */
export function entrantsTitle({ command, entrants, matchups, gauntlet }: Variant, withSeats = true): string {
  const labels = entrants.map(({ label }) => label);
  if (command === 'advantage') return `${labels[0]} in every seat`;
  const [{ seats, fixedSeats }] = matchups;
  if (fixedSeats)
    return `${labels.flatMap((label, at) => new Array(seats[at]).fill(label)).join(', ')}, seated in that order`;
  if (command === 'tournament')
    return gauntlet ? `gauntlet of ${labels[0]}` : `round robin of ${labels.length} entrants`;
  return labels
    .map((label, index) =>
      withSeats && matchups[0].seats[index] > 1 ? `${matchups[0].seats[index]} × ${label}` : label,
    )
    .join(' against ');
}

export function gamesIn(sections: readonly Section[]): number {
  return sumOf(sections, ({ summary }) => sumOf(summary, (row) => row.games));
}

/** Each entrant's place in the standings, from 1. */
export function placesIn({ standings }: Section): (strategy: string) => number {
  const places = new Map(standings.map(({ strategy }, index) => [strategy, index + 1]));
  return (strategy) => places.get(strategy) ?? 0;
}

export function rankedVerdicts(section: Section): Verdict[] {
  const place = placesIn(section);
  return section.verdicts.toSorted(
    (a, b) => place(a.strategy) - place(b.strategy) || place(a.opponent) - place(b.opponent),
  );
}

function verdictSentence(row: Verdict, { confidence, verdicts, standings, variant }: Section): string {
  const interval = estimateIn(row, 'difference', 'points');
  const decimals = percentDecimals([interval]);
  const p = verdicts.length > 1 ? `corrected p ${pValue(row.p_adjusted)}` : `p ${pValue(row.p_value)}`;
  const evidence = `(${plainPercent(confidence)} interval ${withInterval(interval)[1]}; ${p})`;
  const unit = standings.some(({ seats }) => seats > 1) ? 'points a seat' : 'points';
  const size = (difference: number): string => `${(100 * difference).toFixed(decimals)} ${unit}`;
  if (row.verdict === 'stronger' && variant.matchups[0].fixedSeats)
    return `From fixed seats, ${row.strategy} wins more than ${row.opponent} by ${size(row.difference)} ${evidence}. That may be the seat alone.`;
  if (row.verdict === 'stronger')
    return `${row.strategy} is stronger than ${row.opponent} by ${size(row.difference)} ${evidence}.`;
  if (row.games_needed === null) {
    return `${row.strategy} and ${row.opponent} played alike: the difference is ${size(row.difference)} ${evidence}.`;
  }
  return (
    `This run cannot tell ${row.strategy} and ${row.opponent} apart: the difference is ${size(row.difference)} ${evidence}. ` +
    `About ${grouped(Number(row.games_needed))} games would show a true difference of ${size(Number(row.difference_sought))}.`
  );
}

function comparisonFindings(section: Section): string[] {
  const [{ strategy, games, effective_games: worth }] = section.matchups;
  const dice =
    worth === null
      ? `Every deal gave ${strategy} the same number of wins, so there is no telling what the shared dice were worth.`
      : `With shared dice, these ${grouped(games)} games were worth ${grouped(worth)} independent ones for ${strategy}'s win rate.`;
  const verdicts = section.verdicts.map((row) => verdictSentence(row, section));
  // With fixed seats no dice are shared.
  if (section.variant.matchups[0].fixedSeats) return [...verdicts, ...fixedSeatsNote([section])];
  return section.variant.luckAdjust ? verdicts : [dice, ...verdicts];
}

function advantageFindings({ seats: [first], fairness, confidence, variant }: Section): string[] {
  if (first.edge === null) return [];
  const [edge, interval] = withInterval(estimateIn(first, 'edge', 'points'));
  const tests = fairness.map(({ by, verdict, p_value, p_adjusted }) => {
    const what =
      by === 'seat'
        ? 'the seat'
        : `the order of play${positionKinds(variant).length === 1 ? ', which is also the seat,' : ''}`;
    const p = `(${p_adjusted === p_value ? '' : 'corrected '}p ${pValue(p_adjusted)})`;
    return verdict === 'unfair'
      ? `T${what.slice(1)} matters ${p}.`
      : `One test of all ${by === 'seat' ? 'seats' : 'places'} together does not show that ${what} matters ${p}.`;
  });
  return [
    `With ${variant.entrants[0].label} in every seat, ${variant.position === undefined ? 'moving first is worth' : 'the seat to move has an edge of'} ${edge} points over a fair share of ` +
      `${percent(first.fair_share)} (${plainPercent(confidence)} interval ${interval}).`,
    ...tests,
  ];
}

function tournamentFindings({ standings, verdicts, cycles, variant, ended }: Section): string[] {
  if (ended < variant.matchups.length) {
    return [
      `Only ${ended} of ${counted(variant.matchups.length, 'matchup')} have ended, so the standings do not yet compare.`,
    ];
  }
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
      `${won ? `It is stronger than ${won}` : 'Head to head, it is not shown to be stronger than any'} of its ${counted(met, 'opponent')}${lost > 0 ? `, and ${won ? '' : 'is '}weaker than ${lost}` : ''}.`,
    `${decided.length} of ${counted(verdicts.length, 'pair')} can be told apart, after Holm's correction for their number.`,
    ...loops,
  ];
}

export function placeFindings({ places, variant }: Section): string[] {
  const [best] = places;
  if (best === undefined || variant.command === 'advantage') return [];
  const mean = withMargin(estimateIn(best, 'mean_place', 'plain')).join(' ');
  const last = withMargin(estimateIn(places[variant.setup.players - 1], 'share', 'percent')).join(' ');
  return [`Played on, ${best.strategy} has the best mean place, ${mean}, and comes last in ${last} of its games.`];
}

/** What a reader must know before trusting the figures. */
export function warningsOf({ summary, standings, places, variant }: Section): string[] {
  const warnings: string[] = [];
  for (const { label } of learnersIn(variant)) {
    warnings.push(
      `${label} was learning, so this run gives no verdict. To measure it, turn that off and take another seed.`,
    );
  }
  const unfinished = sumOf(summary, (row) => row.unfinished);
  if (unfinished > 0) {
    warnings.push(
      `${counted(unfinished, 'game')} reached ${counted(variant.maxCasts, 'cast')} unfinished, and nobody won ${unfinished === 1 ? 'it' : 'them'}.`,
    );
  }
  if (places.some(({ unsettled }) => unsettled > 0)) {
    warnings.push(
      'Some games ran out of casts with places open. No share counts those, and the mean place divides them evenly.',
    );
  }
  const faulty = standings
    .filter(({ faults }) => faults > 0)
    .map((row) => `${row.strategy} ${counted(row.faults, 'time')}`);
  if (faulty.length > 0)
    warnings.push(
      `Forfeited by a fault: ${listed(faulty, 'and')}. The same seed with --on-fault stop shows the first, and its cause.`,
    );
  return warnings;
}

/** Says so if the games asked for were not a whole number of deals. */
export function roundingNote({ games, matchups: [matchup], stop }: Variant): string[] {
  const perDeal = gamesPerDeal(matchup);
  if (games % perDeal === 0 || (stop !== null && games === LIMITS.games)) return [];
  return [
    `${counted(games, 'game')} rounded up to ${grouped(perDeal * Math.ceil(games / perDeal))}, since a deal is ${perDeal} games.`,
  ];
}

function learningFindings({ learning }: Section): string[] {
  return [...new Set(learning.map(({ strategy }) => strategy))].map((strategy) => {
    const own = learning.filter((row) => row.strategy === strategy);
    const [first, last] = [own[0], own[own.length - 1]].map(
      (row) => `${withMargin(estimateIn(row, 'win_rate', 'percent')).join(' ')} of`,
    );
    return `${strategy} won ${first} its first ${counted(own[0].games, 'game')}, and ${last} its last ${own[own.length - 1].games}.`;
  });
}

const FINDINGS = { compare: comparisonFindings, advantage: advantageFindings, tournament: tournamentFindings };

/** The conclusions of one variant. */
export function findingsOf(section: Section): string[] {
  if (section.summary.length === 0) return [];
  if (section.learning.length > 0) return learningFindings(section);
  return [
    FINDINGS[section.variant.command](section),
    placeFindings(section),
    luckNote([section]),
    stopFindings(section),
  ].flat();
}

/** The same with the answer first: an SPRT's decision, then the verdicts from the top of the standings down. */
export function mainFindings(section: Section): string[] {
  const all = new Set(findingsOf(section));
  const verdicts = rankedVerdicts(section).map((row) => verdictSentence(row, section));
  const decision = section.stops[0]?.rule === 'sprt' ? stopFindings(section) : [];
  const [first, ...rest] = [...decision, ...verdicts.filter((text) => all.has(text)), ...all];
  return first === undefined ? [] : [...new Set([first, ...placeFindings(section), ...rest])];
}
