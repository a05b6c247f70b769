import { byCodeUnit } from '../base/text.js';
import type { Patterns } from '../play/tally.js';

/** One pattern of wins and how many deals gave it. With luck taken out, the wins are not whole. */
export interface Outcome {
  readonly wins: readonly number[];
  readonly deals: number;
}

/** A quantity measured once a deal. `spread` is the sum of its squared deviations from the mean. */
export interface Sample {
  readonly deals: number;
  readonly sum: number;
  readonly spread: number;
  /** The games of prior noise that its interval adds; 1 by default. */
  readonly prior?: number;
}

/** There are a few hundred patterns, and a large run has millions of outcomes, which share them. */
const parsed = new Map<string, readonly number[]>();

function winsOf(pattern: string): readonly number[] {
  const wins = parsed.get(pattern) ?? pattern.split(',').map(Number);
  parsed.set(pattern, wins);
  return wins;
}

/** Sorted, so that sums of floats do not depend on the order in which batches arrived. */
export function outcomesOf(patterns: Patterns): Outcome[] {
  return Object.keys(patterns)
    .sort(byCodeUnit)
    .map((pattern) => ({ wins: winsOf(pattern), deals: patterns[pattern] }));
}

export function sumOf<Item>(items: readonly Item[], value: (item: Item, index: number) => number): number {
  return items.reduce((sum, item, index) => sum + value(item, index), 0);
}

export function sampleOf(outcomes: readonly Outcome[], measure: (wins: readonly number[]) => number): Sample {
  const deals = sumOf(outcomes, (outcome) => outcome.deals);
  const sum = sumOf(outcomes, (outcome) => outcome.deals * measure(outcome.wins));
  const spread = sumOf(outcomes, (outcome) => outcome.deals * (measure(outcome.wins) - sum / deals) ** 2);
  return { deals, sum, spread };
}
