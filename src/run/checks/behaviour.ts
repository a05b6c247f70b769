// Stores how each user's strategy behaves when a run begins, and asks it again before its games are added to.
import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { printable } from '../../base/text.js';
import type { Setup } from '../../games/game.js';
import { BEHAVIOUR_GAMES, type BehaviourRequest, type Observed } from '../../play/checks/behaviour.js';
import {
  type Behaviour,
  type Choices,
  type Entrant,
  entrantKey,
  isOwnCode,
  type Limits,
  type Matchup,
} from '../../play/matchup.js';
import type { Local } from '../local.js';
import type { Stored } from '../state.js';

/** A sweep may have thousands of setups, and each costs two fresh instances before play begins. */
const MOST_SETUPS = 8;
/** A strategy that is rarely random may have repeated itself by luck, and must not be locked out by one miss. */
const TRIES = 3;

function observeFresh(local: Local, request: BehaviourRequest): Promise<Observed> {
  return local.observe({ ...request, entrant: { ...request.entrant, checking: true, instance: randomUUID() } });
}

/** What two fresh instances both choose; null if they differ or one hangs, and nothing if the first choice is a fault. */
async function repeatedChoices(local: Local, request: BehaviourRequest): Promise<Choices | null | undefined> {
  const { choices: along, fault } = await observeFresh(local, request);
  if (along.length === 0) return null;
  // The run will meet the fault too, and a strategy that has been mended is observed when the run resumes.
  if (fault !== undefined && along.flat().length === 0) return undefined;
  const again = await observeFresh(local, { ...request, games: along.length, along, backwards: true });
  return isDeepStrictEqual(again.choices, along) ? along : null;
}

/** A run's stored behaviours, by entrant. */
export class Behaviours {
  private readonly byEntrant = new Map<string, { setup: Setup; choices: Choices | null }[]>();

  constructor(private readonly state: Stored) {
    for (const { variant, entrant, choices } of state.behaviours ?? []) {
      const { entrants, setup } = state.plan.variants[variant];
      this.entries(entrants[entrant]).push({ setup, choices });
    }
  }

  private entries(entrant: Entrant): { setup: Setup; choices: Choices | null }[] {
    const entries = this.byEntrant.get(entrantKey(entrant)) ?? [];
    this.byEntrant.set(entrantKey(entrant), entries);
    return entries;
  }

  /** Whether the entrant played its games alike twice, wherever it was tried. */
  repeats(entrant: Entrant): boolean {
    return this.entries(entrant).every(({ choices }) => choices !== null);
  }

  /** What it can be held to. Nothing, if it did not repeat itself. */
  of(entrant: Entrant): Behaviour[] {
    return this.repeats(entrant) ? (this.entries(entrant) as Behaviour[]) : [];
  }

  /** The matchup with a behaviour for each entrant that has one, for a worker to check. */
  attach(matchup: Matchup): Matchup {
    const entrants = matchup.entrants.map((entrant) => {
      const all = isOwnCode(entrant.source) ? this.of(entrant) : [];
      const behaviour = all.find(({ setup }) => isDeepStrictEqual(setup, matchup.setup)) ?? all[0];
      return behaviour === undefined ? entrant : { ...entrant, behaviour };
    });
    return { ...matchup, entrants };
  }

  /** Adds to the run the behaviours that it lacks, and says whether there were any. */
  async complete(local: Local): Promise<boolean> {
    const { state } = this;
    const before = state.behaviours?.length;
    for (const [variant, { entrants, setup, onFault, timeBudget, games: planned }] of state.plan.variants.entries()) {
      // Whoever asks for few games may have a slow strategy.
      const games = Math.min(BEHAVIOUR_GAMES, Math.ceil(Math.sqrt(planned)));
      for (const [index, entrant] of entrants.entries()) {
        if (!isOwnCode(entrant.source)) continue;
        const entries = this.entries(entrant);
        if (entries.length >= MOST_SETUPS || entries.some((entry) => isDeepStrictEqual(entry.setup, setup))) continue;
        const choices = await repeatedChoices(local, {
          entrant,
          setup,
          games,
          timeBudget,
          forfeits: onFault === 'forfeit',
        });
        if (choices === undefined) continue;
        entries.push({ setup, choices });
        state.behaviours ??= [];
        state.behaviours.push({ variant, entrant: index, choices });
      }
    }
    return state.behaviours?.length !== before;
  }
}

/** How a fresh instance departs from a stored behaviour, to follow a colon; nothing if it keeps to it. */
export async function departure(
  local: Local,
  entrant: Entrant,
  stored: Behaviour,
  limits?: Limits,
): Promise<string | undefined> {
  const { setup, choices: along, params = entrant.params } = stored;
  for (let tries = 0; tries < TRIES; tries++) {
    const { choices, fault } = await observeFresh(local, {
      entrant: { ...entrant, params },
      setup,
      games: along.length,
      along,
      ...(limits && { limits }),
    });
    if (isDeepStrictEqual(choices, along)) return undefined;
    if (fault !== undefined) return `asked again for its stored moves, it ${printable(fault)}`;
  }
  return 'asked again for its stored moves, it chooses others';
}
