// What `resume` can change in a stored run: its games, its precision, and a tournament's field.
import { about, blame, InputError } from '../base/errors.js';
import { grouped } from '../base/text.js';
import { changedRules, optionsFor } from '../games/setup.js';
import { type LoadEntrant, withDistinctLabels } from '../plan/entrants.js';
import { matchupKey, tournamentLineups } from '../plan/matchups.js';
import type { StrategyOption } from '../plan/options.js';
import { dealsOf, LIMITS, matchupsOf, type Plan, type Variant } from '../plan/plan.js';
import { pickOptions } from '../plan/read-options.js';
import { flagsFor, withFlag, withoutFlags } from '../plan/repeat.js';
import { gamesPerDeal } from '../play/matchup.js';
import { isPrecise } from '../stats/stopping.js';
import { parseSpec, specText } from '../strategy/spec.js';
import { newRun, type RunState, totalsOf } from './state.js';

function change(state: RunState, changes: Partial<Variant>, repeat: readonly string[]): void {
  state.plan = { ...state.plan, variants: state.plan.variants.map((variant) => ({ ...variant, ...changes })), repeat };
  state.finished = false;
}

export function setGames(state: RunState, games: number): void {
  if (state.plan.variants.every((variant) => variant.games === games)) return;
  change(state, { games }, withFlag(state.plan.repeat, '--games', games));
  for (const { variant, matchup } of matchupsOf(state.plan)) {
    const { deals } = totalsOf(state, matchup).tally;
    if (deals > dealsOf(variant, matchup)) {
      const played = grouped(deals * gamesPerDeal(matchup));
      throw new InputError(
        `--games ${games} is fewer than the ${played} that matchup ${matchup.number} has played. A run can only grow.`,
      );
    }
  }
}

/** In place of the run's stopping rule and ceiling. A matchup that is already so precise has ended. */
export function setPrecision(state: RunState, precision: number): void {
  const { repeat } = state.plan;
  const bare = withFlag(withoutFlags(repeat, '--sprt', '--alpha', '--beta', '--games'), '--precision', precision);
  // A file may have a ceiling of its own.
  change(
    state,
    { stop: { precision }, games: LIMITS.games },
    repeat[0] === 'run' ? [...bare, '--games', '1e12'] : bare,
  );
  for (const { variant, matchup } of matchupsOf(state.plan)) {
    const totals = totalsOf(state, matchup);
    totals.stop = isPrecise(totals.tally, matchup, precision, variant.confidence) ? 'precise' : null;
  }
}

/** A tournament from a file, as a command that can take more entrants. */
function commandFor({ record }: Plan, variant: Variant): string[] {
  const { setup, stop, entrants } = variant;
  const names = entrants.map(({ label, source, params }) =>
    specText(
      { label, source, params: Object.entries(params).map(([name, value]) => [name, `${value}`]) },
      process.cwd(),
    ),
  );
  const rules = Object.fromEntries(changedRules(setup).map((rule) => rule.split('=')));
  const given = { ...pickOptions(variant, 'variant', 'matchup'), ...stop, rules, players: setup.players };
  const { game } = optionsFor(setup);
  return ['tournament', ...names, ...flagsFor({ ...given, game, ...(record !== 'none' && { record }) })];
}

/** The new matchups come after the old, which keep their numbers. Their dice are those of a fresh run. */
export async function addEntrant(state: RunState, strategy: StrategyOption, load: LoadEntrant): Promise<void> {
  const { plan } = state;
  const [variant, ...others] = plan.variants;
  const refuse = (why: string): never => blame('add', new InputError(why));
  if (others.length > 0) refuse('--add takes one tournament, not a sweep or several experiments.');
  if (variant.command !== 'tournament')
    refuse(`--add is only for a tournament, and this run is of ${variant.command}.`);
  const added = variant.entrants.length;
  if (added === LIMITS.entrants) refuse(`The tournament is full; the limit is ${LIMITS.entrants} entrants.`);
  const spec = about('add', () => parseSpec(strategy, process.cwd()));
  if (spec.source.kind === 'object') refuse('A stored run cannot hold an object. Put the strategy in a file.');
  const { entrant } = await load({ spec, setup: variant.setup, position: variant.position });
  const entrants = withDistinctLabels([...variant.entrants, entrant]);
  // Else a command that is given again after an interruption would add its entrant twice.
  if (entrants[added].label !== entrant.label) {
    refuse(
      `The tournament already has ${JSON.stringify(entrant.label)}. To add it again, put another LABEL= in front.`,
    );
  }
  const lineups = tournamentLineups(entrants.length, variant.setup.players, variant.gauntlet);
  const matchups = lineups
    .filter((lineup) => lineup.includes(added))
    .map((lineup, index) => {
      const seats = lineup.map(() => 1);
      const labels = lineup.map((at) => entrants[at].label);
      return {
        number: variant.matchups.length + index + 1,
        key: matchupKey(variant, labels, { seats }),
        entrants: lineup,
        seats,
      };
    });
  const repeat = plan.repeat[0] === 'run' ? commandFor(plan, variant) : plan.repeat;
  change(
    state,
    { entrants, matchups: [...variant.matchups, ...matchups] },
    repeat.toSpliced(1 + added, 0, specText(spec, process.cwd())),
  );
  state.totals.push(...newRun({ ...plan, variants: [{ ...variant, matchups }] }).totals);
}
