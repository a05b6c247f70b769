// Plays some deals of a matchup again, and adds up what each entrant's choices cost it.
import type { MistakeKind } from '../../search/mistake-kinds.js';
import type { Fault } from '../fault.js';
import type { Matchup } from '../matchup.js';
import type { Table } from '../table.js';
import { transcribe } from '../transcript.js';
import { castsOf, isJudged, Judge, type JudgeOptions } from './judge.js';

export interface ReviewBatch {
  readonly matchup: Matchup;
  readonly firstDeal: number;
  readonly deals: number;
  readonly judge: JudgeOptions;
  /** The labels of the entrants to judge. */
  readonly labels: readonly string[];
}

/** Sums over deals of the chance lost in each, and of its square. */
export interface Losses {
  mistakes: number;
  sum: number;
  squares: number;
}

export interface CostlyChoice {
  readonly game: number;
  readonly move: number;
  readonly seat: number;
  readonly position: string;
  readonly dice: readonly number[];
  readonly kind: MistakeKind;
  readonly played: readonly string[];
  readonly better: readonly string[];
  readonly chance: number;
  readonly cost: number;
}

export interface EntrantReview {
  choices: number;
  readonly losses: Map<MistakeKind | 'all', Losses>;
  worst: CostlyChoice[];
}

export interface ReviewTally {
  deals: number;
  evaluations: number;
  /** By label. */
  readonly entrants: Map<string, EntrantReview>;
  fault?: Fault;
}

/** How many of each entrant's worst choices are kept, beside the worst of each kind. */
export const MOST_WORST = 10;

export function emptyReview(labels: readonly string[]): ReviewTally {
  const entrants = new Map(labels.map((label) => [label, { choices: 0, losses: new Map(), worst: [] }]));
  return { deals: 0, evaluations: 0, entrants };
}

function addLosses({ losses }: EntrantReview, kind: MistakeKind | 'all', more: Losses): void {
  const { mistakes, sum, squares } = losses.get(kind) ?? { mistakes: 0, sum: 0, squares: 0 };
  losses.set(kind, { mistakes: mistakes + more.mistakes, sum: sum + more.sum, squares: squares + more.squares });
}

function keepWorst(review: EntrantReview, more: readonly CostlyChoice[]): void {
  const all = [...review.worst, ...more].sort((a, b) => b.cost - a.cost);
  review.worst = all.filter((choice, at) => at < MOST_WORST || choice === all.find(({ kind }) => kind === choice.kind));
}

export function addReview(total: ReviewTally, more: ReviewTally): void {
  total.deals += more.deals;
  total.evaluations += more.evaluations;
  for (const [label, { choices, losses, worst }] of more.entrants) {
    const review = total.entrants.get(label) as EntrantReview;
    review.choices += choices;
    for (const [kind, sums] of losses) addLosses(review, kind, sums);
    keepWorst(review, worst);
  }
}

/** The deal is the unit of sampling, so its mistakes are added up before they are squared. */
function addDeal(review: EntrantReview, mistakes: readonly CostlyChoice[]): void {
  for (const kind of ['all' as const, ...new Set(mistakes.map((mistake) => mistake.kind))]) {
    const alike = mistakes.filter((mistake) => kind === 'all' || mistake.kind === kind);
    const sum = alike.reduce((lost, { cost }) => lost + cost, 0);
    addLosses(review, kind, { mistakes: alike.length, sum, squares: sum * sum });
  }
  keepWorst(review, mistakes);
}

/** A judge has large tables, so a table keeps its own from batch to batch. */
const judges = new WeakMap<Table, Judge>();

function judgeFor(table: Table, options: JudgeOptions): Judge {
  const kept = judges.get(table);
  const judge =
    kept && JSON.stringify(kept.options) === JSON.stringify(options) ? kept : new Judge(table.matchup.setup, options);
  judges.set(table, judge);
  judge.evaluations = 0;
  return judge;
}

export function reviewBatch(table: Table, { firstDeal, deals, judge: options, labels }: ReviewBatch): ReviewTally {
  const judge = judgeFor(table, options);
  const tally = emptyReview(labels);
  for (let deal = firstDeal; deal < firstDeal + deals; deal++) {
    const found = new Map(labels.map((label) => [label, [] as CostlyChoice[]]));
    for (let game = deal * table.gamesPerDeal + 1; game <= (deal + 1) * table.gamesPerDeal; game++) {
      const { moves, seating, fault } = transcribe(table, game);
      if (fault !== undefined) return { ...tally, fault };
      for (const cast of castsOf(table.matchup.setup, moves)) {
        const [{ player, position, dice }] = cast.steps;
        const review = tally.entrants.get(seating[player]);
        if (review === undefined || !isJudged(cast)) continue;
        review.choices++;
        const mistake = judge.mistakeIn(cast);
        if (mistake === undefined) continue;
        const { kind, chance, cost } = mistake;
        const [played, better] = [mistake.played.names, mistake.better.names];
        const choice = { game, move: cast.number, seat: player, position, dice, kind, played, better, chance, cost };
        found.get(seating[player])?.push(choice);
      }
    }
    for (const [label, review] of tally.entrants) addDeal(review, found.get(label) ?? []);
    tally.deals++;
  }
  return { ...tally, evaluations: judge.evaluations };
}
