// What a sweep found, in plain sentences. Labels are as users gave them: whoever shows these must escape them.
import { counted, grouped, listed } from '../base/text.js';
import type { StopResult } from '../results/rows.js';
import type { Section } from '../results/study.js';
import { sumOf } from '../stats/sample.js';
import { entrantsTitle, fixedSeatsNote, roundingNote, warningsOf } from './findings.js';
import { levelOf, someOf, withInterval, written } from './format.js';
import { luckNote } from './luck.js';
import { MEASURES, type MeasureName } from './measures.js';
import { bestValues } from './sweep-best.js';
import { type Experiment, MOST_ENTRANTS, type Series, sharedLabel, slotsOf, variantName } from './sweep-series.js';

const LONGEST_REPEATED = 20;
const MOST_WARNINGS = 10;

/** The measures that get a sentence: what each is called, and the words for more and for less of it. */
const WORDS: Partial<Record<MeasureName, readonly [subject: string, more: string, less: string]>> = {
  win_rate: ['win rate', 'higher', 'lower'],
  skill_edge: ['edge over a fair share', 'higher', 'lower'],
  mean_place: ['mean place', 'worse', 'better'],
  first_mover_edge: ["The first mover's edge", 'higher', 'lower'],
  mean_casts: ['The mean game', 'longer', 'shorter'],
};

/** A variant's difference from the first of its sweep. */
interface Change {
  readonly name: string;
  readonly by: number;
  readonly text: string;
  readonly clear: boolean;
}

/** Names every clear change of a measure, largest first, or says that there is none. */
export function changeSentences(subject: string, measure: MeasureName, changes: readonly Change[]): string {
  const [, more, less] = WORDS[measure] ?? [];
  const clear = changes.filter((change) => change.clear).sort((a, b) => Math.abs(b.by) - Math.abs(a.by));
  const side = (word: string | undefined, sign: number): string[] => {
    const named = clear
      .filter(({ by }) => Math.sign(by) === sign)
      .map(({ name, text }, index) => `${name} (${text}${index === 0 ? ` ${MEASURES[measure].counts}` : ''})`);
    return named.length === 0 ? [] : [`${word} with ${someOf(named)}`];
  };
  const sides = [...side(more, 1), ...side(less, -1)];
  if (sides.length === 0) {
    const where =
      changes.length <= 2 ? listed(changes.map(({ name }) => name)) : `any of the ${grouped(changes.length)} changes`;
    return `${subject} is not clearly ${more} or ${less} with ${where}.`;
  }
  const rest = changes.filter((change) => !change.clear);
  const which = rest.length === 1 ? `${rest[0].name} makes` : `the other ${grouped(rest.length)} make`;
  return `${subject} is ${sides.join('. It is ')}${rest.length > 0 ? `; ${which} no clear difference` : ''}.`;
}

export const SWEPT_STRATEGY = "each variant's strategy";

/** Whose games a sweep's figures are of. */
export function playedBy(sections: readonly Section[]): string {
  const [{ variant }] = sections;
  const labels = variant.entrants.map((_, at) =>
    sharedLabel(sections.map((section) => section.variant.entrants[at]?.label ?? '')),
  );
  if (variant.command !== 'tournament') labels[0] ??= SWEPT_STRATEGY;
  if (labels.includes(undefined) || sections.some((section) => section.variant.entrants.length > labels.length))
    return "each variant's entrants";
  const entrants = variant.entrants.map((entrant, at) => ({ ...entrant, label: String(labels[at]) }));
  return entrantsTitle({ ...variant, entrants }, false);
}

function seriesSentences(series: Series, sections: readonly Section[], opens: boolean): string {
  const { measure, owner, points, decimals } = series;
  const [what] = WORDS[measure] ?? [];
  const [{ estimate, variant }] = points;
  const subject = owner === undefined ? `${what}, with ${playedBy(sections)},` : `${owner}'s ${what}`;
  const unit = measure === 'win_rate' || measure === 'mean_place' ? '' : ` ${MEASURES[measure].counts}`;
  const repeated = !opens && variant === sections[0].variant && variantName(variant).length > LONGEST_REPEATED;
  const place = repeated ? 'in the first variant' : `with ${variantName(variant)}`;
  const [value, interval] = withInterval(estimate, decimals);
  const first = `${subject} is ${value}${unit} ${place} (${levelOf(sections)} ${interval}).`;
  const changes = points.flatMap(({ variant, difference: by, clear }) =>
    by ? [{ name: variantName(variant), by: by.value, text: written(by.value, by.unit, decimals), clear }] : [],
  );
  return changes.length === 0 ? first : `${first} ${changeSentences('It', measure, changes)}`;
}

export function sweepFindings({ sections, series }: Experiment): string[] {
  const main = series.filter((it) => it.main);
  return [...bestValues(sections), ...main.map((it, index) => seriesSentences(it, sections, index === 0))];
}

/** What `clear` means. A study says it once, however many sweeps it has. */
export function clearCaveat(experiments: readonly Experiment[]): string[] {
  return sumOf(experiments, ({ sections }) => sections.length - 1) > 1
    ? [
        "A difference is named, or called clear, only if it stands after Holm's correction for the number of differences of its measure in the study. Each interval holds on its own, so a few may leave out zero by chance.",
      ]
    : [];
}

/** What else a reader should know of how a sweep was played. */
export function sweepNotes(sections: readonly Section[]): string[] {
  const unplayed = sections.filter(({ summary }) => summary.length === 0).length;
  const ended = (how: StopResult['decision']): number =>
    sumOf(sections, ({ stops }) => stops.filter(({ decision }) => decision === how).length);
  return [
    unplayed > 0 && `No games have been played yet in ${counted(unplayed, 'variant')}.`,
    ...new Set(sections.flatMap(({ variant }) => roundingNote(variant))),
    ...fixedSeatsNote(sections),
    ...luckNote(sections),
    ended('ceiling') > 0 &&
      `The ceiling came before the stop in ${counted(ended('ceiling'), 'matchup')}; see stops.csv.`,
    sections.some(({ stops }) => stops[0]?.rule === 'sprt') &&
      `The SPRT accepts H1 in ${counted(ended('accept-p1'), 'variant')} and H0 in ${grouped(ended('accept-p0'))}. Intervals after such a stop are only approximate.`,
    slotsOf(sections).length > MOST_ENTRANTS &&
      `The first ${MOST_ENTRANTS} entrants are shown here, and all in differences.csv.`,
  ].filter((text) => text !== false);
}

/** The warnings of several variants, each under its name. */
export function warningsAmong(sections: readonly Section[], nameOf = variantName): string[] {
  const all = sections.flatMap((section) =>
    warningsOf(section).map((text) => (sections.length > 1 ? `${nameOf(section.variant)}: ${text}` : text)),
  );
  const rest = all.length - MOST_WARNINGS;
  return rest > 0 ? [...all.slice(0, MOST_WARNINGS), `${counted(rest, 'more warning')}; see summary.csv.`] : all;
}
