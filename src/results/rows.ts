// The rows of the tables. Their keys are the columns of the CSV files; docs/files.md explains each.

/** What a cell holds. Null is written as an empty cell. */
export type Cell = string | number | boolean | null;

/** The columns that every row has. A run from an experiment file adds `experiment` and one for each swept key. */
export interface RowContext {
  game: string;
  /** The options that differ from the game's default, or `default`. */
  rules: string;
  players: number;
  /** The level of the row's intervals and verdicts. */
  confidence: number;
  /** Whether the run was cut short. */
  partial: boolean;
  [column: string]: Cell;
}

/** An interval at the run's confidence. */
export interface Bounds {
  ci_low: number;
  ci_high: number;
}

/** Wins per seat held, with its interval. */
export interface Rate extends Bounds {
  games: number;
  wins: number;
  win_rate: number;
  /** Only with `luckAdjust`: the rate with its luck left in, */
  raw_win_rate?: number | null;
  /** and how many independent plain games would have given as narrow an interval. */
  effective_games?: number | null;
}

/** An entrant over all its matchups. */
export interface Standing extends Rate {
  strategy: string;
  seats: number;
  fair_share: number;
  faults: number;
}

/** An entrant in one matchup. */
export interface MatchupResult extends Standing {
  matchup: number;
  /** How many independent games would have given as narrow an interval; null if every deal went alike. */
  effective_games: number | null;
}

/** A place in the order of play, or a seat, in one matchup. */
export interface SeatResult extends Rate {
  matchup: number;
  by: 'order' | 'seat';
  position: number;
  fair_share: number;
  /** Its share of the finished games less the fair share; null if none finished. */
  edge: number | null;
  edge_low: number | null;
  edge_high: number | null;
  /** Only with `luckAdjust`. */
  raw_edge?: number | null;
}

/** One entrant in a place or a seat. */
export interface StrategySeatResult extends Rate {
  matchup: number;
  strategy: string;
  by: 'order' | 'seat';
  position: number;
}

/** How often an entrant took one place, where games are played on. The interval is that of `share`. */
export interface PlaceResult extends Bounds {
  strategy: string;
  /** From 1. */
  place: number;
  seats: number;
  games: number;
  times: number;
  /** Per seat held. */
  share: number;
  mean_place: number;
  mean_place_low: number;
  mean_place_high: number;
  /** Its games that ran out of casts with a place still open. */
  unsettled: number;
}

/** What the games of one matchup were like. Each way to end adds a column such as `ended_borne_off`. */
export interface Summary {
  matchup: number;
  games: number;
  deals: number;
  unfinished: number;
  faults: number;
  mean_casts: number;
  sd_casts: number;
  median_casts: number;
  p5_casts: number;
  p95_casts: number;
  mean_turns: number;
  sd_turns: number;
  median_turns: number;
  p5_turns: number;
  p95_turns: number;
  mean_captures: number;
  share_lost: number;
  share_forced: number;
  share_choice: number;
  /** The mean number of legal moves where there was more than one; null if there never was. */
  mean_options: number | null;
  /** Null without `leads`. */
  mean_lead_changes: number | null;
  share_comebacks: number | null;
  /** The casts whose dice can be played to more than one position. Only with `leads`. */
  share_decisive: number | null;
  [column: string]: Cell;
}

/** How an entrant that learns did in some consecutive games. The rate is per seat. */
export interface LearningPeriod extends Bounds {
  matchup: number;
  strategy: string;
  first_game: number;
  last_game: number;
  games: number;
  wins: number;
  win_rate: number;
}

/** Two entrants compared. `strategy` is the one that won more. */
export interface Verdict extends Bounds {
  strategy: string;
  opponent: string;
  games: number;
  win_rate: number;
  opponent_win_rate: number;
  difference: number;
  p_value: number;
  /** Corrected for the number of pairs, by Holm's method. */
  p_adjusted: number;
  verdict: 'stronger' | 'undecided';
  /** If undecided, unless the two played alike: about how many games a matchup would show a true difference of `difference_sought`. */
  games_needed: number | null;
  difference_sought: number | null;
  /** Only with `luckAdjust`: the figures with their luck left in, and the plain games that these were worth. */
  raw_win_rate?: number | null;
  raw_opponent_win_rate?: number | null;
  raw_difference?: number | null;
  effective_games?: number | null;
}

