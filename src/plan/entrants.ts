// Turns drafts into variants by loading their strategies.
import { about, blame, InputError } from '../base/errors.js';
import type { Setup } from '../games/game.js';
import { createEvaluation } from '../games/registry.js';
import { type Entrant, isOwnCode, type Limits } from '../play/matchup.js';
import type { EntrantRequest, LoadedEntrant } from '../strategy/entrant.js';
import type { Spec } from '../strategy/spec.js';
import { checkPlayable, type Disqualified, type Terms, unloaded } from './disqualify.js';
import type { Draft } from './draft.js';
import { judgeFingerprint } from './judge.js';
import { checkMatchupCount, matchupKey } from './matchups.js';
import type { Variant } from './plan.js';

/** Loads a strategy somewhere that it cannot hang the caller. */
export type LoadEntrant = (request: EntrantRequest) => Promise<LoadedEntrant>;

export function withDistinctLabels(entrants: readonly Entrant[]): Entrant[] {
  const wanted = new Set(entrants.map(({ label }) => label));
  const taken = new Set<string>();
  return entrants.map((entrant) => {
    let { label } = entrant;
    for (let copy = 2; taken.has(label) || (copy > 2 && wanted.has(label)); copy++) label = `${entrant.label}#${copy}`;
    taken.add(label);
    return { ...entrant, label };
  });
}

/** Where a fault disqualifies, the verdict on a user's strategy that cannot enter. */
export async function orDisqualified(
  loading: Promise<Entrant>,
  spec: Spec,
  terms: Terms & Limits,
): Promise<Entrant | Disqualified> {
  // A copy, since one strategy may be named twice.
  if (terms.onFault !== 'disqualify' || !isOwnCode(spec.source)) return { ...(await loading) };
  try {
    const entrant = await loading;
    if (entrant.learns) throw new InputError('its learning is on, so it would not play every game alike');
    return { ...entrant };
  } catch (error) {
    if (error instanceof InputError) return unloaded(spec, terms, error);
    throw error;
  }
}

/** Gives one run's drafts their entrants and matchups, in order. */
export class EntrantLoader {
  private readonly loaded = new Map<string, Entrant>();
  private matchups = 0;

  constructor(private readonly loadEntrant: LoadEntrant) {}

  /** Loads a strategy and, given a setup, checks that it can play. A sweep asks the same many times. */
  async entrant(spec: Spec, setup?: Setup, position?: string): Promise<Entrant> {
    const id = spec.source.kind === 'object' ? undefined : JSON.stringify([spec, setup, position]);
    const known = id === undefined ? undefined : this.loaded.get(id);
    if (known !== undefined) return known;
    const { entrant } = await this.loadEntrant({ spec, setup, position });
    if (id !== undefined) this.loaded.set(id, entrant);
    return entrant;
  }

  async variant({ specs, lineups, notices, ...draft }: Draft): Promise<Variant> {
    checkMatchupCount(this.matchups + lineups.length, 'sweep');
    const loaded: (Entrant | Disqualified)[] = [];
    for (const [index, spec] of specs.entries()) {
      const loading = this.entrant(spec, draft.setup, draft.position);
      loaded.push(await orDisqualified(loading, spec, draft).catch((error) => blame(`strategies.${index}`, error)));
    }
    const fit = loaded.filter((entrant) => 'source' in entrant);
    const entrants = withDistinctLabels(fit);
    const matchups = lineups.flatMap((planned) => {
      const lineup = { ...planned, entrants: planned.entrants.map((index) => fit.indexOf(loaded[index] as Entrant)) };
      if (lineup.entrants.includes(-1)) return [];
      const labels = lineup.entrants.map((entrant) => entrants[entrant].label);
      return { number: ++this.matchups, key: matchupKey(draft, labels, lineup), ...lineup };
    });
    const disqualified = draft.disqualified && { disqualified: loaded.filter((entrant) => 'reason' in entrant) };
    const variant = { ...draft, entrants, matchups, ...disqualified };
    checkPlayable(variant);
    if (!draft.luckAdjust) return variant;
    // A game without a net is refused before it starts.
    about(draft.net ? 'net' : 'luckAdjust', () => createEvaluation(draft.setup, draft.net));
    return { ...variant, luckNet: judgeFingerprint(draft.setup, draft) };
  }
}
