// Sets the variants of a sweep against the first. Their dice are independent, since swept values are in the key.
import type { Variant } from '../plan/plan.js';
import { differenceOf, type Interval, meanOf, shifted } from '../stats/intervals.js';
import { sumOf } from '../stats/sample.js';
import { boundsOf, intervalOf } from './played.js';
import type { Difference, PlaceResult, Rows } from './rows.js';
import { positionKinds } from './tests.js';

/** A measure of one variant. `slot` says which of another variant's it is compared with. */
export interface Headline extends Pick<Difference, 'measure' | 'strategy'> {
  readonly slot: string;
  readonly interval: Interval;
  /** In a luck-adjusted run, the value with its luck left in, and the plain games that it was worth. */
  readonly raw?: number;
  readonly worth?: number;
}

/** Entrants are compared by their place in the list, but whole fields of a round robin have no order. */
export function slotOf({ command, gauntlet, swept, entrants }: Variant, index: number): string {
  const unordered = command === 'tournament' && 'strategies' in swept && !(gauntlet && index === 0);
  return unordered ? entrants[index].label : `entrant ${index + 1}`;
}

function placeHeadlines(last: PlaceResult | undefined, slot: string): Headline[] {
  if (last === undefined) return [];
  const { strategy, share, mean_place: value, mean_place_low: low, mean_place_high: high } = last;
  return [
    { measure: 'mean_place', strategy, slot: `place ${slot}`, interval: { value, low, high } },
    { measure: 'last_place', strategy, slot: `last ${slot}`, interval: intervalOf(share, last) },
  ];
}

export function headlinesOf(
  variant: Variant,
  tables: Pick<Rows, 'standings' | 'seats' | 'summary' | 'places'>,
): Headline[] {
  const ranked = variant.command === 'advantage' ? [] : variant.entrants;
  const ofEntrants = ranked.flatMap(({ label }, index): Headline[] => {
    const standing = tables.standings.find(({ strategy }) => strategy === label);
    if (standing === undefined) return [];
    const rate = intervalOf(standing.win_rate, standing);
    const raw = standing.raw_win_rate ?? undefined;
    const worth = standing.effective_games ?? undefined;
    return [
      { measure: 'win_rate', strategy: label, slot: `rate ${slotOf(variant, index)}`, interval: rate, raw, worth },
      {
        measure: 'skill_edge',
        strategy: label,
        slot: `edge ${slotOf(variant, index)}`,
        interval: shifted(rate, -standing.fair_share),
        raw: raw === undefined ? undefined : raw - standing.fair_share,
        worth,
      },
      ...placeHeadlines(
        tables.places.findLast(({ strategy }) => strategy === label),
        slotOf(variant, index),
      ),
    ];
  });
  const seats = positionKinds(variant).length > 0 ? tables.seats : [];
  const edges = seats.flatMap(({ by, position, edge, edge_low, edge_high }) =>
    by === 'order' && position === 1 && edge !== null
      ? [{ value: edge, low: Number(edge_low), high: Number(edge_high) }]
      : [],
  );
  const adjusted = seats.filter((row) => row.by === 'order' && row.position === 1 && row.raw_edge != null);
  const beside = adjusted.length > 0 && {
    raw: sumOf(adjusted, (row) => Number(row.raw_edge)) / adjusted.length,
    worth: Math.round(adjusted.length ** 2 / sumOf(adjusted, (row) => 1 / Number(row.effective_games))),
  };
  const ofGames = (['mean_casts', 'mean_turns', 'mean_captures', 'share_choice'] as const).map((measure) => {
    const parts = tables.summary.map((row) => ({
      value: row[measure],
      low: Number(row[`${measure}_low`]),
      high: Number(row[`${measure}_high`]),
    }));
    return [measure, parts, false] as const;
  });
  const shared = [['first_mover_edge', edges, beside] as const, ...ofGames].flatMap(
    ([measure, parts, more]): Headline[] =>
      parts.length > 0 ? [{ measure, strategy: null, slot: measure, interval: meanOf(parts), ...more }] : [],
  );
  return [...ofEntrants, ...shared];
}

export function differenceRows(headlines: readonly Headline[], first: readonly Headline[]): Difference[] {
  const adjusted = headlines.some(({ raw }) => raw !== undefined);
  return headlines.map(({ measure, strategy, slot, interval, raw, worth }) => {
    const baseline = headlines === first ? undefined : first.find((headline) => headline.slot === slot);
    const difference = baseline && differenceOf(interval, baseline.interval);
    return {
      measure,
      strategy,
      value: interval.value,
      ...boundsOf(interval),
      difference: difference?.value ?? null,
      difference_low: difference?.low ?? null,
      difference_high: difference?.high ?? null,
      ...(adjusted && {
        effective_games: worth ?? null,
        raw_value: raw ?? null,
        raw_difference: raw === undefined || baseline?.raw === undefined ? null : raw - baseline.raw,
      }),
    };
  });
}
