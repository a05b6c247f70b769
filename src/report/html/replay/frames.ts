// Plays a transcript over, noting where the pieces stand, everyone's chances, and what each choice cost.
import { counted } from '../../../base/text.js';
import type { Board, Diagram, Evaluation, Setup } from '../../../games/game.js';
import { pathOf, pilesOn } from '../../../games/piles.js';
import { createBoard, createEvaluation } from '../../../games/registry.js';
import { FORFEIT } from '../../../play/tally.js';
import type { Step, Transcript } from '../../../play/transcript.js';
import { rankPlays } from '../../../search/rank.js';
import type { Frame, Mistake } from './data.js';

/** Of a longer game, the page holds half as many from each end. */
const MOST_MOVES = 6000;
/** A smaller cost would be shown as 0.0 points. */
const LEAST_COST = 0.0005;
const ONE_CAST = { depth: 1, width: 1, margin: 0 };

function moveNamed(board: Board, name: string): number {
  for (let move = 0; move < board.count; move++) if (board.name(move) === name) return move;
  return 0;
}

function deedOf(board: Board, { move: name }: Step, move: number): string {
  if (name === FORFEIT) return 'forfeits by a fault';
  if (board.count === 0) return 'cannot move';
  const taken = board.captures(move) > 0 ? `, taking ${counted(board.captures(move), 'piece')}` : '';
  return `plays ${name}${taken} (${board.count === 1 ? 'forced' : `one of ${board.count} moves`})`;
}

function pilesOf(board: Board, { squares }: Diagram): Frame['piles'] {
  return squares.flatMap((square, index) => pilesOn(board, square).map((pile) => [index, ...pile] as const));
}

/** The evaluation knows nothing of forfeits, so the chances of those who have left go to the others. */
function evaluationWithout(gone: ReadonlySet<number>, evaluate: Evaluation): Evaluation {
  return (board, chances) => {
    evaluate(board, chances);
    if (gone.size === 0) return;
    for (const seat of gone) chances[seat] = 0;
    const total = chances.reduce((sum, chance) => sum + chance);
    chances.set(chances.map((chance) => chance / total));
  };
}

function chancesOf(board: Board, evaluate: Evaluation): Float64Array {
  const chances = new Float64Array(board.players);
  if (board.winner < 0) evaluate(board, chances);
  else chances[board.winner] = 1;
  return chances;
}

/** `cast` is the board as the dice fell, and `chance` the mover's once they were played. */
function mistakeOf(cast: Board, steps: readonly Step[], chance: number, evaluate: Evaluation): Mistake | undefined {
  if (steps.every(({ options }) => options < 2) || steps.some(({ move }) => move === FORFEIT)) return undefined;
  const [best] = rankPlays(cast, evaluate, ONE_CAST, 1).plays;
  const cost = best.chances[cast.player] - chance;
  return cost < LEAST_COST
    ? undefined
    : { cost, played: steps.map(({ move }) => move).join(' '), best: best.moves.join(' ') };
}

const rounded = (chances: Float64Array): number[] => Array.from(chances, (chance) => Number(chance.toFixed(5)));

export function framesOf(setup: Setup, diagram: Diagram, { moves, first }: Transcript): Frame[] {
  const [board, cast] = [createBoard(setup), createBoard(setup)];
  const gone = new Set<number>();
  const evaluate = evaluationWithout(gone, createEvaluation(setup));
  const scene = () => ({ piles: pilesOf(board, diagram), position: board.position() });
  board.start(first);
  let chances = chancesOf(board, evaluate);
  const frames: Frame[] = [
    { number: 0, player: first, action: 'moves first', dice: [], spent: [], ...scene(), chances: rounded(chances) },
  ];
  let steps: Step[] = [];
  let spent: number[] = [];
  let kept = true;
  for (const [index, step] of moves.entries()) {
    if (!board.hasDice) {
      // Moves are left out by whole casts, so that every cast that is shown has its chances and its cost.
      const resumes = !kept;
      kept = index < MOST_MOVES / 2 || index >= moves.length - MOST_MOVES / 2;
      if (kept && resumes) chances = chancesOf(board, evaluate);
      board.setDice(step.dice);
      board.copyTo(cast);
      [steps, spent] = [[], []];
    }
    const { player } = step;
    const move = moveNamed(board, step.move);
    const action = deedOf(board, step, move);
    const moved = step.move !== FORFEIT && board.count > 0;
    const die = moved ? board.die(move) : undefined;
    const ends = moved && kept ? pathOf(board, move, diagram) : undefined;
    if (step.move === FORFEIT) {
      gone.add(player);
      board.resign();
    } else board.play(move);
    if (!kept) continue;
    steps.push(step);
    if (!board.hasDice) chances = chancesOf(board, evaluate);
    const mistake = board.hasDice ? undefined : mistakeOf(cast, steps, chances[player], evaluate);
    const { dice } = steps[0];
    frames.push({
      number: index + 1,
      player,
      action,
      dice,
      spent,
      die,
      path: ends,
      ...scene(),
      chances: rounded(chances),
      mistake,
    });
    if (die !== undefined) spent = [...spent, die];
  }
  return frames;
}
