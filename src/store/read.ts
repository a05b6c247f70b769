import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileProblem, InputError, messageOf } from '../base/errors.js';
import { printable, quoted } from '../base/text.js';
import { ENGINE } from '../base/version.js';
import { resolveSetup } from '../games/setup.js';
import { matchupsOf } from '../plan/plan.js';
import type { Entrant } from '../play/matchup.js';
import { playersOf } from '../play/matchup.js';
import { addsUp } from '../run/audit.js';
import { runSchema } from '../run/schema.js';
import { FORMAT, type RunState } from '../run/state.js';
import { fingerprintOf } from '../strategy/fingerprint.js';
import { RUN_FILE } from './folder.js';
import { migrate } from './migrate.js';
import { followMove } from './moved.js';

function checkTotals(state: RunState): void {
  const matchups = matchupsOf(state.plan);
  if (matchups.length !== state.totals.length) throw new Error('it has totals for another number of matchups');
  matchups.forEach(({ variant, matchup: { number, entrants, seats } }, index) => {
    const { tally, timings } = state.totals[index];
    const seated =
      number === index + 1 &&
      [entrants, timings].every((list) => list.length === seats.length) &&
      entrants.every((entrant) => entrant < variant.entrants.length) &&
      playersOf(seats) === variant.setup.players;
    if (!seated || !addsUp(tally, seats)) throw new Error(`the totals of matchup ${index + 1} do not add up`);
  });
}

function parseRun(json: unknown): RunState {
  const { data, error } = runSchema.safeParse(migrate(json));
  if (error) throw new Error(`${error.issues[0].path.join('.') || 'its content'} is missing or wrong`);
  // An option added since the run was stored takes its default.
  for (const variant of data.plan.variants) variant.setup = resolveSetup(variant.setup);
  checkTotals(data);
  return data;
}

/** Reads and checks a stored run. It changes nothing and runs no strategy. */
export function readRun(folder: string): RunState {
  const path = join(folder, RUN_FILE);
  let text: string;
  try {
    text = readFileSync(path, 'utf8').replace(/^\ufeff/, '');
  } catch (error) {
    throw new InputError(`There is no run in ${quoted(folder)}: cannot read ${RUN_FILE} (${fileProblem(error)}).`);
  }
  let format: unknown;
  try {
    const json = JSON.parse(text);
    format = json?.format;
    const state = parseRun(json);
    return { ...state, plan: followMove(state, folder) };
  } catch (error) {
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
