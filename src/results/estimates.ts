// The tables that luck can be taken out of. A luck-adjusted run sets the plain figures beside them.
import { type Played, withLuckLeftIn } from './played.js';
import { matchupRows, seatRows, standingRows, strategySeatRows } from './rates.js';
import type { Rate, Verdict } from './rows.js';
import { ratingRows, verdictRows } from './verdicts.js';

const isAdjusted = (played: Played | undefined): boolean => played !== undefined && 'luck' in played.tally;

/** Wins stay a count. */
function rateBeside<Row extends Rate>(row: Row, raw: Row): Row {
  return { ...row, wins: raw.wins, raw_win_rate: raw.win_rate };
}

function ofMatchup<Row>(rowsOf: (played: Played, z: number) => Row[], beside: (row: Row, raw: Row) => Row) {
  return (played: Played, z: number): Row[] => {
    if (!isAdjusted(played)) return rowsOf(played, z);
    const raw = rowsOf(withLuckLeftIn(played), z);
    return rowsOf(played, z).map((row, index) => beside(row, raw[index]));
  };
}

/** For rows that are sorted best first, which luck can change. */
function ofEntrants<Row extends { strategy: string }>(
  rowsOf: (played: readonly Played[], z: number) => Row[],
  beside: (row: Row, raw: Row) => Row,
) {
  return (played: readonly Played[], z: number): Row[] => {
    if (!isAdjusted(played[0])) return rowsOf(played, z);
    const raw = new Map(rowsOf(played.map(withLuckLeftIn), z).map((row) => [row.strategy, row]));
    return rowsOf(played, z).map((row) => beside(row, raw.get(row.strategy) as Row));
  };
}

export const matchupEstimates = ofMatchup(matchupRows, rateBeside);
export const seatEstimates = ofMatchup(seatRows, (row, raw) => ({ ...rateBeside(row, raw), raw_edge: raw.edge }));
export const strategySeatEstimates = ofMatchup(strategySeatRows, rateBeside);
export const standingEstimates = ofEntrants(standingRows, rateBeside);
export const ratingEstimates = ofEntrants(ratingRows, (row, raw) => ({ ...row, raw_rating: raw.rating }));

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
