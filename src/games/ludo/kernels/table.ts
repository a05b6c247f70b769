// The inputs for any number of players.
import { add, addShifted, LIST_BYTES, onEveryArm, PAWNS, Ring, Step, stepOf } from './position';

/** The inputs of one seat. Seats are numbered by their arm of the board, clockwise from the mover's. */
const enum Input {
  Pawns = 0,
  Stack = Pawns + 58,
  /** By stretch of four steps: the chance of being captured by the next cast, */
  Risk = Stack + 28,
  /** how closely rivals follow, */
  Pursuit = Risk + 13,
  /** and the share of dice that stacks deny. */
  Blocked = Pursuit + 13,
  /** The steps at risk from the seat on each other arm. */
  Stake = Blocked + 15,
  Hunting = Stake + 4,
  Progress = Hunting + 1,
  Hindmost = Progress + 1,
  Idle = Hindmost + 1,
  Choice = Idle + 1,
  /** Which of the five counts of pawns out of the base goes with which of those in the house. */
  Phase = Choice + 1,
  PerSeat = Phase + 25,
}

/**
 * A threat is one number, so that those of several pawns add without a branch: six bits for the dice that hit
 * at once, six for those that hit after a 6, one for a hit by entering, and above them how closely the pawn follows,
 * in fortieths.
 */
const enum Threat {
  AfterSix = 6,
  Entering = 12,
  Pursuit = 13,
  /** Added to a gap to index `THREATS`, since a rival may be ahead. */
  Level = 64,
}

/** By how many steps a rival on the ring is behind. */
const THREATS = memory.data(4 * 2 * Threat.Level);
/** By how far a pawn is past the starting square of a rival that waits in its base. */
const BASE_THREATS = memory.data(4 * Ring.Squares);
/** The chance of a number of faces. */
const SIXTHS = memory.data(8 * 7);
/** The chance of a hit, by the number of faces that hit at once and the number that hit after a 6. */
const HIT_CHANCES = memory.data(8 * 8 * 7);

function pursuitAt(gap: i32): i32 {
  return (gap > 0 && gap < 26 ? 26 - gap : 0) << Threat.Pursuit;
}

for (let gap = 1; gap < Threat.Level; gap++) {
  store<i32>(4 * (gap + Threat.Level), pursuitAt(gap) | (gap <= 12 ? 1 << (gap - 1) : 0), THREATS);
}
for (let step = 0; step < Ring.Squares; step++) {
  const hit = step == 0 ? 1 << Threat.Entering : step <= 6 ? 1 << (Threat.AfterSix + step - 1) : 0;
  store<i32>(4 * step, pursuitAt(step + 6) | hit, BASE_THREATS);
}
for (let faces = 0; faces <= 6; faces++) {
  store<f64>(8 * faces, <f64>faces / 6, SIXTHS);
  for (let later = 0; later <= 6; later++) {
    store<f64>(64 * faces + 8 * later, min<f64>(1, <f64>faces / 6 + <f64>later / 6 / 6), HIT_CHANCES);
  }
}

@inline function chanceOfFaces(faces: i32): f64 {
  return load<f64>(8 * popcnt(faces), SIXTHS);
}

// Notes on the position being encoded, in 16 bytes a seat. A runner is a step of the ring with a seat's pawns on it.
export const RUNNER_STEPS = memory.data(64, 16);
/** The bits of a threat that a runner can carry out. */
const RUNNER_REACH = memory.data(64, 16);
/** 1 if a runner can be captured. */
export const RUNNER_EXPOSED = memory.data(64, 16);
export const RUNNERS_END = memory.data(64, 16);
/** All bits set if the seat has a pawn in its base. */
const WAITING = memory.data(64, 16);
const HUNTING = memory.data(64, 16);
const STAKES = memory.data(64, 16);
/** What the notes were made from. */
const NOTED_PAWNS = memory.data(64, 16);
const NOTED_RULES = memory.data(64, 16);
const LIST_LENGTHS = memory.data(64, 16);
/** For each seat, the inputs of its pawns as if it were the mover. */
const SEAT_LISTS = memory.data(4 * LIST_BYTES, 16);
/** For each seat, the threat of all its pawns to each step of its route, for two laps so that no index wraps. */
const MAP_BYTES = 2 * 4 * Ring.Squares;
const THREAT_MAPS = memory.data(4 * MAP_BYTES, 16);

