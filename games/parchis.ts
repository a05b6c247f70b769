// Parchís, the Ludo of Spain and Latin America. docs/rules.md says which points are our readings.
import { BASE, cross, defineGame, type Move, type Position } from 'ludolab';

const ARM = 17;
const RING = 68;
const LANE = 64;
const HOME = 71;
/** How far past each start the safe squares are. */
const SAFE = [0, 7, 12];
const COUNT = { capture: 20, home: 10 };
const ROUTE = { first: 0, last: HOME - 1, home: true };

/** Two players sit opposite. */
const armsOf = (players: number): number[] => (players === 2 ? [0, 2] : [0, 1, 2, 3].slice(0, players));
const isSafe = (step: number): boolean => step < LANE && SAFE.includes(step % ARM);
const isBarrier = (position: Position, player: number, step: number): boolean =>
  position.total(player, step) === 2 && position.others(player, step).every(({ count }) => count === 2);
const isThirdSix = (position: Position, die: number): boolean => die === 6 && position.turn.sixes === 2;

function canMove(position: Position, from: number, to: number): boolean {
  const { player } = position;
  if (from === BASE || to > HOME) return false;
  for (let step = from + 1; step < to; step++) if (isBarrier(position, player, step)) return false;
  return to === HOME || position.total(player, to) < 2;
}

/** Sends back the pawn that one arriving on a step captures, if there is one. */
function captureOn(position: Position, step: number, entering: boolean): boolean {
  const { player } = position;
  if (entering ? position.total(player, step) < 2 : isSafe(step)) return false;
  const rivals = position.others(player, step);
  const victim = rivals.find((rival) => rival.player > player) ?? rivals[0];
  if (victim !== undefined) position.move(victim.player, victim.step, BASE);
  return victim !== undefined;
}

function countSix(position: Position): void {
  position.turn.sixes++;
  position.castAgain();
}

export default defineGame({
  name: 'parchis',
  title: 'Parchís',
  players: [2, 3, 4],
  // `lastMoved` is 1 more than the step of the pawn that a third 6 would send back, or 0 for none.
  turnCounters: ['sixes', 'lastMoved'],

  create: ({ players }) => ({
    dice: [1, 2, 3, 4, 5, 6],
    extraDice: [COUNT.home, COUNT.capture],
    route: ROUTE,
    start: Array.from({ length: players }, () => [BASE, BASE, BASE, BASE]),
    square: (player, step) => (step < LANE ? (ARM * armsOf(players)[player] + step) % RING : undefined),
    isSafe: (_, step) => isSafe(step),
    ...cross({ route: ROUTE, arm: ARM, arms: armsOf(players), turning: LANE - 1, lane: LANE }),

    moves(position, die) {
      const { player } = position;
      const waiting = position.count(player, BASE) > 0;
      if (isThirdSix(position, die)) return [];
      if (die === 5 && waiting && position.count(player, 0) < 2) return [{ from: BASE, to: 0 }];
      const steps = die === 6 && !waiting ? 7 : die;
      const moves: Move[] = [];
      for (const from of position.steps(player)) {
        if (canMove(position, from, from + steps)) moves.push({ from, to: from + steps });
      }
      const opening = die === 6 ? moves.filter(({ from }) => position.count(player, from) === 2) : [];
      return opening.length > 0 ? opening : moves;
    },

    play(position, { from, to }, die) {
      if (captureOn(position, to, from === BASE)) position.addDie(COUNT.capture);
      position.move(position.player, from, to);
      if (to === HOME) position.addDie(COUNT.home);
      if (die === 6) countSix(position);
      if (position.turn.sixes > 0) position.turn.lastMoved = to < LANE ? to + 1 : 0;
    },

    pass(position, die) {
      const { player, turn } = position;
      if (isThirdSix(position, die)) {
        if (turn.lastMoved > 0) position.move(player, turn.lastMoved - 1, BASE);
      } else if (die === 6) countSix(position);
    },

    hasWon: (position, player) => position.count(player, HOME) === 4,

    reach: (_, from, die) => (from === BASE ? [] : die === 6 ? [from + 6, from + 7] : [from + die]),

    impossible(position) {
      const { sixes, lastMoved } = position.turn;
      if (sixes < 0 || sixes > 2) return `${sixes} is no count of 6s`;
      if (
        lastMoved !== 0 &&
        (lastMoved < 0 || lastMoved > LANE || position.count(position.player, lastMoved - 1) === 0)
      ) {
        return `the player to move has no pawn on the ring at step ${lastMoved - 1}, to have moved last`;
      }
      for (let player = 0; player < players; player++) {
        for (const step of position.steps(player).filter((step) => step !== BASE && step !== HOME)) {
          if (position.total(player, step) > 2) return 'a square holds at most two pawns';
          if (!isSafe(step) && position.others(player, step).length > 0)
            return 'opponents share a square that is not safe';
        }
      }
      return undefined;
    },
  }),
});
