// Checks one command's options as far as is possible without running any strategy's code.

import { about, blame, InputError } from '../base/errors.js';
import { counted, listed } from '../base/text.js';
import { locateNet } from '../games/evaluation.js';
import type { Setup } from '../games/game.js';
import { gameNamed } from '../games/registry.js';
import { loadStart, resolveSetup } from '../games/setup.js';
import { playersOf } from '../play/matchup.js';
import type { StopRule } from '../stats/stopping.js';
import { specsOf } from '../strategy/field.js';
import { parseSpec, type Spec } from '../strategy/spec.js';
import { USUAL_MEMORY } from './disqualify.js';
import { tournamentLineups } from './matchups.js';
import type { StrategyOption } from './options.js';
import { type Command, LIMITS, type PlannedMatchup, type Variant } from './plan.js';
import { type Options, pickOptions } from './read-options.js';
import { readRate, refuse } from './values.js';

/** A variant whose strategies have not been loaded, so that their labels are not yet known. */
export interface Draft extends Omit<Variant, 'entrants' | 'matchups'> {
  readonly specs: readonly Spec[];
  /** What was found in the folders that it names. */
  readonly notices: readonly string[];
  readonly lineups: readonly Omit<PlannedMatchup, 'number' | 'key'>[];
}

function defaultField(game: unknown): string[] {
  const searches = about('game', () => gameNamed(game)).createEvaluation !== undefined;
  return ['random', 'greedy-capture', 'safe-stack', searches ? 'expectimax:depth=1' : 'weighted'];
}

type Seated = Pick<Draft, 'setup' | 'lineups'>;

function fail(option: string, message: string): never {
  blame(option, new InputError(message));
}

/** The strategies that a command plays, defaults included. */
export function strategiesOf(command: Command, options: Partial<Options>): StrategyOption[] {
  const given = (command === 'advantage' ? (options.strategy ?? ['random']) : options.strategies) ?? [];
  if (command === 'advantage' && given.length !== 1) {
    fail('strategies', `advantage takes one strategy, not ${given.length}. To try each, sweep "strategy".`);
  }
  return command === 'tournament' && given.length === 0 ? defaultField(options.game) : given;
}

function setupFor(options: Options, players: number | undefined): Setup {
  return resolveSetup({ ...options, players: options.players ?? players });
}

function seatComparison(options: Options, entrants: number): Seated {
  const game = about('game', () => gameNamed(options.game));
  const most = Math.max(...game.players);
  if (entrants < 2) fail('strategies', 'compare needs at least two strategies. For one, use advantage.');
  if (entrants > most) {
    fail(
      'strategies',
      `${game.title} seats ${listed(game.players)} players, not ${entrants}. To rank more, use tournament.`,
    );
  }
  const given = options.seats;
  const setup = setupFor(options, given ? playersOf(given) : game.players.find((count) => count >= entrants));
  const { players } = setup;
  if (entrants > players)
    fail(
      'players',
      `${entrants} entrants do not fit ${players} seats. ${options.position === undefined ? 'Raise --players, or use' : 'To rank them from this position, use'} tournament.`,
    );
  const all = Array.from({ length: entrants }, (_, entrant) => entrant);
  const seats = given ?? all.map((entrant) => (entrant < entrants - 1 ? 1 : players - entrant));
  if (seats.length !== entrants || playersOf(seats) !== players) {
    refuse('seats', seats.join(), `${entrants} numbers, one for each entrant, that add up to ${players}`);
  }
  return { setup, lineups: [{ entrants: all, seats, ...(options.fixedSeats && { fixedSeats: true }) }] };
}

function seatTournament(options: Options, entrants: number): Seated {
  const setup = setupFor(options, about('game', () => gameNamed(options.game)).players[0]);
  if (entrants < setup.players) {
    const field = counted(entrants, 'entrant');
    fail(
      'strategies',
      `A tournament with ${setup.players} seats needs as many entrants, and has ${field}.\nTo give one entrant several seats, use compare.`,
    );
  }
  const lineups = tournamentLineups(entrants, setup.players, options.gauntlet);
  return { setup, lineups: lineups.map((lineup) => ({ entrants: lineup, seats: lineup.map(() => 1) })) };
}

function seat(command: Command, options: Options, entrants: number): Seated {
  if (command === 'compare') return seatComparison(options, entrants);
  if (command === 'tournament') return seatTournament(options, entrants);
  const setup = setupFor(options, undefined);
  return { setup, lineups: [{ entrants: [0], seats: [setup.players] }] };
}

function stopRuleOf({ precision, sprt, alpha, beta, given }: Options, firstSeats: number): StopRule | null {
  if (sprt === undefined) return precision === undefined ? null : { precision };
  if (precision !== undefined) fail('precision', 'Give --precision or --sprt, not both.');
  const [p0, p1] = sprt.map((rate) => readRate('sprt', rate, 0, 1 / firstSeats));
  if (sprt.length !== 2 || p0 >= p1) refuse('sprt', given.sprt, 'two rates, the lower first, such as 0.5,0.51');
  return { sprt: { p0, p1, alpha, beta } };
}

function contestTerms(command: Command, options: Options, hasField: boolean): Partial<Draft> {
  const onFault = hasField && options.given.onFault === undefined ? 'disqualify' : options.onFault;
  if (onFault !== 'disqualify') return hasField ? { disqualified: [] } : {};
  if (command !== 'tournament') fail('onFault', `--on-fault disqualify is for a tournament, not for ${command}.`);
  return { onFault, memoryLimit: options.memoryLimit ?? USUAL_MEMORY, disqualified: [] };
}

/** Strategy files and commands are relative to `folder`. */
export function draftVariant(command: Command, options: Options, folder: string): Draft {
  const named = strategiesOf(command, options);
  const notices: string[] = [];
  const specs = named.flatMap((given, index) =>
    about(`strategies.${index}`, () =>
      command === 'tournament' ? specsOf(given, folder, (text) => notices.push(text), named) : parseSpec(given, folder),
    ),
  );
  if (specs.length > LIMITS.entrants) {
    fail('strategies', `${specs.length} entrants are too many; the limit is ${LIMITS.entrants}.`);
  }
  const { position } = options;
  const start = about('position', () => (position === undefined ? undefined : loadStart(options, position).board));
  const { setup, lineups } = seat(command, { ...options, players: start?.players ?? options.players }, specs.length);
  const stop = stopRuleOf(options, lineups[0].seats[0]);
  return {
    command,
    experiment: '',
    swept: {},
    setup,
    specs,
    lineups,
    stop,
    ...pickOptions(options, 'variant', 'matchup'),
    ...contestTerms(command, options, notices.length > 0),
    notices,
    position: start?.position(),
    net: options.net && locateNet(options.net, folder),
  };
}