/** An Elo-scale rating; the field's mean is 0. */
export interface Rating extends Bounds {
  strategy: string;
  rating: number;
  /** Only with `luckAdjust`. */
  raw_rating?: number | null;
}

/** One entry of a contest. Its figures are null if it was disqualified, or has not played yet. */
export interface Ranked {
  strategy: string;
  rank: number | null;
  /** The ranks that it cannot be told from, with its own, such as `1, 3 to 7`. */
  tied_ranks: string | null;
  games: number | null;
  wins: number | null;
  win_rate: number | null;
  ci_low: number | null;
  ci_high: number | null;
  rating: number | null;
  faults: number | null;
  /** The reason, if it was. */
  disqualified: string | null;
  /** Its own page, from the run's folder. */
  page: string;
}

/** An entrant that was set aside. */
export interface Disqualification {
  strategy: string;
  reason: string;
  /** From the folder in which the command was given. */
  file: string | null;
  line: number | null;
  /** A command that shows the failure. */
  command: string;
}

/** One link of a cycle of significant results. */
export interface CycleLink {
  cycle: number;
  strategy: string;
  beats: string;
}

/** A test that every place in the order, or every seat, wins equally often. */
export interface FairnessTest {
  matchup: number;
  by: 'order' | 'seat';
  /** The finished games. */
  games: number;
  chi_squared: number;
  degrees: number;
  p_value: number;
  /** Corrected for the number of these tests in the run, by Holm's method. */
  p_adjusted: number;
  verdict: 'unfair' | 'undecided';
}

/** How a matchup with a stopping rule ended. The columns of the other rule are null. */
export interface StopResult {
  matchup: number;
  rule: 'precision' | 'sprt';
  games: number;
  decision: 'precise' | 'accept-p0' | 'accept-p1' | 'between' | 'ceiling' | 'running';
  precision: number | null;
  margin: number | null;
  p0: number | null;
  p1: number | null;
  alpha: number | null;
  beta: number | null;
  llr: number | null;
  llr_lower: number | null;
  llr_upper: number | null;
}

/** One measure of a variant in a sweep, and its difference from the first variant's. */
export interface Difference extends Bounds {
  measure:
    | 'win_rate'
    | 'skill_edge'
    | 'mean_place'
    | 'last_place'
    | 'first_mover_edge'
    | 'mean_casts'
    | 'mean_turns'
    | 'mean_captures'
    | 'share_choice';
  /** Whose measure it is, for `win_rate`, `skill_edge` and, with `playOn`, the two of places. */
  strategy: string | null;
  value: number;
  /** Null in the first variant. */
  difference: number | null;
  difference_low: number | null;
  difference_high: number | null;
  /** Only with `luckAdjust`, for rates and edges. */
  effective_games?: number | null;
  raw_value?: number | null;
  raw_difference?: number | null;
}

/** How many games of a matchup had one length. */
export interface Length {
  matchup: number;
  unit: 'casts' | 'turns';
  length: number;
  games: number;
}

/** Every table's own columns. */
export interface Rows {
  standings: Standing[];
  matchups: MatchupResult[];
  seats: SeatResult[];
  strategySeats: StrategySeatResult[];
  summary: Summary[];
  verdicts: Verdict[];
  ratings: Rating[];
  cycles: CycleLink[];
  fairness: FairnessTest[];
  stops: StopResult[];
  differences: Difference[];
  places: PlaceResult[];
  learning: LearningPeriod[];
  ranking: Ranked[];
  lengths: Length[];
}

/** What `--json` prints: the rows of every CSV file but lengths.csv. */
export type Results = { [Name in Exclude<keyof Rows, 'lengths'>]: (RowContext & Rows[Name][number])[] } & {
  seed: string;
  /** Whether the run was cut short. */
  partial: boolean;
  /** Only where a fault disqualifies. */
  disqualified?: Disqualification[];
};
