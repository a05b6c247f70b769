import { Streams } from '../../base/stream.js';
import { Heartbeat } from '../heartbeat.js';
import type { Table } from '../table.js';

/** Stands among a game's choices for a fault that was forfeited. */
const FORFEITED = -1;

/**
 * A game that runs to the next choice of an outside player, and waits there. Its seating, dice and draws are the
 * table's, so it is the same game as the ordinary loop would play.
 */
export class WaitingGame {
  /** What was chosen wherever there was a choice, by whichever seat. */
  choices: number[] = [];
  private casts = 0;
  private readonly isOutside: readonly boolean[];

  constructor(readonly table: Table) {
    this.isOutside = table.matchup.entrants.map(({ source }) => source.kind === 'outside');
  }

  begin(deal: number, rotation: number): void {
    this.table.seat(deal, rotation);
    this.table.heartbeat[Heartbeat.Guarded] = 0;
    this.choices = [];
    this.casts = 0;
  }

  /** Returns true at a choice to `answer`, and false once the game is over. */
  advance(): boolean {
    const { board } = this.table;
    for (;;) {
      if (!board.hasDice) {
        if (this.ends()) return false;
        this.cast();
      }
      if (!this.moveOn()) return true;
    }
  }

  /** Between casts: ends the game if it is over. */
  ends(): boolean {
    const { table } = this;
    if ((table.board.winner < 0 || table.playsOn()) && this.casts !== table.maxCasts) return false;
    table.afterGame?.();
    table.heartbeat[Heartbeat.Guarded] = 0;
    return true;
  }

  /** A fall that is set takes the place of the one drawn, so later casts are as they would have been. */
  cast(set?: number): void {
    const { board, dice, watcher } = this.table;
    const drawn = dice.small(board.player, board.throws);
    watcher?.beforeCast?.(board, set ?? drawn);
    board.roll(set ?? drawn);
    this.casts++;
  }

  /** Makes a move that is forced or a strategy's. Returns false at a choice to `answer`. */
  moveOn(): boolean {
    const { board, seating } = this.table;
    if (board.count <= 1) this.play(0);
    else if (this.isOutside[seating[board.player]]) return false;
    else this.askStrategy();
    return true;
  }

  /** Gives a function that brings a game back to this moment, streams and all, if nobody has won or forfeited yet. */
  mark(): () => void {
    const { table, casts } = this;
    const [board, dice, draws, choices] = [table.board.clone(), new Streams(), new Streams(), this.choices.length];
    table.dice.copyTo(dice);
    table.draws.copyTo(draws);
    return () => {
      board.copyTo(table.board);
      dice.copyTo(table.dice);
      draws.copyTo(table.draws);
      [this.casts, this.choices.length, table.winner] = [casts, choices, -1];
    };
  }

  /** Anything but a legal move is a fault, which throws unless it is forfeited. */
  answer(move: unknown): void {
    if (typeof move !== 'number' || move >>> 0 !== move || move >= this.table.board.count) {
      this.fault(move, false);
      return;
    }
    this.choices.push(move);
    this.play(move);
  }

  private askStrategy(): void {
    const { board, choosers, heartbeat, turn, seating, guarded } = this.table;
    heartbeat[Heartbeat.Choice] = ((this.choices.length + 1) << 2) | board.player;
    // Games in flight share a heartbeat.
    heartbeat[Heartbeat.Seating] = seating[board.player] << (2 * board.player);
    heartbeat[Heartbeat.Guarded] = ((guarded >> seating[board.player]) & 1) << board.player;
    let move: unknown;
    try {
      move = choosers[board.player](turn);
    } catch (error) {
      this.fault(error, true);
      return;
    } finally {
      heartbeat[Heartbeat.Guarded] = 0;
    }
    this.answer(move);
  }

  private fault(value: unknown, thrown: boolean): void {
    this.table.fault(value, thrown);
    this.choices.push(FORFEITED);
  }

  private play(move: number): void {
    this.table.watcher?.beforeMove?.(this.table.board, move);
    this.table.board.play(move);
  }
}
