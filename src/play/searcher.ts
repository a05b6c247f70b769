import { InputError } from '../base/errors.js';
import { quoted } from '../base/text.js';
import { expertEvaluation, isExpert } from '../games/evaluation.js';
import type { Evaluation, Setup } from '../games/game.js';
import { createBoard, createEvaluation, gameOf } from '../games/registry.js';
import type { Node } from '../search/plays.js';
import { Search, type SearchLimits } from '../search/search.js';
import type { Chooser } from './strategy.js';

/** How `expectimax` searches. */
export interface ExpectimaxOptions extends Partial<SearchLimits> {
  /** Your own evaluation, in place of the learnt one. */
  readonly evaluation?: Evaluation;
  /** The path of a net that `train` wrote, or `expert`, in place of the game's own. */
  readonly net?: string;
  /** The expert's nets in place of the game's own, whatever files there are. */
  readonly expert?: boolean;
}

/** What `expectimax` searches with unless told otherwise. */
export const EXPECTIMAX_DEFAULTS: Omit<SearchLimits, 'recheck'> = Object.freeze({ depth: 2, width: 3, margin: 0.025 });

export function checkLimits(options: Partial<SearchLimits>): SearchLimits {
  const {
    depth = EXPECTIMAX_DEFAULTS.depth,
    width = EXPECTIMAX_DEFAULTS.width,
    margin = EXPECTIMAX_DEFAULTS.margin,
    recheck = 0,
  } = options;
  for (const [name, value, most] of [['depth', depth, 4] as const, ['width', width, 10000] as const]) {
    if (!Number.isInteger(value) || value < 1 || value > most) {
      throw new InputError(`The ${name} must be a whole number from 1 to ${most}, not ${quoted(value)}.`);
    }
  }
  for (const [name, value] of Object.entries({ margin, recheck })) {
    if (!(value >= 0)) throw new InputError(`The ${name} must be 0 or more, not ${quoted(value)}.`);
  }
  return { depth, width, margin, ...(recheck > 0 && { recheck }) };
}

/** Names the learnt evaluation of a setup, so that only equal ratings are shared. */
export function raterOf({ game, players, rules, file }: Setup, net?: string, expert = isExpert(net)): string {
  return JSON.stringify([game, players, rules, file?.fingerprint, expert || net]);
}

/** A searching player for `create` to return. It plans all the dice in hand, then plays them one by one. */
export function expectimax(setup: Setup, options: ExpectimaxOptions = {}): Chooser {
  const { net } = options;
  const expert = net === undefined ? options.expert === true : isExpert(net);
  const evaluation =
    options.evaluation ?? (expert ? expertEvaluation(gameOf(setup), setup) : createEvaluation(setup, net));
  const rater = options.evaluation === undefined ? raterOf(setup, net, expert) : undefined;
  const search = new Search(createBoard(setup), evaluation, checkLimits(options), rater);
  let plan: Node | undefined;
  let plannedIn = 0;
  return (turn) => {
    const board = turn.scratch();
    if (plannedIn === turn.game) {
      for (let node = plan; node?.parent?.parent !== undefined; node = node.parent) {
        if (node.parent.board.key() === board.key()) return node.move;
      }
    }
    plan = search.choose(board);
    plannedIn = turn.game;
    return plan.moves()[0];
  };
}
