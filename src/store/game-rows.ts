import { gameOf } from '../games/registry.js';
import { matchupsOf, type Plan } from '../plan/plan.js';
import { type Batch, GameField } from '../play/batch.js';
import { gamesPerDeal } from '../play/matchup.js';
import { endingName } from '../play/transcript.js';
import { contextOf } from '../results/context.js';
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

/** The text of games.csv. */
export class GameRows {
  readonly header: string;
  private readonly context: ReturnType<typeof contextOf>;
  private readonly planned: ReturnType<typeof matchupsOf>;

  constructor(plan: Plan) {
    this.planned = matchupsOf(plan);
    this.context = contextOf(plan);
    this.header = csvLines([[...Object.keys(this.context(plan.variants[0])), ...COLUMNS]]);
  }

  text({ matchup, firstDeal }: Batch, games: readonly number[]): string {
    const game = gameOf(matchup.setup);
    const start = csvCells([...Object.values(this.context(this.planned[matchup.number - 1].variant)), matchup.number]);
    // Quoting costs more than playing, and few rows differ in their text, so each kind is quoted once.
    const quotedPlayers = new Map<number, string>();
    const lines: string[] = [];
    for (let at = 0, number = firstDeal * gamesPerDeal(matchup) + 1; at < games.length; at += GameField.Length) {
      const seating = games[at + GameField.Seating];
      const first = games[at + GameField.First];
      const winner = games[at + GameField.Winner];
      const kind = (seating * 4 + first) * 5 + winner + 1;
      let players = quotedPlayers.get(kind);
      if (players === undefined) {
        const labels = Array.from(
          { length: matchup.setup.players },
          (_, seat) => matchup.entrants[(seating >> (2 * seat)) & 3].label,
        );
        players = csvCells([
          labels.join('|'),
          labels[first],
          first + 1,
          labels[winner] ?? null,
          winner < 0 ? null : winner + 1,
        ]);
        quotedPlayers.set(kind, players);
      }
      const ending = endingName(game, winner, games[at + GameField.Ending]);
      lines.push(`${start},${number++},${players},${games[at + GameField.Casts]},${ending}\n`);
    }
    return lines.join('');
  }
}
