// Checks one command's options as far as is possible without running any strategy's code.

import { about, blame, InputError } from '../base/errors.js';
import { chooseName } from '../base/names.js';
import { counted, listed } from '../base/text.js';
import type { Setup } from '../games/game.js';
import { gameNamed } from '../games/registry.js';
import { type GameOptions, resolveSetup } from '../games/setup.js';
import { playersOf } from '../play/matchup.js';
import type { StopRule } from '../stats/stopping.js';
import { parseSpec, type Spec } from '../strategy/spec.js';
import { tournamentLineups } from './matchups.js';
import type { RawOptions, StrategyOption } from './options.js';
import { type Command, LIMITS, type PlannedMatchup, type Variant } from './plan.js';
import { readCount, readList, readRate, readSwitch, readText, refuse } from './values.js';

/** A variant whose strategies have not been loaded, so that their labels are not yet known. */
export interface Draft extends Omit<Variant, 'entrants' | 'matchups'> {
  readonly specs: readonly Spec[];
  readonly lineups: readonly Pick<PlannedMatchup, 'entrants' | 'seats'>[];
}

const DEFAULT_FIELD = ['random', 'greedy-capture', 'safe-stack', 'expectimax:depth=1'];

type Seating = Pick<Draft, 'setup' | 'lineups'>;

function fail(option: string, message: string): never {
  blame(option, new InputError(message));
}

/** The strategies that a command plays, defaults included. */
export function strategiesOf(command: Command, options: RawOptions): StrategyOption[] {
  if (command === 'advantage') return [(options.strategy ?? 'random') as StrategyOption];
  const given = [options.strategies ?? []].flat() as StrategyOption[];
  if (given.length > LIMITS.entrants) {
    fail('strategies', `${given.length} entrants are too many; the limit is ${LIMITS.entrants}.`);
  }
  return command === 'tournament' && given.length === 0 ? DEFAULT_FIELD : given;
}

function setupFor(options: RawOptions, players: number | undefined): Setup {
  return resolveSetup({ ...(options as GameOptions), players: (options.players as number | undefined) ?? players });
}

function seatComparison(options: RawOptions, entrants: number): Seating {
  const game = about('game', () => gameNamed(options.game));
  const most = Math.max(...game.players);
  if (entrants < 2) fail('strategies', 'compare needs at least two strategies. For one, use advantage.');
  if (entrants > most) {
    fail(
      'strategies',
      `${game.title} seats ${listed(game.players)} players, not ${entrants}. To rank more, use tournament.`,
    );
  }
  const given =
    options.seats === undefined ? undefined : readList(options.seats).map((held) => readCount('seats', held, 1, most));
  const setup = setupFor(options, given ? playersOf(given) : entrants);
  const { players } = setup;
  if (entrants > players)
    fail('players', `${entrants} entrants do not fit ${players} seats. Raise --players, or use tournament.`);
  const all = Array.from({ length: entrants }, (_, entrant) => entrant);
  const seats = given ?? all.map((entrant) => (entrant < entrants - 1 ? 1 : players - entrant));
  if (seats.length !== entrants || playersOf(seats) !== players) {
    refuse('seats', seats.join(), `${entrants} numbers, one for each entrant, that add up to ${players}`);
  }
  return { setup, lineups: [{ entrants: all, seats }] };
}

function seatTournament(options: RawOptions, entrants: number, gauntlet: boolean): Seating {
  const setup = setupFor(options, about('game', () => gameNamed(options.game)).players[0]);
  if (entrants < setup.players) {
    const field = counted(entrants, 'entrant');
    fail(
      'strategies',
      `A tournament with ${setup.players} seats needs as many entrants, and has ${field}.\nTo give one entrant several seats, use compare.`,
    );
  }
  const lineups = tournamentLineups(entrants, setup.players, gauntlet);
  return { setup, lineups: lineups.map((lineup) => ({ entrants: lineup, seats: lineup.map(() => 1) })) };
}

function seat(command: Command, options: RawOptions, entrants: number, gauntlet: boolean): Seating {
  if (command === 'compare') return seatComparison(options, entrants);
  if (command === 'tournament') return seatTournament(options, entrants, gauntlet);
  const setup = setupFor(options, undefined);
  return { setup, lineups: [{ entrants: [0], seats: [setup.players] }] };
}

function readStopRule(options: RawOptions, firstSeats: number): StopRule | null {
  const { precision, sprt } = options;
  if (sprt === undefined) {
    for (const option of ['alpha', 'beta'])
      if (options[option] !== undefined) fail(option, `--${option} needs --sprt.`);
    return precision === undefined ? null : { precision: readRate('precision', precision, 1e-6, 0.5) };
  }
  if (precision !== undefined) fail('precision', 'Give --precision or --sprt, not both.');
  const rates = readList(sprt).map((rate) => readRate('sprt', rate, 0, 1 / firstSeats));
  if (rates.length !== 2 || rates[0] >= rates[1]) refuse('sprt', sprt, 'two rates, the lower first, such as 0.5,0.51');
  const [alpha, beta] = ['alpha', 'beta'].map((option) => readRate(option, options[option] ?? 0.05, 0, 0.5));
  return { sprt: { p0: rates[0], p1: rates[1], alpha, beta } };
}

export function readConfidence(value: unknown): number {
  return readRate('confidence', value ?? 0.95, 0, 0.9999999);
}

export function readGames(value: unknown): number {
  return readCount('games', value, 1, LIMITS.games);
}

/** `options.seed` must be given. Strategy files and commands are relative to `folder`. */
export function draftVariant(command: Command, options: RawOptions, folder: string): Draft {
  const specs = strategiesOf(command, options).map((given, index) =>
    about(`strategies.${index}`, () => parseSpec(given, folder)),
  );
  const gauntlet = readSwitch('gauntlet', options.gauntlet);
  const { setup, lineups } = seat(command, options, specs.length, gauntlet);
  const stop = readStopRule(options, lineups[0].seats[0]);
  return {
    command,
    experiment: '',
    swept: {},
    setup,
    seed: readText('seed', options.seed, LIMITS.seedLength),
    specs,
    gauntlet,
    lineups,
    games: readGames(options.games ?? (stop ? LIMITS.games : 10_000)),
    stop,
    confidence: readConfidence(options.confidence),
    maxCasts: readCount('maxCasts', options.maxCasts ?? 100_000, 1, LIMITS.maxCasts),
    onFault: about('onFault', () =>
      chooseName('value for --on-fault:', options.onFault ?? 'stop', ['stop', 'forfeit']),
    ),
    leads: readSwitch('leads', options.leads),
  };
}
