import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { z } from 'zod';
import { codeOf, fileProblem, InputError, messageOf } from '../base/errors.js';
import { atOnce, type Steps } from '../base/steps.js';
import { printable, quoted } from '../base/text.js';
import { recheckSetup } from '../games/setup.js';
import { matchupsOf } from '../plan/plan.js';
import { playersOf } from '../play/matchup.js';
import { FORMAT, isTuning, type RunState, type TuningRun } from '../run/state.js';
import { addsUp, hasItsLuck } from '../run/stored/audit.js';
import { pack } from '../run/stored/packed.js';
import { runSchema, totalsSchema, tuningSchema } from '../run/stored/schema.js';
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
function* parseRun(head: unknown, allTotals: Iterable<unknown>): Steps<RunState | TuningRun> {
  const state: RunState | TuningRun = parsed(
    (head as Partial<TuningRun> | null)?.tuning ? tuningSchema : runSchema,
    migrate(head),
  );
  // An option added since the run was stored takes its default.
  for (const variant of state.plan.variants) Object.assign(variant, { setup: recheckSetup(variant.setup) });
  if (state.behaviours?.some(({ variant, entrant }) => !state.plan.variants[variant]?.entrants[entrant])) {
    throw new Error('it has the behaviour of an entrant that it lacks');
  }
  if (isTuning(state)) return state;
  const matchups = matchupsOf(state.plan);
  const miscounted = new Error('it has totals for another number of matchups');
  for (const json of allTotals) {
    yield;
    const index = state.totals.length;
    if (index === matchups.length) throw miscounted;
    const { variant, matchup } = matchups[index];
    const { number, entrants, seats } = matchup;
    const totals = parsed(totalsSchema, json, 'totals', index);
    const seated =
      number === index + 1 &&
      hasItsLuck(totals.tally, variant.luckAdjust) &&
      [entrants, totals.timings].every((list) => list.length === seats.length) &&
      entrants.every((entrant) => entrant < variant.entrants.length) &&
      playersOf(seats) === variant.setup.players;
    if (!seated || !addsUp(totals.tally, matchup)) throw new Error(`the totals of matchup ${index + 1} do not add up`);
    pack(state, totals.tally);
    state.totals.push(totals);
  }
  if (state.totals.length < matchups.length) throw miscounted;
  return state;
}

/** Reads and checks a stored run. It changes nothing and runs no strategy. */
export function readRun(folder: string): RunState {
  const state = atOnce(readRunInSteps(folder));
  if (!isTuning(state)) return state;
  throw new InputError(`${quoted(folder)} holds a tuning, whose games are not kept. Play its spec with compare first.`);
}

/** Refuses a folder that has no run, by all but its totals. */
export function checkHasRun(folder: string): void {
  const [_] = readRunInSteps(folder);
}

export function* readRunInSteps(folder: string): Steps<RunState | TuningRun> {
  const path = join(folder, existsSync(join(folder, NEWER_RUN_FILE)) ? NEWER_RUN_FILE : RUN_FILE);
  const parts = runFileParts(path);
  let format: unknown;
  try {
    const head = parts.next().value;
    format = head?.format;
    const state = yield* parseRun(head, parts);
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
