// The tables that luck can be taken out of. A luck-adjusted run sets the plain figures beside them.
import { type Played, withLuckLeftIn } from './played.js';
import { matchupRows, seatRows, standingRows, strategySeatRows } from './rates.js';
import type { MatchupResult, Rate, Rating, SeatResult, Standing, StrategySeatResult, Verdict } from './rows.js';
import { ratingRows, verdictRows } from './verdicts.js';

const isAdjusted = (played: Played | undefined): boolean => played !== undefined && 'luck' in played.tally;

/** Wins stay a count. */
function rateBeside<Row extends Rate>(row: Row, raw: Row): Row {
  return { ...row, wins: raw.wins, raw_win_rate: raw.win_rate };
}

function ofMatchup<Row>(played: Played, rowsOf: (played: Played) => Row[], beside: (row: Row, raw: Row) => Row): Row[] {
  if (!isAdjusted(played)) return rowsOf(played);
  const raw = rowsOf(withLuckLeftIn(played));
  return rowsOf(played).map((row, index) => beside(row, raw[index]));
}

/** For rows that are sorted best first, which luck can change. */
function ofEntrants<Row extends { strategy: string }>(
  played: readonly Played[],
  rowsOf: (played: readonly Played[]) => Row[],
  beside: (row: Row, raw: Row) => Row,
): Row[] {
  if (!isAdjusted(played[0])) return rowsOf(played);
  const raw = new Map(rowsOf(played.map(withLuckLeftIn)).map((row) => [row.strategy, row]));
  return rowsOf(played).map((row) => beside(row, raw.get(row.strategy) as Row));
}

export function matchupEstimates(played: Played, z: number): MatchupResult[] {
  return ofMatchup(played, (games) => matchupRows(games, z), rateBeside);
}

export function seatEstimates(played: Played, z: number): SeatResult[] {
  const beside = (row: SeatResult, raw: SeatResult): SeatResult => ({ ...rateBeside(row, raw), raw_edge: raw.edge });
  return ofMatchup(played, (games) => seatRows(games, z), beside);
}

export function strategySeatEstimates(played: Played, z: number): StrategySeatResult[] {
  return ofMatchup(played, (games) => strategySeatRows(games, z), rateBeside);
}

export function standingEstimates(played: readonly Played[], z: number): Standing[] {
  return ofEntrants(played, (games) => standingRows(games, z), rateBeside);
}

export function ratingEstimates(played: readonly Played[], z: number): Rating[] {
  const beside = (row: Rating, raw: Rating): Rating => ({ ...row, raw_rating: raw.rating });
  return ofEntrants(played, (games) => ratingRows(games, z), beside);
}

export function verdictEstimates(played: readonly Played[], confidence: number): Verdict[] {
  const rows = verdictRows(played, confidence);
  if (!isAdjusted(played[0])) return rows;
  return verdictRows(played.map(withLuckLeftIn), confidence).map((raw, index) => {
    const row = rows[index];
    const { win_rate: ahead, opponent_win_rate: behind, difference } = raw;
    // Luck may have put the other entrant ahead.
    return raw.strategy === row.strategy
      ? { ...row, raw_win_rate: ahead, raw_opponent_win_rate: behind, raw_difference: difference }
      : { ...row, raw_win_rate: behind, raw_opponent_win_rate: ahead, raw_difference: 0 - difference };
  });
}