/** Bit `die - 1` is set when none of a pawn's `Stop` bits (see ../layout.ts) keeps it from moving that far. */
@inline function playableDice(stops: i32): i32 {
  const walls = (stops >> 12) & 63;
  return (walls ^ (walls - 1)) & ~(stops | (stops >> 6) | (stops >> 18)) & 63;
}

@inline function encodePawns(end: i32, seat: i32, safeSteps: i64, mostCaptured: i32): i32 {
  let runner = 16 * seat;
  let progress = 0, out = 0, home = 0, playable = 0, twice = 0;
  v128.store(runner, i32x4.splat(0), RUNNER_REACH);
  const all = v128.load(runner, PAWNS);
  for (let pawn = 0; pawn < 4; ) {
    const word = load<i32>(16 * seat + 4 * pawn, PAWNS);
    const step = (word & 63) - 1;
    const pawns = popcnt(i32x4.bitmask(i32x4.eq(all, i32x4.splat(word))));
    pawn += pawns;
    end = add(end, Input.Pawns + step + 1, pawns == 1 ? 1 : 0.6 * <f64>pawns);
    const dice = playableDice(word >> 8);
    twice |= playable & dice;
    playable |= dice;
    if (step == Step.Base) {
      if (dice == 0) end = add(end, Input.Blocked + 14, 1);
      continue;
    }
    out += pawns;
    progress += pawns * (step + 10);
    if (step == Step.House) home = pawns;
    else if (pawns > 1) end = add(end, Input.Stack + (step >> 1), 1);
    if (step > Step.LastOnRing) continue;
    if (dice != 63) end = add(end, Input.Blocked + (step >> 2), 1 - chanceOfFaces(dice));
    store<i32>(runner, step, RUNNER_STEPS);
    store<i32>(runner, i32(pawns <= mostCaptured) & ~i32(safeSteps >> step), RUNNER_EXPOSED);
    store<i32>(runner, dice | ((-(dice >> 5) & 63) << Threat.AfterSix) | (-1 << Threat.Pursuit), RUNNER_REACH);
    runner += 4;
  }
  const waiting = (out - 4) >> 31;
  store<i32>(16 * seat, runner, RUNNERS_END);
  store<i32>(16 * seat, waiting, WAITING);
  end = add(end, Input.Phase + 5 * out + home, 1);
  end = add(end, Input.Progress, <f64>progress / 66 - 2);
  end = add(end, Input.Hindmost, <f64>(stepOf(seat, 0) & ~waiting) / 40);
  end = add(end, Input.Idle, chanceOfFaces(playable ^ 63));
  return add(end, Input.Choice, chanceOfFaces(twice) / 2);
}

/** What a runner can do to four steps of its route, from `target` on. */
@inline function threatsFrom(runner: i32, target: i32): v128 {
  const gap = target - load<i32>(runner, RUNNER_STEPS);
  return v128.and(v128.load(4 * (gap + Threat.Level), THREATS), v128.load32_splat(runner, RUNNER_REACH));
}

@inline function mapThreats(seat: i32): void {
  const at = 16 * seat;
  const map = THREAT_MAPS + MAP_BYTES * seat;
  for (let target = 0; target < Ring.Squares; target += 4) {
    const onRing = i32x4.add(
      i32x4.add(threatsFrom(at, target), threatsFrom(at + 4, target)),
      i32x4.add(threatsFrom(at + 8, target), threatsFrom(at + 12, target)),
    );
    // The two never share a die: a pawn on the ring needs a 6 first only beyond step 6.
    const threats = i32x4.add(onRing, v128.and(v128.load(4 * target, BASE_THREATS), v128.load32_splat(at, WAITING)));
    v128.store(map + 4 * target, threats);
    v128.store(map + 4 * target, threats, 4 * Ring.Squares);
  }
  store<i32>(map, 0, 4 * (Step.LastOnRing + 1));
}

