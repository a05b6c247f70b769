import { counted, quoted } from '../../base/text.js';
import { badPosition, makeStatus, parseStatus, type Status } from '../notation.js';
import { armOf, isSafe, type LudoRules, ringSquare, Step } from './rules.js';

export interface LudoPosition extends Status {
  /** Each seat's steps, ascending. */
  readonly pawns: readonly (readonly number[])[];
  /** The 6s just cast in a row, where the rules count them. */
  readonly sixes: number;
}

const STEP_NAMES = ['b', ...Array.from({ length: Step.House }, (_, step) => `${step}`), 'h'];

export function makeStep(step: number): string {
  return STEP_NAMES[step + 1];
}

export function makePosition(position: LudoPosition): string {
  // Plain loops, since a program is sent several positions for each choice.
  let seats = '';
  for (const steps of position.pawns) {
    seats += `${seats && '/'}${makeStep(steps[0])}`;
    for (let pawn = 1; pawn < steps.length; pawn++) seats += `,${makeStep(steps[pawn])}`;
  }
  return `${seats} ${makeStatus(position)}${position.sixes > 0 ? ` ${position.sixes}` : ''}`;
}

const STEPS = new Map(STEP_NAMES.map((name, index) => [name, index - 1]));

/** What lies between the separators. The solver loads millions of positions, and `split` is slow on fresh strings. */
function partsOf(text: string, separator: string): string[] {
  const parts: string[] = [];
  let start = 0;
  for (let end = text.indexOf(separator); end >= 0; end = text.indexOf(separator, start)) {
    parts.push(text.slice(start, end));
    start = end + 1;
  }
  parts.push(text.slice(start));
  return parts;
}

function parseSeat(text: string, seat: string, pawns: number): number[] {
  const steps = partsOf(seat, ',').map((name) => {
    const step = STEPS.get(name);
    if (step !== undefined) return step;
    throw badPosition(text, `${quoted(name)} is not a step; use b, 0 to 55 or h`);
  });
  if (steps.length !== pawns) {
    throw badPosition(text, `${quoted(seat)} has ${counted(steps.length, 'pawn')}, and the rule is pawns=${pawns}`);
  }
  if (steps.some((step, index) => index > 0 && step < steps[index - 1])) {
    throw badPosition(text, `${quoted(seat)} is not in ascending order, b first and h last`);
  }
  return steps;
}

function checkPossible(text: string, { pawns, player, winner }: LudoPosition, rules: LudoRules): void {
  const holders = new Map<number, number>();
  // A seat that is all home has finished, and the game is being played on if two others are left.
  const left = pawns.filter((steps, seat) => steps[0] !== Step.House || seat === winner).length;
  pawns.forEach((steps, seat) => {
    const home = steps[0] === Step.House;
    if (seat === winner && !home) throw badPosition(text, `seat ${seat + 1} has won with pawns still out`);
    if (seat !== winner && home && (left < 2 || seat === player)) {
      throw badPosition(text, `seat ${seat + 1} has every pawn in the house but is not the winner`);
    }
    for (const step of steps.filter((step) => step >= Step.Start && step <= Step.LastOnRing)) {
      const square = ringSquare(armOf(rules, pawns.length, seat), step);
      const holder = holders.get(square) ?? seat;
      if (holder !== seat && !isSafe(rules, square)) {
        throw badPosition(text, `seats ${holder + 1} and ${seat + 1} share a square that is not safe`);
      }
      holders.set(square, seat);
    }
  });
}

export function parsePosition(text: string, rules: LudoRules, players: number): LudoPosition {
  const [board, status, sixes, ...rest] = text.trim().split(/\s+/);
  const seats = partsOf(board, '/');
  if (seats.length !== players) throw badPosition(text, `it needs ${players} seats, separated by /`);
  const pawns = seats.map((seat) => parseSeat(text, seat, rules.pawns));
  const { player, winner } = parseStatus(text, status, players);
  const position = { pawns, player, winner, sixes: Number(sixes ?? 0) };
  if (sixes !== undefined && (rules.sixes !== 'third-forfeits' || position.winner >= 0)) {
    throw badPosition(text, 'only a game in play under sixes=third-forfeits has a field after the seat');
  }
  if (rest.length > 0 || !/^[12]$/.test(sixes ?? '1')) {
    throw badPosition(text, 'the last field counts the 6s just cast, and is 1 or 2');
  }
  checkPossible(text, position, rules);
  return position;
}
