import { gameOf } from '../games/registry.js';
import { matchupsOf, type Plan } from '../plan/plan.js';
import { type Batch, type BatchResult, GameField } from '../play/batch.js';
import { gamesPerDeal, type Matchup } from '../play/matchup.js';
import { endingName } from '../play/transcript.js';
import { contextOf } from '../results/context.js';
import { ByteWriter } from './byte-writer.js';
import { csvCells, csvLines } from './csv.js';

export const GAMES_FILE = 'games.csv';
export const MOVES_FILE = 'moves.jsonl';

const COLUMNS = [
  'matchup',
  'number',
  'seating',
  'first_mover',
  'first_seat',
  'winner',
  'winner_seat',
  'casts',
  'ending',
];

/** What stands before a row's casts, and after them. */
interface Quoted {
  readonly players: Uint8Array;
  readonly ending: Uint8Array;
}

function quote({ setup, entrants }: Matchup, seating: number, first: number, winner: number, ending: number): Quoted {
  const labels = Array.from({ length: setup.players }, (_, seat) => entrants[(seating >> (2 * seat)) & 3].label);
  const players = [labels.join('|'), labels[first], first + 1, labels[winner] ?? null, winner < 0 ? null : winner + 1];
  return {
    players: Buffer.from(`,${csvCells(players)},`),
    ending: Buffer.from(`,${csvCells([endingName(gameOf(setup), winner, ending)])}\n`),
  };
}

/** The text of games.csv. */
export class GameRows {
  readonly header: string;
  private readonly bytes = new ByteWriter();
  private readonly context: ReturnType<typeof contextOf>;
  private readonly planned: ReturnType<typeof matchupsOf>;

  constructor(plan: Plan) {
    this.planned = matchupsOf(plan);
    this.context = contextOf(plan);
    this.header = csvLines([[...Object.keys(this.context(plan.variants[0])), ...COLUMNS]]);
  }

  /** A batch's rows as UTF-8, valid until the next call. Strings would cost more than lanes take to play the games. */
  text({ matchup, firstDeal }: Batch, games: BatchResult['games']): Uint8Array {
    const context = Object.values(this.context(this.planned[matchup.number - 1].variant));
    const start = Buffer.from(`${csvCells([...context, matchup.number])},`);
    // Few rows differ in anything but their numbers, so each kind is quoted once.
    const kinds = new Map<number, Quoted>();
    const { bytes } = this;
    bytes.clear();
    for (let at = 0, number = firstDeal * gamesPerDeal(matchup) + 1; at < games.length; at += GameField.Length) {
      const seating = games[at + GameField.Seating];
      const first = games[at + GameField.First];
      const winner = games[at + GameField.Winner];
      const ending = games[at + GameField.Ending];
      const kind = ((ending * 256 + seating) * 4 + first) * 5 + winner + 1;
      let quoted = kinds.get(kind);
      if (quoted === undefined) {
        quoted = quote(matchup, seating, first, winner, ending);
        kinds.set(kind, quoted);
      }
      bytes.add(start);
      bytes.addNumber(number++);
      bytes.add(quoted.players);
      bytes.addNumber(games[at + GameField.Casts]);
      bytes.add(quoted.ending);
    }
    return bytes.written();
  }
}
