// Totals are whole numbers that add, so batches of any size merge in any order to the same result.
import type { LuckTally } from './judge/luck-tally.js';

/** How often each value occurred. */
export type Counts = Record<string, number>;

/** How many deals gave each pattern of wins, written like `2,0,1,1`. */
export type Patterns = Counts;

/** Sums over deals of one measure. The larger ones can pass 2^53, so they are decimal strings. */
export interface Moments {
  sum: number;
  squares: string;
  /** The sum of its products with the deal's casts, for the variance of a share of casts. */
  products: string;
}

export interface PlaceTally {
  /** For each entrant, the deals by how often it took each place. */
  patterns: Patterns[];
  /** For each entrant, the deals by twice the sum of its places, which is a whole number even where they are shared. */
  sums: Counts[];
  /** The games that ran out of casts with a place still open. */
  unsettled: number;
}

export interface Tally {
  deals: number;
  /** Wins by entrant, by place in the order of play, and by seat. */
  wins: Patterns;
  byOrder: Patterns;
  bySeat: Patterns;
  /** For each entrant, its own wins by place and by seat. */
  entrantByOrder: Patterns[];
  entrantBySeat: Patterns[];
  /** For each entrant, the faults that it forfeited by. */
  faults: number[];
  measures: Record<string, Moments>;
  /** How many games had each length. */
  casts: Counts;
  turns: Counts;
  /** With fixed seats: how many games each seat started. */
  starts?: Counts;
  /** Where games are played on. */
  places?: PlaceTally;
  /** Only in a luck-adjusted run, once it has a deal. */
  luck?: LuckTally;
  /** Where an entrant learns: `wins` again, for each period of deals by its number. */
  periods?: Record<string, Patterns>;
}

/** The measures' names, in the order of `Count`. One named by `endingMeasure` follows for each ending. */
export const MEASURES = [
  'casts',
  'turns',
  'captures',
  'lostCasts',
  'forcedCasts',
  'choiceCasts',
  'choices',
  'options',
  'leadChanges',
  'comebacks',
  'decisiveCasts',
] as const;

/** Only a run with --leads has this measure, and only if it began in version 1.2.0 or later. */
export const DECISIVE = 'decisiveCasts';

export const FORFEIT = 'forfeit';

export function countOne(counts: Counts, value: string | number): void {
  counts[value] = (counts[value] ?? 0) + 1;
}

export function endingMeasure(ending: string): string {
  return `ended:${ending}`;
}

export function emptyTally(entrants: number): Tally {
  const each = (): Patterns[] => Array.from({ length: entrants }, () => ({}));
  return {
    deals: 0,
    wins: {},
    byOrder: {},
    bySeat: {},
    entrantByOrder: each(),
    entrantBySeat: each(),
    faults: new Array(entrants).fill(0),
    measures: {},
    casts: {},
    turns: {},
  };
}

/** Adds number by number, and takes over what only the second has. */
function added(total: unknown, more: unknown): unknown {
  if (total === undefined) return structuredClone(more);
  if (typeof more === 'number') return (total as number) + more;
  if (typeof more === 'string') return `${BigInt(total as string) + BigInt(more)}`;
  const [parts, others] = [total, more] as Record<string, unknown>[];
  for (const name in others) parts[name] = added(parts[name], others[name]);
  return total;
}

export function addTally(total: Tally, more: Tally): void {
  const wasNotCounted = total.deals > 0 && !(DECISIVE in total.measures);
  added(total, more);
  if (wasNotCounted) delete total.measures[DECISIVE];
}
