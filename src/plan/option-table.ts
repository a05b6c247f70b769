// Every option, once. The flags, the help, the library's checks, an experiment file's keys, the stored and queued
// forms and the repeat command all come from these rows. The library's public types are in options.ts.
import { randomBytes } from 'node:crypto';
import { availableParallelism } from 'node:os';
import type { Rules } from '../games/game.js';
import { LIMITS } from './limits.js';
import type { Pool, Progress, StrategyOption } from './options.js';
import type { RawOptions } from './values.js';
import { asGiven, count, numbers, oneOf, type Reader, rate, seconds, several, text, toggle } from './values.js';

export type CommandName =
  | 'compare'
  | 'advantage'
  | 'tournament'
  | 'run'
  | 'resume'
  | 'report'
  | 'replay'
  | 'review'
  | 'analyze'
  | 'play'
  | 'solve'
  | 'train'
  | 'check'
  | 'list'
  | 'tune'
  | 'worker';

/**
 * What an option holds for. The first three change results, so they are in the repeat command, and each experiment
 * of a file may have its own.
 * - `matchup`: stored with its variant, and sent with every batch as a field of `Matchup`.
 * - `variant`: stored with its variant.
 * - `planning`: worked into something else that is stored, such as the setup or the stopping rule.
 * - `run`: holds for a whole run, so it stands at the top of an experiment file.
 * - `call`: no key of an experiment file.
 */
export type Scope = 'matchup' | 'variant' | 'planning' | 'run' | 'call';

export interface Option {
  /** `call`, unless it says otherwise. */
  readonly scope?: Scope;
  readonly commands: readonly CommandName[];
  readonly reader: Reader<unknown>;
  /** As a user would type it, and as the help shows it. A switch is off by default. */
  readonly default?: string | ((given: RawOptions) => unknown);
  /** What stands for its value in the help; in brackets if the flag may go without. */
  readonly value?: string;
  readonly about: string;
  /** Where the help lists it, and the rows after it. */
  readonly heading?: string;
  /** An option of the library alone, or of the command line alone. */
  readonly only?: 'library' | 'flag';
  /** Another option that must be given too. */
  readonly needs?: string;
  /** Where a command means something else by it. */
  readonly except?: { readonly [Command in CommandName]?: Partial<Omit<Option, 'scope' | 'commands' | 'except'>> };
}

/** The commands that start a run, and those that play one. */
const STARTS = ['compare', 'advantage', 'tournament', 'run'] as const;
const PLAYS = [...STARTS, 'resume', 'tune'] as const;
const COMPARES = ['compare', 'run'] as const;
const CHOOSES_GAME = [...STARTS, 'tune', 'analyze', 'check', 'play'] as const;

const ESTIMATE = 'estimate the games and the time';

const JUDGING_NET = {
  needs: undefined,
  about: "judge with `expert`, or a net from `ludolab train` (the game's own)",
};

/** What only a program can give, to every command that runs a job and to these. */
function fromCaller<Value>(...others: CommandName[]) {
  const commands = [...PLAYS, 'review', 'analyze', 'solve', 'train', ...others] as const;
  return { commands, reader: asGiven<Value>('text'), only: 'library', about: '' } as const;
}

/** It starts with a letter, so that nothing takes it for a number. */
export const freshSeed = (): string => `s${randomBytes(5).toString('hex')}`;

