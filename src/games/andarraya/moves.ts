import * as bits from './bits.js';
import * as hands from './hand.js';

// V8 inlines a constant for nothing, but checks an import at every call.
const { countSteps, endOf, lowestStep, nthStep } = bits;
const { DISTINCT, WITHOUT } = hands;

/** A die's moves are one word: the steps that it can be played from, and above them the first one's number. */
const enum DieMoves {
  Steps = 0xffffff,
  First = 24,
}

const enum Listed {
  None = -1,
  All = -2,
}

/**
 * The legal moves of the dice in hand, in ascending order of die, then of the step that they leave.
 * Sign bits stand in for comparisons, which the dice would make the processor mispredict.
 */
export class LegalMoves {
  hand = 0;
  count = 0;
  // The `DieMoves` of the lowest, middle and highest die.
  private byLow = 0;
  private byMiddle = 0;
  private byHigh = 0;
  /** For each move, the step that it leaves, and above it the one that it reaches. Filled in only when asked. */
  private readonly list = new Uint16Array(3 * 15);
  /** Which of the list is filled in: `Listed`, or one move's number. */
  private listed: number = Listed.None;

  /** Finds the moves of discs on the `held` steps to the `open` ones. */
  find(hand: number, held: number, open: number): void {
    const dice = DISTINCT[hand];
    const low = held & (open >> dice);
    let count = countSteps(low);
    this.byLow = low;
    if (hand > 7) {
      const middle = held & (open >> (dice >> 5));
      this.byMiddle = middle | (count << DieMoves.First);
      count += countSteps(middle);
    } else {
      this.byMiddle = count << DieMoves.First;
    }
    if (hand > 63) {
      const high = held & (open >> (dice >> 10));
      this.byHigh = high | (count << DieMoves.First);
      count += countSteps(high);
    } else {
      this.byHigh = count << DieMoves.First;
    }
    this.hand = hand;
    this.count = count;
    this.listed = Listed.None;
  }

  /** Whether a move's die is the lowest in hand (0), the middle one or the highest. */
  private rankOf(move: number): number {
    const mark = (move << DieMoves.First) | DieMoves.Steps;
    return 2 + ((mark - this.byMiddle) >> 31) + ((mark - this.byHigh) >> 31);
  }

  /** A move's die in three bits, and above it the hand that is left. */
  dieAndRest(move: number): number {
    return WITHOUT[(this.hand << 2) | this.rankOf(move)];
  }

  /** The step that one move leaves, without listing the others. */
  pick(move: number): number {
    const { byLow, byMiddle, byHigh } = this;
    const mark = (move << DieMoves.First) | DieMoves.Steps;
    const moves =
      byHigh ^ ((byHigh ^ byMiddle) & ((mark - byHigh) >> 31)) ^ ((byMiddle ^ byLow) & ((mark - byMiddle) >> 31));
    return nthStep(moves, move - (moves >> DieMoves.First));
  }

  from(move: number): number {
    return this.entry(move) & 255;
  }

  to(move: number): number {
    return this.entry(move) >> 8;
  }

  private entry(move: number): number {
    if (this.listed !== Listed.All && this.listed !== move) this.listAll();
    return this.list[move];
  }

  private listAll(): void {
    this.listed = Listed.All;
    this.listDie(this.byLow, this.hand & 7);
    this.listDie(this.byMiddle, (this.hand >> 3) & 7);
    this.listDie(this.byHigh, this.hand >> 6);
  }

  private listDie(moves: number, die: number): void {
    let move = moves >> DieMoves.First;
    for (let steps = moves & DieMoves.Steps; steps !== 0; steps &= steps - 1) {
      const from = lowestStep(steps);
      this.list[move] = from | (endOf(from + die) << 8);
      move = (move + 1) | 0;
    }
  }

  /** The first move numbered `first` or higher that lands on one of the `targets`, or -1. */
  nextOnto(targets: number, first: number): number {
    const { hand, byLow, byMiddle, byHigh } = this;
    let low = byLow & (targets >> (hand & 7));
    let middle = byMiddle & (targets >> ((hand >> 3) & 7));
    let high = byHigh & (targets >> (hand >> 6));
    if (first > 0) {
      if (first > this.count) return -1;
      // What is left of the last move's die, and all of the dice above it.
      const later = -2 << this.from(first - 1);
      const rank = this.rankOf(first - 1);
      low &= later & ((rank - 1) >> 31);
      middle &= (later | ((rank - 1) >> 31)) & ((rank - 2) >> 31);
      high &= later | ((rank - 2) >> 31);
    }
    if ((low | middle | high) === 0) return -1;
    const notLow = (low - 1) >> 31;
    const onlyHigh = ((low | middle) - 1) >> 31;
    const from = lowestStep(low | (middle & notLow) | (high & onlyHigh));
    const moves = byLow ^ ((byLow ^ byMiddle) & notLow) ^ ((byMiddle ^ byHigh) & onlyHigh);
    const move = (moves >> DieMoves.First) + countSteps(moves & ((1 << from) - 1));
    const die = (hand >> ((notLow & 3) + (onlyHigh & 3))) & 7;
    this.list[move] = from | ((from + die) << 8);
    if (this.listed !== Listed.All) this.listed = move;
    return move;
  }

  copyTo(copy: LegalMoves): void {
    copy.hand = this.hand;
    copy.count = this.count;
    copy.byLow = this.byLow;
    copy.byMiddle = this.byMiddle;
    copy.byHigh = this.byHigh;
    copy.listed = Listed.None;
  }
}
