// Ludo as the Python package LUDOpy 1.5.0, by Simon L. B. Sørensen, plays it. Its oddities are meant.
import { BASE, cross, defineGame, type Move, type Pile, type Position } from 'ludolab';

const ARM = 13;
const RING = 52;
const HOME = 57;
const STARS = [5, 12, 18, 25, 31, 38, 44, 51];
const LAST_STAR = 51;
const GLOBES = [9, 22, 35, 48];
const FIRST_TURN_CASTS = 4;
const ROUTE = { first: 1, last: HOME - 1, home: true };

/** `meets` are the steps on which the piece meets whoever is found there. */
interface Leap extends Move {
  readonly meets: readonly number[];
}

const isStart = (step: number): boolean => step < RING && step % ARM === 1;

/** By the step that a score reaches from the ring: where the piece meets, and where it ends if all goes well. */
const LEAPS = Array.from({ length: HOME + 1 }, (_, step) => {
  if (step === LAST_STAR) return { meets: [step], to: HOME };
  if (!STARS.includes(step)) return { meets: step > RING ? [] : [step], to: step };
  const next = STARS[STARS.indexOf(step) + 1];
  return { meets: [step, next], to: next };
});

/** The pieces of the first opponent clockwise who has any on a square. */
function foundOn(position: Position, step: number): Pile | undefined {
  const { player } = position;
  if (position.total(player, step) === 0 && !isStart(step)) return undefined;
  for (let seats = 1; seats < 4; seats++) {
    const rival = (player + seats) % 4;
    const theirs = ((step - 1 + RING - seats * ARM) % RING) + 1;
    // Pieces on their step 52 are also found on their start.
    const count = position.count(rival, theirs) + (theirs === 1 ? position.count(rival, RING) : 0);
    if (count > 0) return { player: rival, step: theirs, count };
  }
  return undefined;
}

/** Whether those found on a square cannot be captured there: on a globe, or on their own start. */
const isSheltered = (found: Pile): boolean => found.step === 1 || GLOBES.includes(found.step);

function leapOf(position: Position, from: number, die: number): Leap {
  if (from >= RING) return { from, to: from + die > HOME ? HOME - die : from + die, meets: [] };
  const { meets, to } = LEAPS[from === BASE ? 1 : from + die];
  for (const step of meets) {
    const found = foundOn(position, step);
    if (found !== undefined && (found.count > 1 || isSheltered(found))) return { from, to: BASE, meets };
  }
  return { from, to, meets };
}

const isAllInBase = (position: Position, player: number): boolean => position.count(player, BASE) === 4;
const isFirstTurn = (position: Position): boolean =>
  isAllInBase(position, position.player) && !position.counters[position.player].pastFirstTurn;

/** Moves a piece. Only a player with every piece in its base needs a counter to say that it has had a turn. */
function movePiece(position: Position, player: number, from: number, to: number): void {
  position.move(player, from, to);
  if (from === BASE || to === BASE) position.counters[player].pastFirstTurn = Number(isAllInBase(position, player));
}

/** After a cast of a first turn that left no piece on the board. */
function tryAgain(position: Position): void {
  const isLast = ++position.turn.tries === FIRST_TURN_CASTS;
  position.counters[position.player].pastFirstTurn = Number(isLast);
  if (!isLast) position.castAgain();
}

export default defineGame({
  name: 'ludopy',
  title: "LUDOpy's Ludo",
  players: [4],
  turnCounters: ['tries'],
  playerCounters: ['pastFirstTurn'],

  create: () => ({
    dice: [1, 2, 3, 4, 5, 6],
    route: ROUTE,
    start: Array.from({ length: 4 }, () => [BASE, BASE, BASE, BASE]),
    square: (player, step) => (step <= RING ? (player * ARM + step) % RING : undefined),
    isSafe: (_, step) => step === 1 || GLOBES.includes(step),
    ...cross({ route: ROUTE, arm: ARM, arms: [0, 1, 2, 3], turning: LAST_STAR, lane: RING + 1 }),

    mark(_, step) {
      if (STARS.includes(step)) return { sign: 'star', meaning: 'jump to the next star' };
      return step === 1 || GLOBES.includes(step) ? { sign: 'globe', meaning: 'safe' } : undefined;
    },

    moves(position, die) {
      const moves: Leap[] = [];
      for (const from of position.steps(position.player)) {
        if (from !== HOME && (from !== BASE || die === 6)) moves.push(leapOf(position, from, die));
      }
      return moves;
    },

    play(position, move, die) {
      const first = isFirstTurn(position);
      for (const step of (move as Leap).meets) {
        const found = foundOn(position, step);
        if (found?.count === 1 && !isSheltered(found)) movePiece(position, found.player, found.step, BASE);
      }
      movePiece(position, position.player, move.from, move.to);
      if (first && move.to === BASE) tryAgain(position);
      else if (!first && die === 6) position.castAgain();
    },

    pass(position) {
      if (isFirstTurn(position)) tryAgain(position);
    },

    hasWon: (position, player) => position.count(player, HOME) === 4,

    reach: (_, from, die) => (from >= RING ? [] : LEAPS[from === BASE ? 1 : from + die].meets),

    impossible({ turn: { tries } }) {
      return tries < 0 || tries >= FIRST_TURN_CASTS ? `${tries} is no count of tries` : undefined;
    },
  }),
});
