// Checks the records in a worker's result against its totals.
import { z } from 'zod';
import { gameOf } from '../../games/registry.js';
import { type Batch, type BatchResult, GameField } from '../../play/batch.js';
import { gamesPerDeal, type Matchup } from '../../play/matchup.js';
import { outcomesOf, sumOf } from '../../stats/sample.js';

/** Every way to seat the entrants, packed as `GameField.Seating` is. */
function seatingsOf(seats: Matchup['seats']): number[] {
  if (seats.every((held) => held === 0)) return [0];
  return seats.flatMap((held, entrant) =>
    held === 0 ? [] : seatingsOf(seats.with(entrant, held - 1)).map((rest) => 4 * rest + entrant),
  );
}

const between = (value: number, least: number, most: number): boolean => value >= least && value <= most;

export function gamesFit({ matchup, record }: Batch, { tally, games }: BatchResult): boolean {
  if (record === 'none') return games.length === 0;
  if (games.length !== tally.deals * gamesPerDeal(matchup) * GameField.Length) return false;
  const seatings = new Set(seatingsOf(matchup.seats));
  const lastSeat = matchup.setup.players - 1;
  const { endings } = gameOf(matchup.setup);
  const wins = matchup.seats.map(() => 0);
  let casts = 0;
  for (let at = 0; at < games.length; at += GameField.Length) {
    const seating = games[at + GameField.Seating];
    const winner = games[at + GameField.Winner];
    const inRange =
      seatings.has(seating) &&
      between(games[at + GameField.First], 0, lastSeat) &&
      between(winner, -1, lastSeat) &&
      between(games[at + GameField.Casts], 0, matchup.maxCasts) &&
      between(games[at + GameField.Ending], 0, endings.length);
    if (!inRange) return false;
    if (winner >= 0) wins[(seating >> (2 * winner)) & 3]++;
    casts += games[at + GameField.Casts];
  }
  const outcomes = outcomesOf(tally.wins);
  return (
    casts === (tally.measures.casts?.sum ?? 0) &&
    wins.every((won, entrant) => won === sumOf(outcomes, (outcome) => outcome.deals * outcome.wins[entrant]))
  );
}

const transcriptSchema = z.object({
  matchup: z.number(),
  number: z.number(),
  first: z.number(),
  winner: z.number().nullable(),
  casts: z.number(),
  moves: z.custom(Array.isArray),
});

function transcriptOf(line: string): z.infer<typeof transcriptSchema> | undefined {
  try {
    return transcriptSchema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

export function movesFit({ matchup, firstDeal, record }: Batch, { games, moves }: BatchResult): boolean {
  if (record !== 'moves') return moves === '';
  const lines = moves.split('\n');
  if (lines.pop() !== '' || lines.length * GameField.Length !== games.length) return false;
  return lines.every((line, index) => {
    const transcript = transcriptOf(line);
    const at = index * GameField.Length;
    return (
      transcript?.matchup === matchup.number &&
      transcript.number === firstDeal * gamesPerDeal(matchup) + index + 1 &&
      transcript.first === games[at + GameField.First] &&
      (transcript.winner ?? -1) === games[at + GameField.Winner] &&
      transcript.casts === games[at + GameField.Casts]
    );
  });
}
