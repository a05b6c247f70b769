// The places of games that were played on, as the terminal and the page both give them.

import { intervalOf } from '../results/played.js';
import type { PlaceResult } from '../results/rows.js';
import type { Section } from '../results/study.js';
import type { Interval } from '../stats/intervals.js';
import { levelOf, ordinal, percent, plusOrMinus } from './format.js';

export function meanPlaceOf(row: PlaceResult): Interval {
  return { value: row.mean_place, low: row.mean_place_low, high: row.mean_place_high };
}

function shareCell(row: PlaceResult): string {
  const { margin, decimals } = plusOrMinus(intervalOf(row.share, row), true);
  return `${percent(row.share, decimals)} ${margin}`;
}

export function meanPlaceCell(row: PlaceResult): string {
  const { margin, decimals } = plusOrMinus(meanPlaceOf(row), false);
  return `${row.mean_place.toFixed(decimals)} ${margin}`;
}

/** A row for each strategy. One that holds every seat takes every place alike, so there it is empty. */
export function placesTable(section: Section): { headings: string[]; rows: string[][] } {
  const { places, variant } = section;
  const firsts = variant.command === 'advantage' ? [] : places.filter(({ place }) => place === 1);
  const names = Array.from({ length: variant.setup.players }, (_, index) => ordinal(index + 1));
  return {
    headings: [`share of each place, ± its ${levelOf([section])}`, ...names, 'mean place'],
    rows: firsts.map((first) => [
      first.strategy,
      ...places.filter(({ strategy }) => strategy === first.strategy).map(shareCell),
      meanPlaceCell(first),
    ]),
  };
}

export function placeFindings({ places, variant }: Section): string[] {
  const [best] = places;
  if (best === undefined || variant.command === 'advantage') return [];
  const last = places[variant.setup.players - 1];
  return [
    `Played on, ${best.strategy} has the best mean place, ${meanPlaceCell(best)}, and comes last in ${shareCell(last)} of its games.`,
  ];
}
