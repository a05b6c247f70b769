import { keyOf } from '../base/key.js';
import { pinned } from '../base/pinned.js';
import { type Key, Stream, Streams } from '../base/stream.js';
import { byCodeUnit } from '../base/text.js';
import { thrownCause } from '../base/thrown.js';
import { GameError } from '../games/file/calls.js';
import type { Board, Game, SquareKind } from '../games/game.js';
import { gameOf } from '../games/registry.js';
import { compiledLoopFor } from './compiled-loop.js';
import { FaultError, returnedCause, StrategyError } from './fault.js';
import { Count, type GameLoop, type GameState, loopFor, type Watcher } from './game-loop.js';
import { Heartbeat } from './heartbeat.js';
import { gamesPerDeal, type Matchup } from './matchup.js';
import { Places } from './places.js';
import type { PlayedGame } from './scorer.js';
import type { Chooser, Turn } from './strategy.js';
import { turnOn, type View } from './turn.js';

/** What each of a deal's streams is for. Each seat has its own dice and its own draws. */
export const enum Purpose {
  Seating = 0,
  Dice = 1,
  Draws = 5,
}

/** A loop of its own takes some 50 ms to warm up, which only a long matchup repays. */
const GAMES_BEFORE_COMPILING = 5000;

/** Seats the entrants of a matchup and plays any of its games: a pure function of the game's number. */
export class Table implements GameState, View, PlayedGame {
  readonly game: Game;
  declare readonly board: Board;
  declare readonly scratch: Board;
  declare readonly turn: Turn;
  declare readonly squareKinds: readonly SquareKind[];
  readonly dice = new Streams();
  readonly draws = new Streams();
  declare readonly maxCasts: number;
  readonly gamesPerDeal: number;
  watcher: Watcher | undefined = undefined;
  afterGame: (() => void) | undefined = undefined;
  heartbeat: Int32Array = new Int32Array(Heartbeat.Length);

  // The game last played: its number, who sat where, the seat that started, and what happened.
  number = 0;
  declare readonly choosers: Chooser[];
  declare readonly seating: Int32Array;
  first = 0;
  readonly counts = new Int32Array(Count.Endings);
  /** The seats that forfeited, a bit each. */
  forfeited = 0;
  /** The seat that took first place, or -1. */
  winner = -1;
  /** How: 0 by forfeit, or 1 plus the game's own ending. */
  ending = 0;
  /** Only where games are played on. */
  places: Places | undefined = undefined;
  private lastToForfeit = false;

  key: Key;
  /** Where every game starts, if the matchup gives a position. */
  private readonly opening: Board | undefined = undefined;
  /** The entrants, each once for every seat that it holds: as listed, and as the deal drew them. */
  private readonly inOrder: number[];
  private readonly drawn: number[];
  /** For each entrant, its player in each seat that it can come to sit in. */
  readonly players: Chooser[][];
  /** The entrants that are users' own code, a bit each. */
  readonly guarded: number;
  private readonly seatingDraws = new Stream();
  private readonly sharedLoop: GameLoop;
  private ownLoop: GameLoop | undefined = undefined;
  private played = 0;

  constructor(
    readonly matchup: Matchup,
    createChooser: (entrant: number, seat: number) => Chooser,
  ) {
    const { entrants, setup, seats } = matchup;
    this.game = gameOf(setup);
    this.board = this.game.createBoard(setup);
    this.scratch = this.game.createBoard(setup);
    this.squareKinds = this.game.squareKinds?.(setup) ?? [];
    this.turn = turnOn(this);
    this.maxCasts = matchup.maxCasts;
    this.gamesPerDeal = gamesPerDeal(matchup);
    this.key = keyOf(matchup.seed, matchup.key);
    if (matchup.position !== undefined) {
      this.opening = this.board.clone();
      this.opening.load(matchup.position);
    }
    // In order of label, so that the order in which entrants were named changes nothing unless it fixes their seats.
    this.inOrder = entrants
      .flatMap((_, entrant) => new Array<number>(seats[entrant]).fill(entrant))
      .sort((a, b) => (matchup.fixedSeats ? a - b : byCodeUnit(entrants[a].label, entrants[b].label)));
    this.drawn = [...this.inOrder];
    this.players = entrants.map(() => []);
    for (const entrant of entrants.keys()) {
      for (const [seat, named] of this.inOrder.entries()) {
        if (named === entrant || !matchup.fixedSeats) this.players[entrant][seat] = createChooser(entrant, seat);
      }
    }
    this.guarded = entrants.reduce(
      (bits, { source }, at) => bits | (Number(!['built-in', 'outside'].includes(source.kind)) << at),
      0,
    );
    this.choosers = this.inOrder.map((entrant, seat) => this.players[entrant][seat]);
    this.seating = pinned(Int32Array, setup.players);
    this.sharedLoop = loopFor(this);
  }

