// Why one play is worse than another, from what any board can tell. The first difference that fits is the kind.
import type { Board, SquareKind } from '../games/game.js';

/** Each kind, in the order in which they are tried, with its words. */
export const MISTAKE_KINDS = {
  'win-missed': 'a win missed',
  'capture-missed': 'a capture missed',
  'capture-not-worth-taking': 'a capture not worth taking',
  'wrong-capture': 'the lesser of two captures',
  'not-entering': 'not entering',
  'breaking-a-stack': 'breaking a stack',
  'walking-into-danger': 'walking into danger',
  'staying-in-danger': 'staying in danger',
  'entering-too-soon': 'entering too soon',
  'stack-missed': 'not making a stack',
  'needless-stack': 'a stack not worth having',
  'safety-missed': 'not reaching or keeping safety',
  'home-missed': 'not bringing a piece home',
  'too-cautious': 'too much caution',
  'running-ahead': 'running with a front piece',
  'holding-back': 'holding a front piece back',
  other: 'another way to play the dice',
} as const;

export type MistakeKind = keyof typeof MISTAKE_KINDS;

/** What a whole play of the dice did. */
export interface Play {
  /** The moves, by their numbers, each on the board that the one before leaves. */
  readonly moves: readonly number[];
  readonly names: readonly string[];
  readonly paths: readonly (readonly [from: number, to: number])[];
  readonly captures: number;
  /** The steps that the captured pieces had come. */
  readonly victims: number;
  readonly after: Board;
}

export function playOf(faced: Board, moves: readonly number[]): Play {
  const after = faced.clone();
  const play = { moves, names: [] as string[], paths: [] as [number, number][], captures: 0, victims: 0, after };
  for (const move of moves) {
    play.names.push(after.name(move));
    if (after.count > 0) {
      play.paths.push([after.from(move), after.to(move)]);
      play.captures += after.captures(move);
      play.victims += after.victim(move) + 1;
    }
    after.play(move);
  }
  return play;
}

const total = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

export function mistakeKind(faced: Board, played: Play, better: Play, squares: readonly SquareKind[]): MistakeKind {
  const { player } = faced;
  /** How much more of something the play that was made has than the better one. */
  const excess = (measure: (play: Play) => number): number => measure(played) - measure(better);
  const isOpen = (step: number): boolean => step >= 0 && (squares[step] ?? 'track') === 'track';
  // Elsewhere the two plays leave the mover's pieces alike.
  const steps = [...new Set([...played.paths, ...better.paths].flat())].filter(isOpen);
  const pieces = (board: Board, step: number): number => board.pieces(player, step);
  /** A lone piece's risk, times the steps that it has to lose. */
  const danger = ({ after }: Play, step: number): number =>
    pieces(after, step) === 1 ? after.risk(player, step) * (step + 1) : 0;
  const isStack = (board: Board, step: number): boolean => pieces(board, step) > 1;

  if (better.after.winner === player) return 'win-missed';
  const captures = excess((play) => play.captures);
  if (captures !== 0) return captures < 0 ? 'capture-missed' : 'capture-not-worth-taking';
  if (excess((play) => play.victims) < 0) return 'wrong-capture';
  const entered = excess(({ paths }) => paths.filter(([from]) => from < 0).length);
  if (entered < 0) return 'not-entering';

  const dangers = steps.map((step) => excess((play) => danger(play, step)));
  if (total(dangers) > 0) {
    const worst = steps[dangers.indexOf(Math.max(...dangers))];
    if (isStack(faced, worst)) return 'breaking-a-stack';
    return pieces(faced, worst) === 0 ? 'walking-into-danger' : 'staying-in-danger';
  }
  if (entered > 0) return 'entering-too-soon';

  const stacks = excess(({ after }) => steps.filter((step) => isStack(after, step)).length);
  const broke = steps.some(
    (step) => isStack(faced, step) && isStack(better.after, step) && !isStack(played.after, step),
  );
  if (stacks < 0) return broke ? 'breaking-a-stack' : 'stack-missed';
  if (stacks > 0) return 'needless-stack';

  const exposed = excess(({ paths }) => total(paths.map(([from, to]) => Number(isOpen(to)) - Number(isOpen(from)))));
  if (exposed > 0) return 'safety-missed';
  if (excess(({ paths }) => paths.filter(([, to]) => squares[to] === 'home').length) < 0) return 'home-missed';
  if (total(dangers) < 0) return 'too-cautious';
  const ahead = excess(({ paths }) => total(paths.map(([from]) => from)));
  return ahead > 0 ? 'running-ahead' : ahead < 0 ? 'holding-back' : 'other';
}
