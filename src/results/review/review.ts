// The totals of a review become rows.
import { commandLine, pathWord } from '../../base/shell.js';
import type { Plan, Variant } from '../../plan/plan.js';
import type { JudgeOptions } from '../../play/judge/judge.js';
import { type EntrantReview, MOST_WORST, type ReviewTally } from '../../play/judge/review.js';
import { gamesPerDeal, type Matchup } from '../../play/matchup.js';
import { MISTAKE_KINDS, type MistakeKind } from '../../search/mistake-kinds.js';
import { sumOf } from '../../stats/sample.js';
import { stratifiedMean } from '../../stats/stratified-mean.js';
import { zFor } from '../../stats/tails.js';
import { contextOf } from '../context.js';
import { boundsOf } from '../played.js';
import type { Loss, MistakeResult, Review, StrategyReview, WorstChoice } from './rows.js';

export interface ReviewedMatchup {
  readonly variant: Variant;
  readonly matchup: Matchup;
  readonly tally: ReviewTally;
}

/** The review of one entrant in one variant. */
export interface ReviewSection {
  readonly variant: Variant;
  readonly confidence: number;
  readonly total: StrategyReview;
  /** Largest first, as are the worst. */
  readonly mistakes: readonly MistakeResult[];
  readonly worst: readonly WorstChoice[];
  /** The worst choice of the kind that costs most, if it made any mistake. */
  readonly typical?: WorstChoice;
}

export interface RunReview {
  readonly plan: Plan;
  readonly partial: boolean;
  readonly judge: JudgeOptions;
  /** The games that were judged, and those that the run has of the same matchups. */
  readonly games: number;
  readonly played: number;
  readonly sections: readonly ReviewSection[];
}

const reviewOf = ({ tally }: ReviewedMatchup, label: string): EntrantReview =>
  tally.entrants.get(label) as EntrantReview;

/** Matchups are weighted equally, as in the standings. */
function lossOf(strategy: string, matchups: readonly ReviewedMatchup[], kind: MistakeKind | 'all', z: number): Loss {
  const parts = matchups.map((reviewed) => {
    const { seats, entrants } = reviewed.matchup;
    const { deals } = reviewed.tally;
    const { mistakes = 0, sum = 0, squares = 0 } = reviewOf(reviewed, strategy).losses.get(kind) ?? {};
    const held = seats[entrants.findIndex(({ label }) => label === strategy)];
    const spread = Math.max(0, squares - (sum * sum) / deals);
    const perDeal = gamesPerDeal(reviewed.matchup);
    return { mistakes, games: deals * perDeal, deals, sum, spread, perDeal: perDeal * held };
  });
  const mean = stratifiedMean(parts, z);
  return {
    strategy,
    games: sumOf(parts, ({ games }) => games),
    mistakes: sumOf(parts, ({ mistakes }) => mistakes),
    chance_lost: mean.value,
    ...boundsOf(mean),
  };
}

/** The flags that give another command the same judge. */
export function judgeFlags({ depth, net }: JudgeOptions): (string | number)[] {
  return [...(depth === 2 ? [] : ['--depth', depth]), ...(net === undefined ? [] : ['--net', pathWord(net)])];
}

export function replayWords(
  folder: string,
  choice: Omit<WorstChoice, 'replay'>,
  judge: JudgeOptions,
): (string | number)[] {
  const game = `${choice.matchup}:${choice.number}`;
  return ['replay', pathWord(folder), game, '--move', choice.move, '--html', ...judgeFlags(judge)];
}

function worstOf(strategy: string, matchups: readonly ReviewedMatchup[]): Omit<WorstChoice, 'replay'>[] {
  return matchups
    .flatMap((reviewed) =>
      reviewOf(reviewed, strategy).worst.map(({ game, move, seat, kind, cost, chance, position, ...play }) => ({
        strategy,
        matchup: reviewed.matchup.number,
        number: game,
        move,
        seat: seat + 1,
        kind,
        chance_lost: cost,
        position,
        dice: play.dice.join(),
        played: play.played.join(' '),
        better: play.better.join(' '),
        chance_played: chance - cost,
        chance_better: chance,
      })),
    )
    .sort((a, b) => b.chance_lost - a.chance_lost);
}

/** A section for each entrant that was judged in each variant, the one that gives away most first. */
export function reviewSections(
  all: readonly ReviewedMatchup[],
  folder: string,
  judge: JudgeOptions,
  level?: number,
): ReviewSection[] {
  const byVariant = new Map<Variant, ReviewedMatchup[]>(all.map(({ variant }) => [variant, []]));
  for (const reviewed of all) byVariant.get(reviewed.variant)?.push(reviewed);
  return [...byVariant].flatMap(([variant, reviewed]) => {
    const confidence = level ?? variant.confidence;
    const z = zFor(confidence);
    return [...new Set(reviewed.flatMap(({ tally }) => [...tally.entrants.keys()]))]
      .map((label): ReviewSection => {
        const matchups = reviewed.filter(({ tally }) => tally.entrants.has(label));
        const choices = sumOf(matchups, (it) => reviewOf(it, label).choices);
        const total = { ...lossOf(label, matchups, 'all', z), choices, depth: judge.depth };
        const mistakes = (Object.keys(MISTAKE_KINDS) as MistakeKind[])
          .map((kind) => {
            const { strategy, ...loss } = lossOf(label, matchups, kind, z);
            return { strategy, kind, ...loss, share: loss.chance_lost / total.chance_lost };
          })
          .filter((row) => row.mistakes > 0)
          .sort((a, b) => b.chance_lost - a.chance_lost);
        const worst = worstOf(label, matchups).map((row) => ({
          ...row,
          replay: commandLine(replayWords(folder, row, judge)),
        }));
        const typical = worst.find(({ kind }) => kind === mistakes[0].kind);
        return { variant, confidence, total, mistakes, worst: worst.slice(0, MOST_WORST), typical };
      })
      .sort((a, b) => b.total.chance_lost - a.total.chance_lost);
  });
}

export function reviewResults({ plan, partial, judge, sections }: RunReview): Review {
  const context = contextOf(plan);
  const table = <Row>(rowsOf: (section: ReviewSection) => readonly Row[]) =>
    sections.flatMap((section) =>
      rowsOf(section).map((row) => ({ ...context(section.variant), ...row, confidence: section.confidence, partial })),
    );
  return {
    seed: plan.seed,
    depth: judge.depth,
    review: table(({ total }) => [total]),
    mistakes: table(({ mistakes }) => mistakes),
    worst: table(({ worst }) => worst),
  } as unknown as Review;
}
