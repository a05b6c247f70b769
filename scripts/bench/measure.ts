// Measures a row in rounds, and says no more of it than their spread supports.
import { grouped } from '#internal/base/text.js';

/** Makes one measurement. */
export type Side = () => number | Promise<number>;

export interface Row {
  /** Words joined by `/`. The command line picks rows by any of them. */
  readonly name: string;
  readonly work: string;
  readonly unit: string;
  readonly own: Side;
  /** With it, the row's figure is `own` over `other`. */
  readonly other?: Side;
  readonly atLeast?: number;
  readonly atMost?: number;
  /** What the figure cannot truly pass, as 2 for two threads. */
  readonly ceiling?: number;
  /** A `slow` row runs only when it is named, and an `old` one only with `--against`. */
  readonly kind?: 'slow' | 'old';
}

export interface Round {
  readonly own: number;
  readonly other: number;
}

const endings: (() => Promise<void>)[] = [];

/** Has something that a side started ended with its row. */
export function afterRow(end: () => Promise<void>): void {
  endings.push(end);
}

/** The sides take turns to go first, so that a machine that drifts favours neither. */
export async function measure({ own, other = () => 1 }: Row, count: number): Promise<Round[]> {
  const rounds: Round[] = [];
  try {
    while (rounds.length < count) {
      rounds.push(
        rounds.length % 2 ? { other: await other(), own: await own() } : { own: await own(), other: await other() },
      );
    }
  } finally {
    for (const end of endings.splice(0).reverse()) await end();
  }
  return rounds;
}

/** A spread whose ends are further apart than this gives no result. */
const WIDEST = 1.3;

function medianOf(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** The sign test's interval: it holds the true median 90% of the time or more. Fewer than five rounds have none. */
export function spreadOf(figures: readonly number[]): [low: number, high: number] | undefined {
  const sorted = figures.toSorted((a, b) => a - b);
  const { length } = sorted;
  let rank = 0;
  for (let term = 0.5 ** length, tail = term; tail <= 0.05; tail += term) term *= (length - rank) / ++rank;
  return rank === 0 ? undefined : [sorted[rank - 1], sorted[length - rank]];
}

function written(figure: number, digits = 3): string {
  if (figure > 0 && figure < 0.1) return `1/${written(1 / figure, digits)}`;
  const rounded = Number(figure.toPrecision(digits));
  return rounded >= 100 ? grouped(rounded) : figure.toFixed(figure < 10 ? 2 : 0);
}

function targetOf({ atLeast, atMost }: Row, spread: readonly [number, number] | undefined): string {
  const target = atLeast ?? atMost;
  if (target === undefined) return '';
  const met = spread?.filter((end) => (atLeast === undefined ? end <= target : end >= target)).length ?? 1;
  return `at ${atLeast === undefined ? 'most' : 'least'} ${written(target)}: ${['missed', 'undecided', 'met'][met]}`;
}

export const HEADING = '| work | measured | result | spread | target |\n| --- | --- | --- | --- | --- |';

export function lineOf(row: Row, rounds: readonly Round[]): string {
  const figures = rounds.map(({ own, other }) => own / other);
  const median = medianOf(figures);
  const possible = median <= (row.ceiling ?? Number.POSITIVE_INFINITY);
  const spread = spreadOf(figures);
  const steady = spread !== undefined && possible && spread[1] <= WIDEST * spread[0];
  const [own, other] = (['own', 'other'] as const).map((side) => written(medianOf(rounds.map((it) => it[side]))));
  const cells = [
    row.work,
    steady && row.other ? `${own} against ${other} ${row.unit}` : row.unit,
    steady ? written(median) : spread ? 'too noisy' : 'too few rounds',
    (spread ?? [Math.min(...figures), Math.max(...figures)]).map((end) => written(end)).join(' to '),
    targetOf(row, possible ? spread : undefined),
  ];
  return `| ${cells.join(' | ')} |`;
}
