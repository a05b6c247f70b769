// What `resume` can change in a stored run: its games, its precision, and a tournament's field.
import { InputError } from '../../base/errors.js';
import { grouped } from '../../base/text.js';
import { dealsOf, LIMITS, matchupsOf, type Plan, type Variant } from '../../plan/plan.js';
import { withFlag, withLastCommand, withoutFlags } from '../../plan/repeat.js';
import { gamesPerDeal } from '../../play/matchup.js';
import { isPrecise } from '../../stats/stopping.js';
import { isPartial, newRun, type RunState, totalsOf } from '../state.js';

function change(state: RunState, changes: Partial<Variant>, repeat: Partial<Plan>): void {
  const variants = state.plan.variants.map((variant) => ({ ...variant, ...changes }));
  state.plan = { ...state.plan, variants, ...repeat };
  state.finished = false;
}

export function setGames(state: RunState, games: number): void {
  if (state.plan.variants.every((variant) => variant.games === games)) return;
  change(
    state,
    { games },
    withLastCommand(state.plan, (words) => withFlag(words, '--games', games)),
  );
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
  const { plan } = state;
  const wasFinished = !isPartial(state);
  const bare = withFlag(withoutFlags(plan.repeat, '--sprt', '--alpha', '--beta', '--games'), '--precision', precision);
  // A file may have a ceiling of its own.
  const afresh = bare[0] === 'run' ? [...bare, '--games', '1e12'] : bare;
  for (const { variant, matchup } of matchupsOf(plan)) {
    const totals = totalsOf(state, matchup);
    totals.stop = isPrecise(totals.tally, matchup, precision, variant.confidence) ? 'precise' : null;
  }
  // One command would have stopped such a matchup sooner.
  const hasMore = plan.resumes !== undefined || (wasFinished && state.totals.some(({ stop }) => stop !== null));
  const resumes = [...(plan.resumes ?? []), ['--precision', `${precision}`]];
  change(state, { stop: { precision }, games: LIMITS.games }, hasMore ? { resumes } : { repeat: afresh });
}

/** The run goes on under a plan that has more matchups. */
export function setPlan(state: RunState, plan: Plan): void {
  Object.assign(state, { plan, finished: false });
  state.totals.push(...newRun(plan).totals.slice(state.totals.length));
}
