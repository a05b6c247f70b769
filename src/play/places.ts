// Counts the places of games that are played on after the first win.
import type { Matchup } from './matchup.js';
import { countOne, type PlaceTally } from './tally.js';

/** Adds up one batch. A deal counts only once all its games are played. */
export class PlaceCounter {
  readonly tally: PlaceTally;
  private taken: number[][] = [];
  private sums: number[] = [];
  private unsettled = 0;

  constructor(private readonly matchup: Matchup) {
    const { entrants } = matchup;
    this.tally = { patterns: entrants.map(() => ({})), sums: entrants.map(() => ({})), unsettled: 0 };
    this.startDeal();
  }

  private startDeal(): void {
    const { entrants, setup } = this.matchup;
    this.taken = entrants.map(() => new Array(setup.players).fill(0));
    this.sums = entrants.map(() => 0);
    this.unsettled = 0;
  }

  /** Seats that were still playing when the casts ran out take no place, and share the open ones for their mean. */
  addGame(places: Places, seating: Int32Array): void {
    const open = places.open();
    for (const [seat, entrant] of seating.entries()) {
      const place = places.bySeat[seat];
      if (place !== null) this.taken[entrant][place - 1]++;
      this.sums[entrant] += place === null ? open.best + open.worst : 2 * place;
    }
    if (open.best <= open.worst) this.unsettled++;
  }

  endDeal(): void {
    for (const [entrant, taken] of this.taken.entries()) {
      countOne(this.tally.patterns[entrant], taken.join());
      countOne(this.tally.sums[entrant], this.sums[entrant]);
    }
    this.tally.unsettled += this.unsettled;
    this.startDeal();
  }
}

/** The places of one game. Those who finish take them from the top, and those who forfeit from the bottom. */
export class Places {
  /** From 1; null while a seat is still playing. */
  readonly bySeat: (number | null)[];
  private best = 1;
  private worst: number;

  constructor(players: number) {
    this.bySeat = new Array(players).fill(null);
    this.worst = players;
  }

  open(): { best: number; worst: number } {
    return { best: this.best, worst: this.worst };
  }

  /** Returns whether two or more are left to play on. */
  finish(seat: number): boolean {
    this.bySeat[seat] = this.best++;
    if (this.best === this.worst) this.bySeat[this.bySeat.indexOf(null)] = this.best++;
    return this.best < this.worst;
  }

  forfeit(seat: number): void {
    this.bySeat[seat] = this.worst--;
  }
}