/** A search shows the net one position after another in which one seat has moved, so the others' notes still hold. */
@inline function encodeSeat(end: i32, seat: i32, first: i32, safeOnArm: i32, mostCaptured: i32): i32 {
  const list = SEAT_LISTS + LIST_BYTES * seat;
  const pawns = v128.load(16 * seat, PAWNS);
  const rules = (safeOnArm << 3) | mostCaptured;
  if (v128.any_true(v128.xor(pawns, v128.load(16 * seat, NOTED_PAWNS))) || load<i32>(16 * seat, NOTED_RULES) != rules) {
    v128.store(16 * seat, pawns, NOTED_PAWNS);
    store<i32>(16 * seat, rules, NOTED_RULES);
    store<i32>(16 * seat, encodePawns(<i32>list, seat, onEveryArm(safeOnArm), mostCaptured) - <i32>list, LIST_LENGTHS);
    mapThreats(seat);
  }
  return addShifted(end, <i32>list, load<i32>(16 * seat, LIST_LENGTHS), first);
}

@inline function encodeDangers(end: i32, seat: i32, players: i32, mover: i32, apart: i32, entry: f64): i32 {
  const first = (((seat - mover) * apart) & 3) * Input.PerSeat;
  for (let rival = 0; rival < players; rival++) store<f64>(16 * rival, 0, STAKES);
  for (let runner = 16 * seat; runner < load<i32>(16 * seat, RUNNERS_END); runner += 4) {
    const step = load<i32>(runner, RUNNER_STEPS);
    const exposed = load<i32>(runner, RUNNER_EXPOSED);
    let spared: f64 = 1;
    let pursuit = 0;
    for (let others = 1, rival = seat; others < players; others++) {
      rival = select(0, rival + 1, rival + 1 == players);
      const around = step + (((seat - rival) * apart) & 3) * Ring.Arm;
      const threat = load<i32>(MAP_BYTES * rival + 4 * around, THREAT_MAPS);
      pursuit += threat >> Threat.Pursuit;
      if ((threat & ((1 << Threat.Pursuit) - 1) & -exposed) == 0) continue;
      const entering = (threat >> Threat.Entering) & 1;
      const afterSix = ((threat >> Threat.AfterSix) & 63) | (threat & 31);
      const chance = load<f64>(64 * popcnt(threat & 63) + 8 * popcnt(afterSix), HIT_CHANCES) + entry * <f64>entering;
      spared *= 1 - chance;
      store<f64>(16 * rival, load<f64>(16 * rival, STAKES) + chance * <f64>(step + 10), STAKES);
      store<f64>(16 * rival, load<f64>(16 * rival, HUNTING) + 2 * chance, HUNTING);
    }
    end = add(end, first + Input.Risk + (step >> 2), 4 * (1 - spared));
    end = add(end, first + Input.Pursuit + (step >> 2), <f64>(pursuit << exposed) * 0.0125);
  }
  for (let rival = 0; rival < players; rival++) {
    end = add(end, first + Input.Stake + (((rival - mover) * apart) & 3), load<f64>(16 * rival, STAKES) * (1.0 / 12));
  }
  return end;
}

/** Seats are `apart` arms apart. `safeOnArm` has a bit for each safe step of an arm, and `entryFaces` bring a pawn out. */
export function encodeTable(
  end: i32, players: i32, mover: i32, apart: i32, safeOnArm: i32, mostCaptured: i32, entryFaces: i32,
): i32 {
  for (let seat = 0; seat < players; seat++) {
    end = encodeSeat(end, seat, (((seat - mover) * apart) & 3) * Input.PerSeat, safeOnArm, mostCaptured);
    store<f64>(16 * seat, 0, HUNTING);
  }
  const entry = chanceOfFaces(entryFaces);
  for (let seat = 0; seat < players; seat++) end = encodeDangers(end, seat, players, mover, apart, entry);
  for (let seat = 0; seat < players; seat++) {
    end = add(end, (((seat - mover) * apart) & 3) * Input.PerSeat + Input.Hunting, load<f64>(16 * seat, HUNTING));
  }
  return end;
}
