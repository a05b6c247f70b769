// Sets the variants of a sweep against the first. Their dice are independent, since swept values are in the key.
import type { Variant } from '../plan/plan.js';
import { differenceOf, type Interval, meanOf, shifted } from '../stats/intervals.js';
import { sumOf } from '../stats/sample.js';
import { boundsOf } from './played.js';
import type { Difference, Rows } from './rows.js';
import { positionKinds } from './tests.js';

type Tables = Pick<Rows, 'standings' | 'seats' | 'summary' | 'places'>;

const GAME_MEASURES = ['mean_casts', 'mean_turns', 'mean_captures', 'share_choice'] as const;

/** A measure of one variant. `slot` says which of another variant's it is compared with. */
export interface Headline extends Pick<Difference, 'measure' | 'strategy'> {
  readonly slot?: string;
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

/** A row's `key`, whose interval is `key_low` to `key_high` or, if it has none of its own, the row's. */
export function intervalIn<Row extends object>(row: Row, key: keyof Row & string): Interval {
  const cells = row as Record<string, number | undefined>;
  const end = (side: string): number => Number(cells[`${key}_${side}`] ?? cells[`ci_${side}`] ?? row[key]);
  return { value: Number(row[key]), low: end('low'), high: end('high') };
}

function entrantHeadlines({ standings, places }: Tables, strategy: string, slot: string): Headline[] {
  const standing = standings.find((row) => row.strategy === strategy);
  if (standing === undefined) return [];
  const rate = (measure: Headline['measure'], less: number): Headline => {
    const raw = standing.raw_win_rate == null ? undefined : standing.raw_win_rate - less;
    const interval = shifted(intervalIn(standing, 'win_rate'), -less);
    return { measure, strategy, slot, interval, raw, worth: standing.effective_games ?? undefined };
  };
  const headlines = [rate('win_rate', 0), rate('skill_edge', standing.fair_share)];
  const last = places.findLast((row) => row.strategy === strategy);
  if (last === undefined) return headlines;
  const mean: Headline = { measure: 'mean_place', strategy, slot, interval: intervalIn(last, 'mean_place') };
  return [...headlines, mean, { measure: 'last_place', strategy, slot, interval: intervalIn(last, 'share') }];
}

export function headlinesOf(variant: Variant, tables: Tables): Headline[] {
  const ranked = variant.command === 'advantage' ? [] : variant.entrants;
  const mean = (measure: Headline['measure'], parts: Interval[]): Headline[] =>
    parts.length > 0 ? [{ measure, strategy: null, interval: meanOf(parts) }] : [];
  const seats = positionKinds(variant).length > 0 ? tables.seats : [];
  const firsts = seats.filter((row) => row.by === 'order' && row.position === 1 && row.edge !== null);
  const edges = firsts.map((row) => intervalIn(row, 'edge'));
  const adjusted = firsts.filter((row) => row.raw_edge != null);
  const beside = adjusted.length > 0 && {
    raw: sumOf(adjusted, (row) => Number(row.raw_edge)) / adjusted.length,
    worth: Math.round(adjusted.length ** 2 / sumOf(adjusted, (row) => 1 / Number(row.effective_games))),
  };
  const ofGames = (measure: Headline['measure']): Interval[] => tables.summary.map((row) => intervalIn(row, measure));
  return [
    ...ranked.flatMap(({ label }, index) => entrantHeadlines(tables, label, slotOf(variant, index))),
    ...mean('first_mover_edge', edges).map((headline) => ({ ...headline, ...beside })),
    ...GAME_MEASURES.flatMap((measure) => mean(measure, ofGames(measure))),
  ];
}

export function differenceRows(headlines: readonly Headline[], first: readonly Headline[]): Difference[] {
  const adjusted = headlines.some(({ raw }) => raw !== undefined);
  return headlines.map(({ measure, strategy, slot, interval, raw, worth }) => {
    const baseline = headlines === first ? undefined : first.find((it) => it.measure === measure && it.slot === slot);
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
