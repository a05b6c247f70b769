// The tables of what the games were like.
import { grouped } from '../../base/text.js';
import type { Summary } from '../../results/rows.js';
import type { Section } from '../../results/study.js';
import { endingColumn, endingsOf } from '../../results/summary.js';
import { CSV_FILES } from '../../store/csv.js';
import { placesIn } from '../findings.js';
import { percent } from '../format.js';
import { variantName } from '../sweep-series.js';
import { columnsOver, type Table } from './table.js';

const LONGEST_MATCHUP = 72;
const DECISIVE = 'can be played to more than one position';

/** Names a matchup by who met in it. Where that is too long, a tournament's go by their places in the standings. */
export function matchupNamer(section: Section, longest = LONGEST_MATCHUP): (matchup: number) => string {
  const { matchups, variant } = section;
  const place = placesIn(section);
  const long = variant.entrants.some(({ label }) => label.length * variant.setup.players > longest);
  const numbered = long && variant.command === 'tournament' && Object.keys(variant.swept).length === 0;
  const names = new Map<number, string>();
  for (const { matchup, strategy } of matchups) {
    const before = names.has(matchup) ? `${names.get(matchup)} v ` : numbered ? `${matchup}: ` : '';
    names.set(matchup, before + (numbered ? place(strategy) : strategy));
  }
  return (matchup) => names.get(matchup) ?? '';
}

/** The summaries of an experiment, each under the name of its variant, its matchup or both. */
export function namedSummaries(sections: readonly Section[], longest?: number): (Summary & { name: string })[] {
  return sections.flatMap((section) => {
    const matchup = matchupNamer(section, longest);
    const variant = sections.length > 1 ? [variantName(section.variant)] : [];
    const several = sections.length === 1 || section.variant.matchups.length > 1;
    return section.summary.map((row) => ({
      ...row,
      name: [...variant, ...(several ? [matchup(row.matchup)] : [])].join(': '),
    }));
  });
}

export function endingsAmong(sections: readonly Section[]): string[] {
  return [...new Set(sections.flatMap(({ variant }) => endingsOf(variant)))];
}

export const inWords = (ending: string): string => ending.replaceAll('-', ' ');

const share = (value: unknown): string | undefined => (typeof value === 'number' ? percent(value, 0) : undefined);

export function gamesTable(sections: readonly Section[], longest?: number): Table {
  const { names, figures } = columnsOver(namedSummaries(sections, longest));
  const endings = endingsAmong(sections);
  const columns = [
    names(sections.length > 1 ? 'variant' : 'matchup', (row) => row.name),
    figures('games', (row) => grouped(row.games), { omit: ['terminal'] }),
    figures('casts ± sd', (row) => `${row.mean_casts.toFixed(1)} ± ${row.sd_casts.toFixed(1)}`),
    figures('5%/50%/95%', (row) => `${row.p5_casts}/${row.median_casts}/${row.p95_casts}`),
    figures('turns ± sd', (row) => `${row.mean_turns.toFixed(1)} ± ${row.sd_turns.toFixed(1)}`),
    figures('captures', (row) => row.mean_captures.toFixed(2)),
    figures('no/one/more moves', (row) => [row.share_lost, row.share_forced, row.share_choice].map(share).join('/')),
    figures('decisive', (row) => share(row.share_decisive)),
    figures('options', (row) => row.mean_options?.toFixed(2)),
    ...(endings.length > 1 ? endings : []).map((ending) =>
      figures(inWords(ending), (row) => share(row[endingColumn(ending)]), { omit: ['page'] }),
    ),
    figures('lead changes', (row) => row.mean_lead_changes?.toFixed(2)),
    figures('comebacks', (row) => share(row.share_comebacks)),
  ];
  const decisive = sections.some(({ variant }) => variant.leads) ? ` A decisive cast ${DECISIVE}.` : '';
  const note = `Means a game, and percentiles of its casts. Options are the legal moves where there was more than one.${decisive}`;
  return { name: 'measures', title: 'A game in figures', columns, note, file: CSV_FILES.summary };
}

/** The same for one matchup, as a line a measure. */
export function gameLines({ variant }: Section, row: Summary): [measure: string, text: string][] {
  const length = (unit: 'casts' | 'turns'): string =>
    `mean ${row[`mean_${unit}`].toFixed(1)}, standard deviation ${row[`sd_${unit}`].toFixed(1)}, median ${row[`median_${unit}`]}, ` +
    `5th to 95th percentile ${row[`p5_${unit}`]} to ${row[`p95_${unit}`]}`;
  const [lost, forced, choice] = [row.share_lost, row.share_forced, row.share_choice].map((part) => percent(part, 1));
  const options = row.mean_options === null ? '' : ` (${row.mean_options.toFixed(2)} on average)`;
  const endings = endingsOf(variant).map((it) => `${percent(Number(row[endingColumn(it)]), 1)} ${inWords(it)}`);
  const leads = `changes ${row.mean_lead_changes?.toFixed(2)} times a game; ${percent(row.share_comebacks ?? 0, 1)} of winners were behind at half time`;
  const lines = {
    'casts a game': length('casts'),
    'turns a game': length('turns'),
    captures: `${row.mean_captures.toFixed(2)} a game`,
    casts: `${lost} lost, ${forced} forced, ${choice} with more than one legal move${options}`,
    decisive: row.share_decisive === null ? '' : `${percent(row.share_decisive, 1)} of casts ${DECISIVE}`,
    endings: endings.join(', '),
    'the lead': row.mean_lead_changes === null ? '' : leads,
  };
  return Object.entries(lines).filter(([, text]) => text !== '');
}
