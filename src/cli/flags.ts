import type { Flag } from './command.js';

type Flags = Record<string, Flag>;

export const GAME_FLAGS = {
  game: { value: 'NAME', about: 'ludo (the default) or andarraya' },
  players: { value: 'N', about: 'how many sit at the table' },
  preset: { value: 'NAME', about: 'a named set of rules; see `ludolab list`' },
  rule: { value: 'KEY=VALUE', about: 'change one rule of the preset; may be repeated' },
} satisfies Flags;

export const STUDY_FLAGS = {
  games: { value: 'N', about: 'games a matchup, such as 250k or 1M (10,000)' },
  seed: { value: 'TEXT', about: 'the same seed gives the same games (a fresh one)' },
  confidence: { value: 'P', about: 'the level of intervals and verdicts (95%)' },
  precision: { value: 'P', about: 'play until intervals are within ±P, such as 0.1%' },
  'max-casts': { value: 'N', about: 'a game this long is unfinished (100,000)' },
  'on-fault': { value: 'stop|forfeit', about: "what a strategy's fault does (stop)" },
  leads: { about: 'also measure lead changes and comebacks; slower' },
} satisfies Flags;

export const MACHINE_FLAGS = {
  threads: { value: 'N', about: '0 plays in the calling thread (all cores)' },
  'move-timeout': { value: 'SECONDS', about: 'the longest that your strategy may think (10)' },
  queue: { value: '[URL]', about: 'have workers play, through Redis ($LUDOLAB_QUEUE)' },
} satisfies Flags;

export const PRINT_FLAGS = {
  json: { about: 'print the results as JSON' },
  quiet: { about: 'no progress or notices' },
} satisfies Flags;

export const PAGE_FLAGS = { 'no-report': { about: 'skip report.html and the charts' } } satisfies Flags;

/** The flags of every command that starts a run. */
export const RUN_FLAGS = {
  'The game': GAME_FLAGS,
  'The study': STUDY_FLAGS,
  'The machine': MACHINE_FLAGS,
  Output: {
    out: { value: 'DIR', about: "the run's folder (a new one under results/runs)" },
    force: { about: 'replace a run that is already there' },
    record: { value: 'games|moves', about: 'also write games.csv, or that and moves.jsonl' },
    ...PAGE_FLAGS,
    ...PRINT_FLAGS,
  },
} satisfies Record<string, Flags>;
