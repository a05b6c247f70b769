// From the command's words to the matchup of a game.
import { InputError } from '../../base/errors.js';
import { listed } from '../../base/text.js';
import type { Setup } from '../../games/game.js';
import { gameNamed, gameOf } from '../../games/registry.js';
import { loadStart, resolveSetup } from '../../games/setup.js';
import { withDistinctLabels } from '../../plan/entrants.js';
import { matchupKey } from '../../plan/matchups.js';
import type { Options } from '../../plan/read-options.js';
import { type Entrant, forChecking, isPerson, type Matchup, plainMatchup } from '../../play/matchup.js';
import type { Local } from '../../run/local.js';
import { loadEntrant } from '../../strategy/entrant.js';
import { Instances } from '../../strategy/instances.js';
import { HUMAN, parseSpec, type Spec } from '../../strategy/spec.js';

const specOf = (given: Parameters<typeof parseSpec>[0]): Spec => parseSpec(given, process.cwd());

/** The table is the smallest that seats everyone, unless the options say otherwise. */
function startOf(options: Options, named: number): { setup: Setup; position?: string } {
  if (options.position !== undefined) {
    const { setup, board } = loadStart(options, options.position);
    return { setup, position: board.position() };
  }
  const players = options.players ?? gameNamed(options.game).players.find((count) => count >= named);
  return { setup: resolveSetup({ ...options, players }) };
}

function usualOpponent(setup: Setup, { net }: Options): Spec {
  if (net !== undefined) return specOf({ source: 'expectimax', params: { net }, label: 'expectimax' });
  return specOf(gameOf(setup).createEvaluation === undefined ? 'weighted' : 'expectimax');
}

/** Reads the game's file and loads the strategies. Everyone sits as named, and the last strategy takes spare seats. */
export async function matchupFor(options: Options, local: Local): Promise<Matchup> {
  const specs = (options.strategies ?? []).map(specOf);
  const addsPerson = !specs.some(({ source }) => isPerson(source));
  if (addsPerson) specs.unshift(specOf(HUMAN));
  const { setup, position } = startOf(options, specs.length);
  if (specs.length > setup.players) {
    const { title, players } = gameOf(setup);
    const most = (options.players ?? position) === undefined ? listed(players) : `${setup.players} here`;
    throw new InputError(`${title} seats ${most}, not ${specs.length}${addsPerson ? ' with you' : ''}.`);
  }
  const spare = specs.findLast(({ source }) => !isPerson(source)) ?? usualOpponent(setup, options);
  const loaded: Entrant[] = [];
  for (let seat = 0; seat < setup.players; seat++) {
    const request = { spec: specs[seat] ?? spare, setup, position };
    const loading = isPerson(request.spec.source) ? loadEntrant(request, new Instances()) : local.loadEntrant(request);
    loaded.push((await loading).entrant);
  }
  const entrants = withDistinctLabels(loaded);
  const seating = { seats: entrants.map(() => 1), fixedSeats: true } as const;
  const labels = entrants.map(({ label }) => label);
  const key = matchupKey({ setup, swept: {}, position }, labels, seating);
  // Moves are taken back and casts are set, so a program should learn nothing here.
  return forChecking(plainMatchup(setup, entrants, seating.seats, { ...seating, seed: options.seed, key, position }));
}
