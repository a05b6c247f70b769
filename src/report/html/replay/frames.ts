// Plays a transcript over, noting where the pieces stand, everyone's chances, and what each choice cost.
import { counted, listed } from '../../../base/text.js';
import type { Board, Setup } from '../../../games/game.js';
import { createBoard } from '../../../games/registry.js';
import { type Cast, castsOf, type Judge } from '../../../play/judge/judge.js';
import { FORFEIT } from '../../../play/tally.js';
import type { Transcript } from '../../../play/transcript.js';
import { MISTAKE_KINDS } from '../../../search/mistake-kinds.js';
import { arrowsOf, pilesOf } from '../board/board.js';
import type { CostlyChoice, Frame } from './data.js';

/** Of a longer game, the page holds half as many from each end. */
const MOST_MOVES = 6000;
/** A smaller cost would be shown as 0.0 points. */
const LEAST_COST = 0.0005;

function actionOf(board: Board, move: number): string {
  if (board.count === 0) return 'cannot move';
  const taken = board.captures(move) > 0 ? `, taking ${counted(board.captures(move), 'piece')}` : '';
  return `plays ${board.name(move)}${taken} (${board.count === 1 ? 'forced' : `one of ${board.count} moves`})`;
}

/** These scores, less one of each of those. */
function without(scores: readonly number[], gone: readonly number[]): readonly number[] {
  return gone.reduce((left, score) => left.filter((_, at) => at !== left.indexOf(score)), scores);
}

export function costlyChoice(setup: Setup, cast: Cast, judge: Judge | undefined): CostlyChoice | undefined {
  const mistake = judge?.mistakeIn(cast);
  if (mistake === undefined || mistake.cost < LEAST_COST) return undefined;
  const { kind, played, better, chance, cost } = mistake;
  return {
    player: cast.faced.player,
    piles: pilesOf(setup, cast.faced),
    played: arrowsOf(setup, cast.faced, played.moves),
    better: arrowsOf(setup, cast.faced, better.moves),
    number: cast.number,
    position: cast.faced.position(),
    kind: MISTAKE_KINDS[kind],
    chance,
    cost,
  };
}

export function framesOf(
  setup: Setup,
  transcript: Pick<Transcript, 'moves' | 'first' | 'position'>,
  judge?: Judge,
): Frame[] {
  const { moves: all, first } = transcript;
  const board = createBoard(setup);
  const chancesNow = (gone: number): number[] =>
    Array.from(judge?.chances(board, gone) ?? [], (chance) => Number(chance.toFixed(5)));
  const scene = () => ({ piles: pilesOf(setup, board), position: board.position() });
  board.load(all[0]?.position ?? transcript.position);
  let chances = chancesNow(0);
  const frames: Frame[] = [{ number: 0, player: first, action: 'moves first', dice: [], ...scene(), chances }];
  for (const cast of castsOf(setup, all)) {
    const { number, faced, steps, moves } = cast;
    // Moves are left out by whole casts, so that every cast that is shown has its chances and its cost.
    if (number > MOST_MOVES / 2 && number <= all.length - MOST_MOVES / 2) continue;
    const [{ player, dice }] = steps;
    const [earned, spent]: number[][] = [[], []];
    faced.copyTo(board);
    for (const [index, step] of steps.entries()) {
      const forfeits = step.move === FORFEIT;
      const action = forfeits ? 'forfeits by a fault' : actionOf(board, moves[index]);
      const die = forfeits || board.count === 0 ? undefined : board.die(moves[index]);
      if (forfeits) board.resign();
      else board.play(moves[index]);
      const won = die === undefined ? [] : without(board.dice(), without([...dice, ...earned], [...spent, die]));
      earned.push(...won);
      // A game that is played on has its winner, whoever finishes next.
      if (!board.hasDice && !faced.finished) chances = chancesNow(cast.gone | (Number(forfeits) << player));
      frames.push({
        number: number + index,
        player,
        action: won.length > 0 ? `${action}, and earns ${listed(won, 'and')}` : action,
        dice,
        earned: [...earned],
        spent: [...spent],
        die,
        made: forfeits ? [] : arrowsOf(setup, faced, moves.slice(0, index + 1)),
        ...scene(),
        chances,
        mistake: board.hasDice ? undefined : costlyChoice(setup, cast, judge),
      });
      if (die !== undefined) spent.push(die);
    }
  }
  return frames;
}
