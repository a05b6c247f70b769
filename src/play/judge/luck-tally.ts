// The totals of a luck-adjusted run. Like the rest of a tally, they are whole numbers that add.

import type { PlayedGame } from '../scorer.js';

/** Luck is counted in this many parts of a win. */
export const LUCK_UNIT = 2 ** 20;

/** Sums over deals, for one way to split a deal's wins. They can pass 2^53, so they are decimal strings. */
export interface LuckSums {
  /** The luck of each entrant, place or seat. */
  luck: string[];
  /** Row by row, the luck of one times the luck of another, and times the wins of another. */
  timesLuck: string[];
  timesWins: string[];
}

/** The splits are those of a tally's patterns. */
export interface LuckTally {
  wins: LuckSums;
  byOrder: LuckSums;
  bySeat: LuckSums;
  entrantByOrder: LuckSums[];
  entrantBySeat: LuckSums[];
  /** Each entrant's luck times the deal's sum of luck², and of luck × wins. They give the bias of a fit. */
  skew: { timesLuck: string[]; timesWins: string[] };
  /** The games that used over half of the casts allowed, and so warn that others may go unfinished. */
  longGames: string;
}

const zeros = (length: number): bigint[] => new Array<bigint>(length).fill(0n);

/** Adds up `LuckSums`, a deal at a time. */
export class LuckSplit {
  /** The luck and the wins of the deal in hand. */
  readonly luck: number[];
  readonly wins: number[];
  private readonly total: bigint[];
  private readonly timesLuck: bigint[];
  private readonly timesWins: bigint[];
  private readonly skewLuck: bigint[];
  private readonly skewWins: bigint[];

  constructor(private readonly size: number) {
    this.luck = new Array<number>(size).fill(0);
    this.wins = new Array<number>(size).fill(0);
    this.total = zeros(size);
    this.timesLuck = zeros(size * size);
    this.timesWins = zeros(size * size);
    this.skewLuck = zeros(size);
    this.skewWins = zeros(size);
  }

  add(index: number, luck: number, won: boolean): void {
    this.luck[index] += luck;
    this.wins[index] += Number(won);
  }

  endDeal(): void {
    const { size } = this;
    const luck = this.luck.map(BigInt);
    const wins = this.wins.map(BigInt);
    const squares = luck.reduce((sum, own) => sum + own * own, 0n);
    const products = luck.reduce((sum, own, index) => sum + own * wins[index], 0n);
    for (let row = 0; row < size; row++) {
      this.total[row] += luck[row];
      this.skewLuck[row] += luck[row] * squares;
      this.skewWins[row] += luck[row] * products;
      for (let column = 0; column < size; column++) {
        this.timesLuck[row * size + column] += luck[row] * luck[column];
        this.timesWins[row * size + column] += luck[row] * wins[column];
      }
    }
    this.luck.fill(0);
    this.wins.fill(0);
  }

  sums(): LuckSums {
    const [luck, timesLuck, timesWins] = [this.total, this.timesLuck, this.timesWins].map((sums) => sums.map(String));
    return { luck, timesLuck, timesWins };
  }

  skew(): LuckTally['skew'] {
    return { timesLuck: this.skewLuck.map(String), timesWins: this.skewWins.map(String) };
  }
}

/** Adds up the luck of one batch. A deal counts only once all its games are played. */
export class LuckScorer {
  private readonly wins: LuckSplit;
  private readonly byOrder: LuckSplit;
  private readonly bySeat: LuckSplit;
  private readonly entrantByOrder: LuckSplit[];
  private readonly entrantBySeat: LuckSplit[];
  private readonly longGames = { inDeal: 0, total: 0 };

  constructor(entrants: number, players: number) {
    const each = (): LuckSplit[] => Array.from({ length: entrants }, () => new LuckSplit(players));
    this.wins = new LuckSplit(entrants);
    this.byOrder = new LuckSplit(players);
    this.bySeat = new LuckSplit(players);
    this.entrantByOrder = each();
    this.entrantBySeat = each();
  }

  /** With each seat's luck, in whole units. */
  addGame({ seating, first, winner }: PlayedGame, luck: readonly number[], isLong = false): void {
    if (isLong) this.longGames.inDeal++;
    luck.forEach((own, seat) => {
      const entrant = seating[seat];
      const place = (seat - first + luck.length) % luck.length;
      const won = seat === winner;
      this.wins.add(entrant, own, won);
      this.byOrder.add(place, own, won);
      this.bySeat.add(seat, own, won);
      this.entrantByOrder[entrant].add(place, own, won);
      this.entrantBySeat[entrant].add(seat, own, won);
    });
  }

  endDeal(): void {
    for (const split of [this.wins, this.byOrder, this.bySeat, ...this.entrantByOrder, ...this.entrantBySeat]) {
      split.endDeal();
    }
    this.longGames.total += this.longGames.inDeal;
    this.longGames.inDeal = 0;
  }

  tally(): LuckTally {
    return {
      wins: this.wins.sums(),
      byOrder: this.byOrder.sums(),
      bySeat: this.bySeat.sums(),
      entrantByOrder: this.entrantByOrder.map((split) => split.sums()),
      entrantBySeat: this.entrantBySeat.map((split) => split.sums()),
      skew: this.wins.skew(),
      longGames: `${this.longGames.total}`,
    };
  }
}
