// Sets the plain figures beside those of a luck-adjusted run.
import type { Rate, Rating, SeatResult, Standing, Verdict } from './rows.js';

/** Rows in the same order. Wins stay a count. */
export function ratesBesideRaw<Row extends Rate>(rows: readonly Row[], raw: readonly Row[]): Row[] {
  return rows.map((row, index) => ({ ...row, wins: raw[index].wins, raw_win_rate: raw[index].win_rate }));
}

export function seatsBesideRaw(rows: readonly SeatResult[], raw: readonly SeatResult[]): SeatResult[] {
  return ratesBesideRaw(rows, raw).map((row, index) => ({ ...row, raw_edge: raw[index].edge }));
}

function inOrderOf<Row extends { strategy: string }>(rows: readonly Row[], raw: readonly Row[]): Row[] {
  return rows.flatMap(({ strategy }) => raw.filter((row) => row.strategy === strategy));
}

export function standingsBesideRaw(rows: readonly Standing[], raw: readonly Standing[]): Standing[] {
  return ratesBesideRaw(rows, inOrderOf(rows, raw));
}

export function ratingsBesideRaw(rows: readonly Rating[], raw: readonly Rating[]): Rating[] {
  return inOrderOf(rows, raw).map(({ rating }, index) => ({ ...rows[index], raw_rating: rating }));
}

/** The pairs are in the same order, but luck may have put the other entrant ahead. */
export function verdictsBesideRaw(rows: readonly Verdict[], raw: readonly Verdict[]): Verdict[] {
  return rows.map((row, index) => {
    const { strategy, win_rate, opponent_win_rate, difference } = raw[index];
    return strategy === row.strategy
      ? { ...row, raw_win_rate: win_rate, raw_opponent_win_rate: opponent_win_rate, raw_difference: difference }
      : { ...row, raw_win_rate: opponent_win_rate, raw_opponent_win_rate: win_rate, raw_difference: 0 - difference };
  });
}
