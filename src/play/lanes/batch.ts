// Plays a batch sixteen games at a time. Games with the same seating share the lanes, so each seat has one strategy.
import { type Batch, type BatchResult, GameField, recordGame } from '../batch.js';
import { Count } from '../game-loop.js';
import type { Entrant } from '../matchup.js';
import { type PlayedGame, Scorer } from '../scorer.js';
import type { Table } from '../table.js';
import { Field, type Kernels, MOST_ROWS, TWINS, WEIGHTS } from './kernels.js';
import { LANE_GAMES, type LaneGame, rulesAsNumbers } from './rules.js';

/** For each row, the entrant in each seat, two bits a seat. */
const seatings = new Uint8Array(MOST_ROWS);

const entrantIn = (seating: number, seat: number): number => (seating >> (2 * seat)) & 3;

/** Fills in a row for each game, and links those with the same seating. Returns each seating's first address, or 0. */
function deal({ rows }: Kernels, table: Table, firstDeal: number, deals: number): Int32Array {
  const { gamesPerDeal } = table;
  const players = table.seating.length;
  const lists = new Int32Array(256);
  for (let index = 0, row = 0; index < deals; index++) {
    const number = firstDeal + index;
    table.drawDeal(number);
    for (let rotation = 0; rotation < gamesPerDeal; rotation++, row++) {
      let seating = 0;
      for (let seat = 0; seat < players; seat++) seating |= table.entrantIn(seat, rotation) << (2 * seat);
      seatings[row] = seating;
      const at = row * Field.Length;
      rows[at + Field.Next] = lists[seating];
      rows[at + Field.DealLow] = number;
      rows[at + Field.DealHigh] = number / 2 ** 32;
      rows[at + Field.First] = table.first;
      lists[seating] = rows.byteOffset + 4 * at;
    }
  }
  return lists;
}

/** Its twin's number, then its weights, rounded as strategies/weighted.ts rounds them. */
function twinOf({ source, params }: Entrant): [number, ...number[]] {
  const twin = TWINS.findIndex((name) => source.kind === 'built-in' && source.name === name);
  return [twin, ...WEIGHTS.map((name) => Math.round(Number(params[name] ?? 0)))];
}

function playLists(kernels: Kernels, { game, matchup, key }: Table, lists: Int32Array): void {
  const { setup, entrants, maxCasts } = matchup;
  const { setRules, play } = LANE_GAMES.get(game) as LaneGame;
  const twins = entrants.map(twinOf);
  kernels.setKey(...key);
  kernels.setTable(setup.players, maxCasts);
  kernels[setRules](...rulesAsNumbers(game, setup));
  lists.forEach((firstRow, seating) => {
    if (firstRow === 0) return;
    for (let seat = 0; seat < setup.players; seat++) kernels.setPlayer(seat, ...twins[entrantIn(seating, seat)]);
    kernels[play](firstRow);
  });
}

class RowReader implements PlayedGame {
  readonly seating: Int32Array;
  readonly counts = new Int32Array(Count.Endings);
  first = 0;
  winner = 0;
  ending = 0;

  constructor(
    private readonly rows: Int32Array,
    players: number,
  ) {
    this.seating = new Int32Array(players);
  }

  /** False for the rare game in which a stream may have drawn again, which lanes leave to the scalar engine. */
  read(row: number): boolean {
    const { rows, counts, seating } = this;
    const at = row * Field.Length;
    for (let seat = 0; seat < seating.length; seat++) seating[seat] = entrantIn(seatings[row], seat);
    this.first = rows[at + Field.First];
    this.winner = rows[at + Field.Winner];
    this.ending = 1 + rows[at + Field.Ending];
    counts[Count.Casts] = rows[at + Field.Casts];
    counts[Count.Turns] = rows[at + Field.Turns];
    counts[Count.Captures] = rows[at + Field.Captures];
    counts[Count.LostCasts] = rows[at + Field.LostCasts];
    counts[Count.ChoiceCasts] = rows[at + Field.ChoiceCasts];
    counts[Count.ForcedCasts] = counts[Count.Casts] - counts[Count.LostCasts] - counts[Count.ChoiceCasts];
    counts[Count.Choices] = rows[at + Field.Choices];
    counts[Count.Options] = rows[at + Field.Options];
    return rows[at + Field.Doubtful] === 0;
  }
}

function playScalar(table: Table, deal: number, rotation: number): PlayedGame {
  table.watcher = undefined;
  table.seat(deal, rotation);
  table.play();
  return table;
}

function score(reader: RowReader, table: Table, { firstDeal, deals }: Batch, scorer: Scorer, games: Int32Array): void {
  for (let index = 0, row = 0; index < deals; index++) {
    for (let rotation = 0; rotation < table.gamesPerDeal; rotation++, row++) {
      const game = reader.read(row) ? reader : playScalar(table, firstDeal + index, rotation);
      scorer.addGame(game);
      if (games.length > 0) recordGame(game, games, row * GameField.Length);
    }
    scorer.endDeal();
  }
}

export function playInLanes(kernels: Kernels, table: Table, batch: Batch): BatchResult {
  const began = performance.now();
  const scorer = new Scorer(table);
  const reader = new RowReader(kernels.rows, table.seating.length);
  const recorded = batch.record === 'games' ? table.gamesPerDeal * GameField.Length : 0;
  // Plain arrays this large, this often, would swell the heaps of both threads.
  const games = new Int32Array(batch.deals * recorded);
  const atOnce = Math.floor(MOST_ROWS / table.gamesPerDeal);
  for (let done = 0; done < batch.deals; done += atOnce) {
    const part = { ...batch, firstDeal: batch.firstDeal + done, deals: Math.min(atOnce, batch.deals - done) };
    playLists(kernels, table, deal(kernels, table, part.firstDeal, part.deals));
    score(reader, table, part, scorer, games.subarray(done * recorded));
  }
  const { entrants } = table.matchup;
  return {
    tally: scorer.tally(entrants.map(() => 0)),
    seconds: (performance.now() - began) / 1000,
    timings: entrants.map(() => ({ choices: 0, seconds: 0 })),
    games,
    moves: '',
    lanes: true,
  };
}
