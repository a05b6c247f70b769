// As Ludo's notation: each seat's pieces, the colour to move or the winner, then the counters up to the last that is
// not 0. Partners' pieces are joined by `+`, and a `+` after the colour to move means that it will cast again.
// A seat that has finished, in a game that is played on, is `-`.
import { counted, quoted } from '../../base/text.js';
import { badPosition, makeStatus, parseStatus } from '../notation.js';
import { BASE } from './define.js';
import { At, type Layout } from './layout.js';
import type { GamePosition } from './position.js';

/** `At.Gone` has a bit for each colour that has left, and from this bit on, for each that left by finishing. */
export const FINISHED = 8;

export function makeStep(step: number, { home }: Layout): string {
  return step === BASE ? 'b' : step === home ? 'h' : `${step}`;
}

export function makePosition(position: GamePosition, winner: number): string {
  const { layout, state, player } = position;
  const seats: string[] = [];
  for (let colour = 0; colour < layout.colours; colour++) {
    const pieces = position.pieces(colour).map((step) => makeStep(step, layout));
    const seat = colour % layout.players;
    if (state[At.Gone] & (1 << (FINISHED + seat))) seats[seat] = '-';
    else seats[seat] = seat === colour ? pieces.join() : `${seats[seat]}+${pieces}`;
  }
  const counters = state.subarray(At.Counters, layout.occupied);
  const shown = counters.subarray(0, counters.findLastIndex((value) => value !== 0) + 1);
  return [seats.join('/'), `${makeStatus({ player, winner })}${state[At.CastsAgain] ? '+' : ''}`, ...shown].join(' ');
}

function parsePieces(text: string, field: string, colour: number, layout: Layout): number[] {
  const { steps, rules } = layout;
  if (field === '-') return rules.start[colour].map(() => BASE);
  const pieces = field.split(',').map((name) => {
    const step = name === 'b' ? BASE : name === 'h' ? layout.home : Number(name);
    if (steps.includes(step) && makeStep(step, layout) === name) return step;
    const { first, last, home } = rules.route;
    throw badPosition(text, `${quoted(name)} is not a step; use b${home ? ', h' : ''} or ${first} to ${last}`);
  });
  const wanted = rules.start[colour].length;
  if (pieces.length === wanted) return pieces;
  throw badPosition(text, `${quoted(field)} has ${counted(pieces.length, 'piece')}, and the rules give it ${wanted}`);
}

/** Sets out a position, and returns the seat that it names as the winner, or -1. */
export function parsePosition(text: string, position: GamePosition): number {
  const { layout, state } = position;
  const { players, colours, occupied } = layout;
  const [board, status = '', ...counters] = text.trim().split(/\s+/);
  const seats = board.split('/').map((seat) => seat.split('+'));
  if (seats.length !== players) throw badPosition(text, `it needs ${players} seats, separated by /`);
  if (seats.some((seat) => seat.length !== colours / players)) {
    throw badPosition(text, colours > players ? 'each seat needs two partners, joined by +' : 'nobody has a partner');
  }
  const pieces = layout.rules.start.map((_, colour) =>
    parsePieces(text, seats[colour % players][Math.floor(colour / players)], colour, layout),
  );
  const { player, winner } = parseStatus(text, status.replace(/\+$/, ''), status.startsWith('w') ? players : colours);
  const most = occupied - At.Counters;
  if (counters.length > most || !counters.every((counter) => /^-?\d{1,9}$/.test(counter))) {
    throw badPosition(
      text,
      most === 0
        ? 'nothing may follow the seat'
        : `at most ${counted(most, 'counter')} may follow the seat, as whole numbers`,
    );
  }
  const finished = seats.flatMap(([field], seat) => (field === '-' ? [seat] : []));
  if (finished.includes(player) || finished.length > players - 2) {
    throw badPosition(text, 'a seat that has finished leaves two or more to play on, and does not move');
  }
  position.setOut(pieces, player);
  for (const seat of finished) state[At.Gone] |= (1 | (1 << FINISHED)) << seat;
  state[At.CastsAgain] = Number(status.endsWith('+'));
  state.set(counters.map(Number), At.Counters);
  return winner;
}
