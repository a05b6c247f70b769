import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { z } from 'zod';
import { codeOf, fileProblem, InputError, messageOf } from '../base/errors.js';
import { printable, quoted } from '../base/text.js';
import { ENGINE } from '../base/version.js';
import { resolveSetup } from '../games/setup.js';
import { matchupsOf } from '../plan/plan.js';
import type { Entrant } from '../play/matchup.js';
import { playersOf } from '../play/matchup.js';
import { addsUp } from '../run/audit.js';
import { pack } from '../run/packed.js';
import { runSchema } from '../run/schema.js';
import { FORMAT, type RunState } from '../run/state.js';
import { fingerprintOf } from '../strategy/fingerprint.js';
import { migrate } from './migrate.js';
import { followMove } from './moved.js';
import { NEWER_RUN_FILE, RUN_FILE, runFileParts } from './run-file.js';

function parsed<Schema extends z.ZodType>(
  schema: Schema,
  json: unknown,
  ...place: (string | number)[]
): z.output<Schema> {
  const { data, error } = schema.safeParse(json);
  if (error) throw new Error(`${[...place, ...error.issues[0].path].join('.') || 'its content'} is missing or wrong`);
  return data;
}

/** Checks and packs each matchup's totals as they come, so that a large run is never held as objects. */
function parseRun(head: unknown, allTotals: Iterable<unknown>): RunState {
  const state = parsed(runSchema, migrate(head));
  // An option added since the run was stored takes its default.
  for (const variant of state.plan.variants) variant.setup = resolveSetup(variant.setup);
  const matchups = matchupsOf(state.plan);
  const miscounted = new Error('it has totals for another number of matchups');
  for (const json of allTotals) {
    const index = state.totals.length;
    if (index === matchups.length) throw miscounted;
    const { variant, matchup } = matchups[index];
    const { number, entrants, seats } = matchup;
    const totals = parsed(runSchema.shape.totals.element, json, 'totals', index);
    const seated =
      number === index + 1 &&
      [entrants, totals.timings].every((list) => list.length === seats.length) &&
      entrants.every((entrant) => entrant < variant.entrants.length) &&
      playersOf(seats) === variant.setup.players;
    if (!seated || !addsUp(totals.tally, seats)) throw new Error(`the totals of matchup ${index + 1} do not add up`);
    pack(state, totals.tally);
    state.totals.push(totals);
  }
  if (state.totals.length < matchups.length) throw miscounted;
  return state;
}

/** Reads and checks a stored run. It changes nothing and runs no strategy. */
export function readRun(folder: string): RunState {
  const path = join(folder, existsSync(join(folder, NEWER_RUN_FILE)) ? NEWER_RUN_FILE : RUN_FILE);
  const parts = runFileParts(path);
  let format: unknown;
  try {
    const head = parts.next().value;
    format = head?.format;
    const state = parseRun(head, parts);
    return { ...state, plan: followMove(state, folder) };
  } catch (error) {
    parts.return(undefined);
    if (codeOf(error) !== undefined) {
      throw new InputError(`There is no run in ${quoted(folder)}: cannot read ${RUN_FILE} (${fileProblem(error)}).`);
    }
    if (typeof format === 'number' && format > FORMAT) {
      throw new InputError(
        `${quoted(path)} has format ${format}, and this ludolab reads up to ${FORMAT}. Upgrade to open it.`,
      );
    }
    const why = error instanceof SyntaxError ? 'it is not valid JSON' : printable(messageOf(error).split('\n')[0]);
    throw new InputError(`${quoted(path)} is damaged: ${why}. It has been left as it is.`);
  }
}

/** Refuses to play on if the engine or one of these strategies is not what the run began with. */
export function checkUnchanged(state: RunState, entrants: readonly Entrant[], advice: string): void {
  if (state.engine !== ENGINE) {
    throw new InputError(
      `The run was played by ludolab ${printable(state.version)}, whose engine gives other games.\n${advice}`,
    );
  }
  const checked = new Set<string>();
  for (const { label, source, fingerprint } of entrants) {
    if (checked.has(fingerprint)) continue;
    checked.add(fingerprint);
    if (source.kind === 'object')
      throw new InputError(`The strategy ${quoted(label)} was an object, so the run does not hold it.`);
    let why: string | undefined;
    try {
      if (fingerprintOf(source) !== fingerprint) why = 'has changed since the run began.';
    } catch (error) {
      why = `is no longer there. ${messageOf(error)}`;
    }
    if (why !== undefined) throw new InputError(`The strategy ${quoted(label)} ${why}\n${advice}`);
  }
}
