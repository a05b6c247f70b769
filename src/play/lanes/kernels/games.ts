// Keeps the lanes full of games, counts what happens in them, and writes down how each one ended.
import { mayHaveRejected, seedLane } from './streams';
import { all, and, below, counting, equal, joined, LANES, none, plus, quarterOf, where } from './vector';

/** One game. The caller fills in the first four fields, and reads the rest: see `Field` in ../kernels.ts. */
@unmanaged class Row {
  /** The address of the next game with the same seating, or 0. */
  next: usize;
  dealLow: i32;
  dealHigh: i32;
  first: i32;
  /** 1 if the game must be played again by the scalar engine. */
  doubtful: i32;
  winner: i32;
  ending: i32;
  // A word for each `Count` follows.
}

export const enum Count { Casts, Turns, Captures, LostCasts, ChoiceCasts, Choices, Options, Length }

/** A lane's status is the seat to move, or one of these. `Won` has the winner added, and 8 times the ending. */
const enum Status { Empty = 4, Unfinished = 5, Won = 8 }

const STATUS = memory.data(16, 16);
const ROW_OF_LANE = memory.data(4 * LANES, 16);
/** Counts go up in bytes, which are added to 32-bit totals between stretches of play. */
const RECENT = memory.data(16 * Count.Length, 16);
const TOTALS = memory.data(4 * LANES * Count.Length, 16);
/** How many more casts `--max-casts` allows, as far as a byte can say. */
const CASTS_ALLOWED = memory.data(16, 16);

export let players = 0;
let maxCasts = 0;

export function setTable(seats: i32, mostCasts: i32): void {
  players = seats;
  maxCasts = mostCasts;
}

/** The lanes in which it is this seat's turn. The others sit the step out. */
@inline export function toMove(seat: i32): v128 {
  return equal(v128.load(STATUS), all(seat));
}

@inline export function count(what: Count, mask: v128): void {
  v128.store(RECENT + 16 * what, counting(v128.load(RECENT + 16 * what), mask));
}

@inline export function countMany(what: Count, amount: v128): void {
  v128.store(RECENT + 16 * what, plus(v128.load(RECENT + 16 * what), amount));
}

/** Counts a choice where there is more than one move, and returns those lanes. */
@inline export function countChoice(moves: v128): v128 {
  const choosing = below(all(1), moves);
  count(Count.Choices, choosing);
  countMany(Count.Options, and(moves, choosing));
  return choosing;
}

/** Counts a cast, and returns the lanes in which it is the last that is allowed. */
@inline export function countCast(casting: v128): v128 {
  count(Count.Casts, casting);
  return and(casting, equal(v128.load(RECENT + 16 * Count.Casts), v128.load(CASTS_ALLOWED)));
}

@inline function setStatus(lanes: v128, status: i32): void {
  v128.store(STATUS, where(lanes, all(status), v128.load(STATUS)));
}

@inline export function passTurn(lanes: v128, seat: i32): void { setStatus(lanes, seat); }
@inline export function cutShort(lanes: v128): void { setStatus(lanes, Status.Unfinished); }
@inline export function win(lanes: v128, seat: i32, ending: i32): void {
  setStatus(lanes, Status.Won + 8 * ending + seat);
}

@inline function addQuarter(totals: usize, recent: v128, quarter: i32): void {
  v128.store(totals + 16 * quarter, i32x4.add(v128.load(totals + 16 * quarter), quarterOf(recent, quarter)));
}

function addUpCounts(): void {
  for (let what = 0; what < Count.Length; what++) {
    const recent = v128.load(RECENT + 16 * what);
    const totals = TOTALS + 4 * LANES * what;
    addQuarter(totals, recent, 0);
    addQuarter(totals, recent, 1);
    addQuarter(totals, recent, 2);
    addQuarter(totals, recent, 3);
    v128.store(RECENT + 16 * what, none());
  }
}

@inline function castsLeft(quarter: i32): v128 {
  return i32x4.sub(i32x4.splat(maxCasts), v128.load(TOTALS + 4 * LANES * Count.Casts + 16 * quarter));
}

function writeDown(lane: i32, status: i32, mostRemainder: i32): void {
  const address = load<usize>(ROW_OF_LANE + 4 * lane);
  const row = changetype<Row>(address);
  row.doubtful = i32(mayHaveRejected(lane, mostRemainder));
  row.winner = status < Status.Won ? -1 : status & 7;
  row.ending = status < Status.Won ? 0 : (status - Status.Won) >> 3;
  for (let what = 0; what < Count.Length; what++) {
    const total = TOTALS + 4 * (LANES * what + lane);
    store<i32>(address + offsetof<Row>() + 4 * what, load<i32>(total));
    store<i32>(total, 0);
  }
  store<u8>(STATUS + lane, Status.Empty);
}

/** The next game to begin, or 0. */
let waiting: usize = 0;

/** Writes down the games that are over and begins others in their lanes, which it returns. */
function refill(mostRemainder: i32): v128 {
  const idle = below(all(Status.Empty - 1), v128.load(STATUS));
  for (let lanes = i8x16.bitmask(idle); lanes !== 0; lanes &= lanes - 1) {
    const lane = ctz(lanes);
    const status = <i32>load<u8>(STATUS + lane);
    if (status !== Status.Empty) writeDown(lane, status, mostRemainder);
    if (waiting === 0) continue;
    const row = changetype<Row>(waiting);
    store<usize>(ROW_OF_LANE + 4 * lane, waiting);
    store<u8>(STATUS + lane, row.first);
    seedLane(lane, row.dealLow, row.dealHigh, players);
    waiting = row.next;
  }
  v128.store(CASTS_ALLOWED, joined(castsLeft(0), castsLeft(1), castsLeft(2), castsLeft(3)));
  return idle;
}

/**
 * Plays a list of games. `setOut` puts the opening position in some lanes. `playStretch` plays on for a while, but
 * not so long that a count could pass 255. `mostRemainder` bounds 2^23 mod n for every n that the game draws below.
 */
export function playGames(
  firstRow: usize,
  mostRemainder: i32,
  setOut: (lanes: v128) => void,
  playStretch: () => void,
): void {
  waiting = firstRow;
  v128.store(STATUS, all(Status.Empty));
  while (true) {
    const fresh = refill(mostRemainder);
    if (i8x16.all_true(equal(v128.load(STATUS), all(Status.Empty)))) return;
    if (v128.any_true(fresh)) setOut(fresh);
    playStretch();
    addUpCounts();
  }
}
