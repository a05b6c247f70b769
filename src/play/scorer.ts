import type { Game } from '../games/game.js';
import { Count } from './game-loop.js';
import type { Matchup } from './matchup.js';
import {
  type Counts,
  countOne,
  DECISIVE,
  endingMeasure,
  FORFEIT,
  MEASURES,
  type Patterns,
  type Tally,
} from './tally.js';

/** A deal has at most four games, so a pattern of wins is a number in base 5. */
const DIGIT = Int32Array.of(1, 5, 25, 125);
const PATTERNS = 625;

function patternText(pattern: number, digits: number): string {
  const wins = DIGIT.slice(0, digits).map((digit) => (pattern / digit) % 5);
  return wins.join();
}

/** The kinds of pattern. Each entrant's own two follow. */
const enum Kind {
  Wins,
  ByOrder,
  BySeat,
  OfEntrants,
}

/** What is kept of a game, whichever engine played it. */
export interface PlayedGame {
  /** The entrant in each seat. */
  readonly seating: Int32Array;
  readonly first: number;
  /** The seat that won, or -1. */
  readonly winner: number;
  /** 0 by forfeit, or 1 plus the game's own ending. */
  readonly ending: number;
  /** Indexed by `Count`. */
  readonly counts: Int32Array;
}

class Histogram {
  private readonly common = new Int32Array(2048);
  private readonly rare: Counts = {};

  add(value: number): void {
    if (value < this.common.length) this.common[value]++;
    else countOne(this.rare, value);
  }

  counts(): Counts {
    const counts = { ...this.rare };
    for (let value = 0; value < this.common.length; value++) {
      if (this.common[value] > 0) counts[value] = this.common[value];
    }
    return counts;
  }
}

/** Adds up one batch in typed arrays. A deal counts only once all its games are played. */
export class Scorer {
  private deals = 0;
  private games = 0;
  private readonly measures: string[];
  private readonly dealPatterns: Int32Array;
  private readonly dealCounts: Float64Array;
  private readonly dealLengths = new Int32Array(8);
  private readonly patterns: Int32Array;
  private readonly moments: Float64Array;
  private readonly casts = new Histogram();
  private readonly turns = new Histogram();

  constructor(private readonly table: { readonly game: Game; readonly matchup: Matchup }) {
    this.measures = [...MEASURES, ...[FORFEIT, ...table.game.endings].map(endingMeasure)];
    this.dealPatterns = new Int32Array(Kind.OfEntrants + 2 * table.matchup.entrants.length);
    this.dealCounts = new Float64Array(this.measures.length);
    this.patterns = new Int32Array(this.dealPatterns.length * PATTERNS);
    this.moments = new Float64Array(3 * this.measures.length);
  }

  addGame(game: PlayedGame): void {
    const { dealPatterns, dealCounts } = this;
    const { winner, seating, counts } = game;
    const players = seating.length;
    for (let measure = 0; measure < Count.Endings; measure++) dealCounts[measure] += counts[measure];
    this.dealLengths[2 * this.games] = counts[Count.Casts];
    this.dealLengths[2 * this.games++ + 1] = counts[Count.Turns];
    if (winner < 0) return;
    const entrant = seating[winner];
    const place = (winner - game.first + players) % players;
    dealCounts[Count.Endings + game.ending]++;
    dealPatterns[Kind.Wins] += DIGIT[entrant];
    dealPatterns[Kind.ByOrder] += DIGIT[place];
    dealPatterns[Kind.BySeat] += DIGIT[winner];
    dealPatterns[Kind.OfEntrants + 2 * entrant] += DIGIT[place];
    dealPatterns[Kind.OfEntrants + 2 * entrant + 1] += DIGIT[winner];
  }

  /** Each entrant's wins in the deal in hand. */
  winsOfDeal(): string {
    return patternText(this.dealPatterns[Kind.Wins], this.table.matchup.entrants.length);
  }

  endDeal(): void {
    const { dealPatterns, dealCounts, moments } = this;
    const casts = dealCounts[Count.Casts];
    for (let kind = 0; kind < dealPatterns.length; kind++) {
      this.patterns[kind * PATTERNS + dealPatterns[kind]]++;
      dealPatterns[kind] = 0;
    }
    for (let measure = 0; measure < dealCounts.length; measure++) {
      const value = dealCounts[measure];
      moments[3 * measure] += value;
      moments[3 * measure + 1] += value * value;
      moments[3 * measure + 2] += value * casts;
      dealCounts[measure] = 0;
    }
    for (let game = 0; game < this.games; game++) {
      this.casts.add(this.dealLengths[2 * game]);
      this.turns.add(this.dealLengths[2 * game + 1]);
    }
    this.games = 0;
    this.deals++;
  }

  private patternsOf(kind: number, digits: number): Patterns {
    const patterns: Patterns = {};
    for (let pattern = 0; pattern < 5 ** digits; pattern++) {
      const deals = this.patterns[kind * PATTERNS + pattern];
      if (deals > 0) patterns[patternText(pattern, digits)] = deals;
    }
    return patterns;
  }

  tally(faults: number[]): Tally {
    const { entrants, setup, leads } = this.table.matchup;
    const moments = this.measures.map((name, measure) => {
      const [sum, squares, products] = this.moments.subarray(3 * measure);
      return [name, { sum, squares: `${BigInt(squares)}`, products: `${BigInt(products)}` }] as const;
    });
    return {
      deals: this.deals,
      wins: this.patternsOf(Kind.Wins, entrants.length),
      byOrder: this.patternsOf(Kind.ByOrder, setup.players),
      bySeat: this.patternsOf(Kind.BySeat, setup.players),
      entrantByOrder: entrants.map((_, entrant) => this.patternsOf(Kind.OfEntrants + 2 * entrant, setup.players)),
      entrantBySeat: entrants.map((_, entrant) => this.patternsOf(Kind.OfEntrants + 2 * entrant + 1, setup.players)),
      faults,
      measures: Object.fromEntries(moments.filter(([name]) => leads || name !== DECISIVE)),
      casts: this.casts.counts(),
      turns: this.turns.counts(),
    };
  }
}