  /** Draws a deal's first mover and its seating. */
  drawDeal(deal: number): void {
    const { inOrder, drawn, key, seatingDraws } = this;
    const players = inOrder.length;
    seatingDraws.seed(key, deal, Purpose.Seating);
    this.first = this.opening?.player ?? (this.game.drawsFirstMover ? seatingDraws.below(players) : 0);
    if (this.matchup.fixedSeats) return;
    for (let seat = 0; seat < players; seat++) {
      const swap = seatingDraws.below(seat + 1);
      drawn[seat] = drawn[swap];
      drawn[swap] = inOrder[seat];
    }
  }

  /** The entrant in a seat, in one rotation of the deal last drawn. */
  entrantIn(seat: number, rotation: number): number {
    return this.drawn[(seat + rotation) % this.drawn.length];
  }

  /** Draws a game's seating and first mover, and sets out the board. */
  seat(deal: number, rotation: number): void {
    const { drawn, key } = this;
    const players = drawn.length;
    this.drawDeal(deal);
    let guarded = 0;
    let seating = 0;
    for (let seat = 0; seat < players; seat++) {
      const entrant = drawn[(seat + rotation) % players];
      this.seating[seat] = entrant;
      this.choosers[seat] = this.players[entrant][seat];
      guarded |= ((this.guarded >> entrant) & 1) << seat;
      seating |= entrant << (2 * seat);
      this.dice.seed(seat, key, deal, Purpose.Dice + seat);
      this.draws.seed(seat, key, deal, Purpose.Draws + seat);
    }
    this.number = deal * this.gamesPerDeal + rotation + 1;
    this.forfeited = 0;
    this.winner = -1;
    this.ending = 1;
    this.lastToForfeit = false;
    if (this.matchup.playOn) this.places = new Places(players);
    this.heartbeat[Heartbeat.Guarded] = guarded;
    this.heartbeat[Heartbeat.Seating] = seating;
    this.heartbeat[Heartbeat.Game]++;
    if (this.opening === undefined) this.board.start(this.first);
    else this.opening.copyTo(this.board);
  }

  play(): void {
    if (this.watcher === undefined && ++this.played > GAMES_BEFORE_COMPILING) {
      this.ownLoop ??= compiledLoopFor(this);
      this.ownLoop(undefined);
    } else {
      this.sharedLoop(this.watcher);
    }
    this.afterGame?.();
    this.heartbeat[Heartbeat.Guarded] = 0;
  }

  playsOn(): boolean {
    const { board } = this;
    if (this.winner < 0) {
      this.winner = board.winner;
      this.ending = this.lastToForfeit ? 0 : 1 + board.ending;
    }
    if (this.places === undefined || !this.places.finish(board.winner)) return false;
    board.playOn?.();
    return true;
  }

  fault(value: unknown, thrown: boolean): void {
    const { board, matchup } = this;
    const { kind } = matchup.entrants[this.seating[board.player]].source;
    if (value instanceof GameError) throw value;
    // Only our own code runs for these, so what it throws is no fault of the entrant's.
    if (thrown && kind !== 'file' && kind !== 'object' && !(value instanceof StrategyError)) throw value;
    const cause = thrown ? thrownCause(value) : returnedCause(value, board.count);
    if (matchup.onFault !== 'forfeit' || (value instanceof StrategyError && value.stops)) this.stop(cause);
    this.watcher?.beforeMove?.(board, -1);
    this.forfeited |= 1 << board.player;
    this.places?.forfeit(board.player);
    board.resign();
    this.lastToForfeit = board.winner >= 0;
  }

  /** Ends play with a fault of the player to move. */
  stop(cause: string): never {
    const { board } = this;
    const { label, source } = this.matchup.entrants[this.seating[board.player]];
    const unplaced = source.kind === 'file' && !cause.includes(source.path);
    throw new FaultError({
      strategy: label,
      cause: unplaced ? `${cause} (${source.path})` : cause,
      game: this.number,
      position: board.position(),
      dice: board.dice(),
    });
  }
}
