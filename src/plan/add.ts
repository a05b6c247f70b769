// `--add`: a tournament's late entrants.
import { about, blame, InputError } from '../base/errors.js';
import { parseSpec, specText } from '../strategy/spec.js';
import { type LoadEntrant, withDistinctLabels } from './entrants.js';
import { matchupKey, tournamentLineups } from './matchups.js';
import type { StrategyOption } from './options.js';
import { LIMITS, type Plan } from './plan.js';
import { flagWords, withLastCommand } from './repeat.js';

/**
 * The new matchups come after the old, which keep their numbers. Their dice are those of a fresh run.
 * `began` is the folder that the plan's repeat command is to be given in.
 */
export async function withEntrant(
  plan: Plan,
  strategy: StrategyOption,
  load: LoadEntrant,
  began = process.cwd(),
): Promise<Plan> {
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
  if (entrant.learns) refuse('An entrant that learns cannot be added. Turn its learning off.');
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
  return {
    ...plan,
    variants: [{ ...variant, entrants, matchups: [...variant.matchups, ...matchups] }],
    ...withLastCommand(plan, (words) => [...words, ...flagWords('--add', specText(spec, began))]),
  };
}
