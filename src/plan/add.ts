// `--add`: a tournament's late entrants.
import { basename, dirname, parse, resolve } from 'node:path';
import { about, blame, InputError } from '../base/errors.js';
import { isField, specsOf } from '../strategy/field.js';
import { fileOf, type Spec, specText } from '../strategy/spec.js';
import { withoutEntrant } from './disqualify.js';
import { type LoadEntrant, orDisqualified } from './entrants.js';
import { matchupKey, tournamentLineups } from './matchups.js';
import type { StrategyOption } from './options.js';
import { LIMITS, type Plan, type Variant } from './plan.js';
import { flagWords, withLastCommand } from './repeat.js';

const refuse = (why: string): never => blame('add', new InputError(why));

const entrantFrom = ({ entrants }: Variant, { source }: Spec): number =>
  entrants.findIndex((entrant) => fileOf(source) !== undefined && fileOf(entrant.source) === fileOf(source));

/** In a contest a file is labelled as in a folder, so a mended entry takes its old place. */
function asEntry(spec: Spec, { disqualified }: Variant): Spec {
  const path = fileOf(spec.source);
  if (disqualified === undefined || path === undefined || spec.label !== undefined || spec.params.length > 0)
    return spec;
  const [name, stem, folder] = [basename(path), parse(path).name, basename(dirname(path))].map((it) => it.normalize());
  const mended = [name, stem, folder].find((label) => disqualified.some((verdict) => verdict.label === label));
  return { ...spec, label: mended ?? (/^main$/i.test(stem) ? folder : stem) };
}

/** The new matchups come after the old, which keep their numbers. Their dice are those of a fresh run. */
async function withEntrant(variant: Variant, spec: Spec, load: LoadEntrant): Promise<Variant> {
  const added = variant.entrants.length;
  if (added === LIMITS.entrants) refuse(`The tournament is full; the limit is ${LIMITS.entrants} entrants.`);
  if (spec.source.kind === 'object') refuse('A stored run cannot hold an object. Put the strategy in a file.');
  const loading = load({ spec, setup: variant.setup, position: variant.position }).then(({ entrant }) => entrant);
  const entrant = await orDisqualified(loading, spec, variant);
  // Else a command that is given again after an interruption would add its entrant twice.
  if (variant.entrants.some(({ label }) => label === entrant.label)) {
    refuse(
      `The tournament already has ${JSON.stringify(entrant.label)}. To add it again, put another LABEL= in front.`,
    );
  }
  const others = variant.disqualified?.filter(({ label }) => label !== entrant.label);
  if ('reason' in entrant) return { ...variant, disqualified: [...(others ?? []), entrant] };
  if (entrant.learns) refuse('An entrant that learns cannot be added. Turn its learning off.');
  const entrants = [...variant.entrants, entrant];
  const matchups = tournamentLineups(entrants.length, variant.setup.players, variant.gauntlet)
    .filter((lineup) => lineup.includes(added))
    .map((lineup, index) => {
      const seats = lineup.map(() => 1);
      const labels = lineup.map((at) => entrants[at].label);
      const key = matchupKey(variant, labels, { seats });
      return { number: variant.matchups.length + index + 1, key, entrants: lineup, seats };
    });
  return {
    ...variant,
    entrants,
    matchups: [...variant.matchups, ...matchups],
    ...(others && { disqualified: others }),
  };
}

/**
 * A folder adds those of its entries that are not playing. `began` is the folder that a stored run's repeat command
 * is to be given in. A new run has none, and there an entry that is added again moves to the end.
 */
export async function withAdded(plan: Plan, given: StrategyOption, load: LoadEntrant, began?: string): Promise<Plan> {
  let [variant, ...others] = plan.variants;
  if (others.length > 0) refuse('--add takes one tournament, not a sweep or several experiments.');
  if (variant.command !== 'tournament')
    refuse(`--add is only for a tournament, and this run is of ${variant.command}.`);
  const specs = about('add', () => specsOf(given, process.cwd()))
    .map((spec) => asEntry(spec, variant))
    .filter((spec) => !isField(given, '.') || entrantFrom(variant, spec) < 0);
  for (const spec of specs) {
    const early = began === undefined && variant.disqualified !== undefined ? entrantFrom(variant, spec) : -1;
    if (early >= 0 && variant.entrants[early].label === spec.label) variant = withoutEntrant(variant, early);
    variant = await withEntrant(variant, spec, load);
  }
  const flags = specs.flatMap((spec) => flagWords('--add', specText(spec, resolve(began ?? '.'))));
  return { ...plan, variants: [variant], ...withLastCommand(plan, (words) => [...words, ...flags]) };
}