/** In the order of the help. */
export const OPTIONS = {
  strategies: {
    heading: 'Options',
    scope: 'planning',
    commands: ['compare', 'tournament', 'solve', 'play'],
    reader: several<StrategyOption>(),
    only: 'library',
    about: 'the entrants',
  },
  strategy: {
    scope: 'planning',
    commands: ['advantage', 'analyze', 'worker', 'review', 'tune', 'check'],
    reader: several<StrategyOption>(),
    value: 'STRATEGY',
    about: 'the strategy in every seat, for advantage',
    except: {
      review: { only: 'library' },
      tune: { only: 'library' },
      check: { only: 'library' },
      advantage: { only: 'library' },
      analyze: { needs: 'rollouts', about: 'who plays the rollouts, in every seat (expectimax:depth=1)' },
      worker: { about: 'the same as an argument; may be repeated' },
    },
  },
  against: {
    heading: 'Tuning',
    commands: ['tune'],
    reader: several<StrategyOption>(),
    value: 'STRATEGY…',
    about: 'the opponents, each of which fills the other seats in turn',
  },
  range: {
    commands: ['tune'],
    reader: several<string>(),
    value: 'NAME=LOW..HIGH',
    about: 'a parameter to tune, with /STEP for a grid; may be repeated (all)',
  },
  add: {
    heading: 'Ranking',
    commands: ['resume', 'tournament', 'run'],
    reader: several<StrategyOption>(),
    value: 'STRATEGY',
    about: "a late entrant for a tournament, whose matchups follow the others'; may be repeated",
  },
  format: {
    heading: 'Options',
    commands: ['report'],
    reader: oneOf('markdown', 'latex'),
    about: 'print the main tables for a paper',
  },
  seats: {
    heading: 'Comparing',
    scope: 'planning',
    commands: [...COMPARES, 'tune'],
    reader: numbers(count(1, 4)),
    value: 'N,N',
    about: "each entrant's seats (spare ones go to the last)",
  },
  sprt: {
    scope: 'planning',
    commands: COMPARES,
    reader: numbers(rate(0, 1)),
    value: 'P0,P1',
    about: "stop once the first entrant's win rate is shown to be P0 or P1",
  },
  alpha: {
    scope: 'planning',
    commands: COMPARES,
    reader: rate(0, 0.5),
    default: '5%',
    needs: 'sprt',
    value: 'P',
    about: 'the chance of wrongly accepting P1',
  },
  beta: {
    scope: 'planning',
    commands: COMPARES,
    reader: rate(0, 0.5),
    default: '5%',
    needs: 'sprt',
    value: 'P',
    about: 'the chance of wrongly accepting P0',
  },
  fixedSeats: {
    scope: 'planning',
    commands: [...COMPARES, 'tune'],
    reader: toggle,
    about: 'the entrants sit in the order named, and do not rotate',
  },
  gauntlet: {
    heading: 'Ranking',
    scope: 'variant',
    commands: ['tournament', 'run'],
    reader: toggle,
    about: "keep only the first entrant's matchups",
  },

  dice: {
    heading: 'Options',
    commands: ['analyze'],
    reader: numbers(count(0, 1000)),
    value: '4,1,6',
    about: "the dice to play; without them, each seat's chance",
  },
  depth: {
    commands: ['analyze', 'review', 'replay', 'play'],
    reader: count(1, 4),
    default: '2',
    value: 'N',
    about: 'how many casts to search',
    except: {
      review: { about: 'how many casts the judge searches' },
      play: { about: 'how many casts the judge searches, for hints and the review' },
      replay: { needs: 'html', about: "how many casts the page's judge searches" },
    },
  },
  top: {
    commands: ['analyze'],
    reader: count(1, 10_000),
    default: '10',
    value: 'N',
    about: 'how many plays to show',
  },
  rollouts: {
    commands: ['analyze'],
    reader: count(1, 1e9),
    value: 'N',
    about: 'also play each of them out N times',
  },
  move: {
    commands: ['replay'],
    reader: count(1, 1e9),
    value: 'N',
    about: 'show only this move, or with --html open the page at it',
  },
  brief: {
    commands: ['replay'],
    reader: toggle,
    about: 'a line a move, without the boards',
  },
  html: {
    commands: ['replay'],
    reader: toggle,
    about: "write a page to step through, in the run's folder",
  },
  port: {
    commands: ['play'],
    reader: count(0, 65_535),
    value: 'N',
    about: 'the port to listen on, on this machine only (a free one)',
  },
  open: {
    commands: ['play'],
    reader: toggle,
    default: 'true',
    about: 'opening the page in your browser',
  },

  game: {
    heading: 'The game',
    scope: 'planning',
    commands: [...CHOOSES_GAME, 'list', 'worker', 'solve', 'train'],
    reader: asGiven<string>('text'),
    value: 'NAME|FILE',
    about: 'ludo (the default), another that `ludolab list` names, or your own',
    except: {
      check: { about: 'the game to check, or to try the strategy in (all that it claims)' },
      list: { about: 'only this game, which may be your own' },
      worker: { reader: several<string>(), value: 'FILE', about: 'your own game, to play too; may be repeated' },
    },
  },
  players: {
    scope: 'planning',
    commands: [...CHOOSES_GAME, 'solve', 'train'],
    reader: asGiven<number | string>('number'),
    value: 'N',
    about: 'how many sit at the table',
    except: { solve: { about: 'only 2 can be solved (2)' } },
  },
  preset: {
    scope: 'planning',
    commands: [...CHOOSES_GAME, 'solve', 'train'],
    reader: asGiven<string>('text'),
    value: 'NAME',
    about: 'a named set of rules; see `ludolab list`',
  },
  rules: {
    scope: 'planning',
    commands: [...CHOOSES_GAME, 'solve', 'train'],
    reader: asGiven<Rules>('rules'),
    value: 'KEY=VALUE',
    about: 'change one rule of the preset; may be repeated',
  },
  position: {
    scope: 'matchup',
    commands: [...STARTS, 'analyze', 'tune', 'solve', 'play'],
    reader: text(1000),
    value: 'TEXT',
    about: "start every game here, in the game's notation",
    except: {
      solve: { about: 'solve from this position' },
      analyze: { only: 'library', reader: asGiven<string>('text') },
    },
  },
  playOn: {
    scope: 'matchup',
    commands: STARTS,
    reader: toggle,
    about: 'play on after the first win, until every place is settled',
  },

  games: {
    heading: 'Measuring',
    scope: 'variant',
    commands: [...PLAYS, 'train', 'review', 'check'],
    reader: count(1, LIMITS.games),
    default: ({ precision, sprt }) => ((precision ?? sprt) === undefined ? 10_000 : LIMITS.games),
    value: 'N',
    about: 'games a matchup, such as 250k or 1M (10,000)',
    except: {
      review: { about: 'games to judge of each matchup (as many as take some seconds)' },
      train: { default: '50,000', about: 'games of self-play, in all' },
      check: { about: 'games to try at each table (as many as take a moment)' },
      resume: { about: 'extend each matchup to this many games' },
      tune: { default: '1M', about: 'the budget of games' },
    },
  },
  seed: {
    scope: 'matchup',
    commands: [...CHOOSES_GAME, 'train'],
    reader: text(LIMITS.seedLength),
    default: freshSeed,
    value: 'TEXT',
    about: 'the same seed gives the same games (a fresh one)',
    except: {
      train: { about: 'the same seed gives the same net (a fresh one)' },
      check: { default: 'check', about: 'try other games' },
      play: { about: 'the same seed gives the same dice (a fresh one)' },
    },
  },
  confidence: {
    scope: 'variant',
    commands: [...STARTS, 'report', 'analyze', 'review', 'tune'],
    reader: rate(0, 0.9999999),
    default: '95%',
    value: 'P',
    about: 'the level of intervals and verdicts',
    except: {
      review: { default: () => '95%', about: "another level for the intervals (the run's)" },
      report: { default: () => '95%', about: "another level for the intervals (the run's)" },
    },
  },
  precision: {
    scope: 'planning',
    commands: [...STARTS, 'resume'],
    reader: rate(1e-6, 0.5),
    value: 'P',
    about: 'play until intervals are within ±P, such as 0.1%',
    except: { resume: { about: "go on to ±P, in place of the run's stopping rule and ceiling" } },
  },
  maxCasts: {
    scope: 'matchup',
    commands: [...STARTS, 'tune'],
    reader: count(1, LIMITS.maxCasts),
    default: '100,000',
    value: 'N',
    about: 'a game this long is unfinished',
  },
  onFault: {
    scope: 'matchup',
    commands: STARTS,
    reader: oneOf('stop', 'forfeit', 'disqualify'),
    default: 'stop',
    about: "what a strategy's fault does; a folder's entries are disqualified",
  },
  timeBudget: {
    scope: 'matchup',
    commands: [...STARTS, 'check'],
    reader: seconds,
    value: 'SECONDS',
    about: 'the most that your strategy may think in one game',
  },
  memoryLimit: {
    scope: 'matchup',
    commands: [...STARTS, 'check'],
    reader: count(64, 1e6),
    value: 'MB',
    about: 'the most memory that your strategy may use; 1024 where a fault disqualifies',
  },
  leads: {
    scope: 'matchup',
    commands: STARTS,
    reader: toggle,
    about: 'also measure lead changes, comebacks and decisive casts; slower',
  },
  luckAdjust: {
    scope: 'variant',
    commands: [...STARTS, 'analyze'],
    reader: toggle,
    about: "take the dice's luck out of the rates; pays with slow strategies",
    except: { analyze: { needs: 'rollouts', about: "take the dice's luck out of the rollouts" } },
  },
  net: {
    scope: 'variant',
    commands: [...STARTS, 'analyze', 'review', 'replay', 'worker', 'play'],
    reader: text(),
    needs: 'luckAdjust',
    value: 'FILE',
    about: "rate the luck with `expert`, or a net from `ludolab train` (the game's own)",
    except: {
      analyze: JUDGING_NET,
      review: JUDGING_NET,
      play: JUDGING_NET,
      replay: { ...JUDGING_NET, needs: 'html' },
      worker: { ...JUDGING_NET, reader: several<string>(), about: 'a net that runs may use; may be repeated' },
    },
  },
  measure: {
    commands: ['train'],
    reader: toggle,
    default: 'true',
    about: 'measuring the net, on the way and at the end',
  },
  dryRun: {
    commands: [...PLAYS, 'review', 'train', 'analyze'],
    reader: toggle,
    about: 'list the code and the matchups, and estimate the games and the time',
    except: {
      review: { about: ESTIMATE },
      train: { about: ESTIMATE },
      analyze: { about: "estimate the rollouts' games and time", needs: 'rollouts' },
    },
  },

  threads: {
    heading: 'The machine',
    scope: 'run',
    commands: [...PLAYS, 'replay', 'analyze', 'worker', 'solve', 'train', 'review'],
    reader: count(0, Math.max(LIMITS.threads, availableParallelism())),
    default: () => availableParallelism(),
    value: 'N',
    about: '0 plays in the calling thread (all cores)',
    except: { solve: { about: '0 solves in the calling thread' }, worker: { about: 'how many to lend (all cores)' } },
  },
  engine: {
    scope: 'run',
    commands: PLAYS,
    reader: oneOf('auto', 'scalar'),
    default: 'auto',
    about: 'scalar plays one game at a time: the same games, slower',
  },
  moveTimeout: {
    scope: 'run',
    commands: [...PLAYS, 'replay', 'analyze', 'check', 'worker', 'solve', 'train', 'review', 'play'],
    reader: seconds,
    default: '10',
    value: 'SECONDS',
    about: 'the longest that your strategy may think, or your game take',
  },
  queue: {
    scope: 'run',
    commands: [...PLAYS, 'worker'],
    reader: asGiven<string>('text'),
    value: '[URL]',
    about: 'have workers play, through Redis or Valkey ($LUDOLAB_QUEUE)',
    except: { worker: { about: 'the Redis or Valkey server ($LUDOLAB_QUEUE)' } },
  },

  out: {
    heading: 'Output',
    scope: 'run',
    commands: [...STARTS, 'replay', 'review', 'tune', 'train'],
    reader: text(),
    value: 'DIR',
    about: "the run's folder (a new one under results/runs)",
    except: {
      review: { about: "the folder to write to (the run's)" },
      train: { value: 'FILE', about: "the net's file; training goes on from one that is there" },
      replay: { needs: 'html', value: 'FILE', about: 'with --html, write the page here instead' },
    },
  },
  force: {
    scope: 'run',
    commands: [...STARTS, 'replay', 'review', 'tune', 'train'],
    reader: toggle,
    about: 'replace a run that is already there',
    except: {
      review: { about: 'go on even if a strategy or the game has changed' },
      train: { about: 'start afresh, in place of what is there' },
      replay: { about: 'go on even if a strategy or the game has changed' },
    },
  },
  title: {
    scope: 'run',
    commands: STARTS,
    reader: text(200),
    value: 'TEXT',
    about: "the heading of the run's page",
  },
  record: {
    scope: 'run',
    commands: STARTS,
    reader: oneOf('games', 'moves'),
    needs: 'out',
    about: 'also write games.csv, or that and moves.jsonl',
  },
  report: {
    scope: 'run',
    commands: [...PLAYS, 'report', 'review'],
    reader: toggle,
    default: 'true',
    about: 'report.html and the charts',
    except: { review: { about: 'review.html' } },
  },
  json: {
    scope: 'run',
    commands: [...PLAYS, 'report', 'replay', 'analyze', 'check', 'list', 'solve', 'train', 'review'],
    reader: toggle,
    only: 'flag',
    about: 'print the results as JSON',
  },
  quiet: {
    scope: 'run',
    commands: [...PLAYS, 'report', 'replay', 'analyze', 'check', 'list', 'worker', 'solve', 'train', 'review', 'play'],
    reader: toggle,
    only: 'flag',
    about: 'no progress or notices',
  },

  signal: fromCaller<AbortSignal>('replay', 'check', 'worker', 'play'),
  onProgress: fromCaller<(progress: Progress) => void>(),
  onNotice: fromCaller<(notice: string) => void>('replay', 'worker', 'play'),
  pool: { ...fromCaller<Pool>(), commands: [...PLAYS, 'replay', 'analyze', 'review'] },
} satisfies Record<string, Option>;
