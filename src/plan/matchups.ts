import { blame, InputError } from '../base/errors.js';
import { byCodeUnit, grouped } from '../base/text.js';
import { changedRules } from '../games/setup.js';
import type { Seating } from '../play/matchup.js';
import { LIMITS, type Variant } from './plan.js';

/** Names a matchup by what it is, so that other entrants, and options left at their default, leave its dice alone. */
export function matchupKey(
  { setup, swept, position }: Pick<Variant, 'setup' | 'swept' | 'position'>,
  labels: readonly string[],
  { seats, fixedSeats }: Seating,
): string {
  const byName = (a: readonly unknown[], b: readonly unknown[]): number => byCodeUnit(String(a[0]), String(b[0]));
  const seated = labels.map((label, index) => [label, seats[index]]);
  const table = fixedSeats ? ['fixed', ...seated] : seated.sort(byName);
  const parts = [setup.game, setup.players, changedRules(setup), table, Object.entries(swept).sort(byName)];
  return JSON.stringify(position === undefined ? parts : [...parts, position]);
}

function choose(from: number, size: number): number {
  return size === 0 ? 1 : (from * choose(from - 1, size - 1)) / size;
}

export function checkMatchupCount(count: number, option: string): void {
  if (count <= LIMITS.matchups) return;
  blame(option, new InputError(`That makes ${grouped(count)} matchups; the limit is ${grouped(LIMITS.matchups)}.`));
}

function setsOf(first: number, entrants: number, size: number): number[][] {
  if (size === 0) return [[]];
  return Array.from({ length: Math.max(0, entrants - first) }, (_, offset) => first + offset).flatMap((entrant) =>
    setsOf(entrant + 1, entrants, size - 1).map((rest) => [entrant, ...rest]),
  );
}

/** Every set of `players` entrants, or in a gauntlet those that have the first. */
export function tournamentLineups(entrants: number, players: number, gauntlet: boolean): number[][] {
  checkMatchupCount(gauntlet ? choose(entrants - 1, players - 1) : choose(entrants, players), 'strategies');
  return gauntlet ? setsOf(1, entrants, players - 1).map((rest) => [0, ...rest]) : setsOf(0, entrants, players);
}
