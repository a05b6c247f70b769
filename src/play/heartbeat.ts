/** What a playing thread keeps in shared memory, so that another can tell where it has hung. */
export const enum Heartbeat {
  /** Four times the number of the choice being made in this game, plus the seat making it. */
  Choice,
  /** The game being played, counted from 1 at the start of the task. */
  Game,
  /** A bit for each seat held by a user's strategy. Built-ins are never timed out. */
  Guarded,
  /** The entrant in each seat, two bits a seat. */
  Seating,
  /** 1 plus the index of the entrant being loaded, or 0. */
  Loading,
  /** Not 0 while the thread waits for something that is not the strategy, and different for each such wait. */
  Blocked,
  /** Odd while a call to the rules of a game's file lasts, and different for each. */
  Rules,
  Length,
}

export function createHeartbeat(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(4 * Heartbeat.Length));
}

/** The entrant whose choice it is. */
export function moverIn(heartbeat: Int32Array): number {
  return (heartbeat[Heartbeat.Seating] >> (2 * (heartbeat[Heartbeat.Choice] & 3))) & 3;
}
