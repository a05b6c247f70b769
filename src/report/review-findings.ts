// What a review found, in plain sentences. Labels are as users gave them: whoever shows these must escape them.
import { basename } from 'node:path';
import { counted, grouped, listed } from '../base/text.js';
import type { Board, Setup } from '../games/game.js';
import { createBoard, GAMES } from '../games/registry.js';
import { changedRules } from '../games/setup.js';

import type { JudgeOptions } from '../play/judge/judge.js';
import { judgeFlags, type ReviewSection, type RunReview } from '../results/review/review.js';
import type { Loss, WorstChoice } from '../results/review/rows.js';

import { MISTAKE_KINDS } from '../search/mistake-kinds.js';
import { type Estimate, levelOf, percent, withInterval } from './format.js';
import { fullName } from './sweep-series.js';

/** A chance in percentage points, without a sign. */
export const lost = (chance: number, decimals = 2): string => (100 * chance).toFixed(decimals);

export function pointsLost({ chance_lost, ci_low, ci_high }: Loss): Estimate {
  return { value: 100 * chance_lost, low: 100 * ci_low, high: 100 * ci_high, unit: 'plain' };
}

/** A strategy's label, and where it played if the run has several variants. */
export function reviewedName({ variant, total }: ReviewSection): string {
  const where = fullName(variant);
  return where === '' ? total.strategy : `${total.strategy} (${where})`;
}

function reviewSentence(section: ReviewSection): string {
  const { total, mistakes } = section;
  const name = reviewedName(section);
  if (total.choices === 0) return `${name} had no choice to make in ${counted(total.games, 'game')}.`;
  if (total.mistakes === 0) return `The judge finds no mistake in the ${counted(total.choices, 'choice')} of ${name}.`;
  const largest = mistakes.slice(0, 3).map(({ kind, share }) => `${MISTAKE_KINDS[kind]} (${percent(share, 0)})`);
  return (
    `${name} gives away ${lost(total.chance_lost, 1)} points of its chance to win in a game ` +
    `(${levelOf([section])} ${withInterval(pointsLost(total), 1)[1]}), most by ${listed(largest, 'and')}.`
  );
}

export const MOST_REVIEWED = 12;

/** A sentence for each strategy that is shown. */
export function reviewFindings({ sections }: RunReview): string[] {
  const rest = sections.length - MOST_REVIEWED;
  const more = rest > 0 ? [`review.csv has ${counted(rest, 'more row')}.`] : [];
  return [...sections.slice(0, MOST_REVIEWED).map(reviewSentence), ...more];
}

/** The board as the dice fell. */
export function boardFaced(setup: Setup, { position, dice }: WorstChoice): Board {
  const board = createBoard(setup);
  board.load(position);
  board.setDice(dice.split(',').map(Number));
  return board;
}

export function judgeName({ depth, net }: JudgeOptions): string {
  return `expectimax at depth ${depth}${net === undefined ? '' : `, with the net ${basename(net)}`}`;
}

export function reviewNotes({ judge, games, played }: RunReview): string[] {
  return [
    `The judge is ${judgeName(judge)}. It cannot see its own mistakes: a strategy that plays as it does seems faultless, and where it is wrong it blames the strategy. So totals run high, and only compare shows which strategy is stronger.`,
    'A mistake costs the chance to win after the better play less that after the one made, if all play well from then on. Totals are means a game and seat; a lead that is given away can come back and be given away again.',
    ...(games < played
      ? [`${grouped(games)} of ${counted(played, 'game')} were judged; --games sets how many a matchup.`]
      : []),
  ];
}

/** The flags that give `analyze` a game and a judge. Pages get passed on, so files go by their names alone. */
export function analyzeFlags(setup: Setup, judge: JudgeOptions): (string | number)[] {
  const game = setup.file === undefined ? setup.game : `./${basename(setup.file.path)}`;
  return [
    ...(game === GAMES[0].name ? [] : ['--game', game]),
    ...changedRules(setup).flatMap((rule) => ['--rule', rule]),
    ...judgeFlags(withoutFolder(judge)),
  ];
}

export function withoutFolder({ depth, net }: JudgeOptions): JudgeOptions {
  return { depth, net: net && basename(net) };
}

export const NOTATION =
  'A move is written FROM/DIE: the number of the square that the piece leaves, or b for the base, and the die that it uses. ' +
  "A position lists each player's pieces, with a slash between players, and then the player to move, from 1.";
