// A batch as it goes through the queue. It names strategies by fingerprint, never by path or command.

import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { RunError } from '../../base/errors.js';
import { quoted } from '../../base/text.js';
import { ENGINE } from '../../base/version.js';
import type { Setup } from '../../games/game.js';
import { resolveSetup } from '../../games/setup.js';
import { LIMITS } from '../../plan/plan.js';
import type { Batch } from '../../play/batch.js';
import type { Entrant } from '../../play/matchup.js';
import { playersOf } from '../../play/matchup.js';
import { MOST_DEALS } from '../batches.js';
import { choicesSchema, entrantSchema, matchupSchema, optionSchemas, recordSchema, setupSchema } from '../schema.js';

/** Far more than any real batch takes as JSON. */
const MOST_CHARACTERS = 1e6;

const wantedSchema = z.strictObject({
  ...entrantSchema.omit({ source: true }).shape,
  fingerprint: z.string().regex(/^[0-9a-f]{1,64}$/),
  behaviour: z.strictObject({ setup: setupSchema.strict(), choices: choicesSchema }).optional(),
});

const jobSchema = z.strictObject({
  engine: z.literal(ENGINE),
  matchup: z.strictObject({
    ...matchupSchema.shape,
    setup: setupSchema.strict(),
    entrants: z.array(wantedSchema).min(1).max(4),
    ...optionSchemas('matchup'),
  }),
  firstDeal: z.int().min(0).max(LIMITS.games),
  deals: z.int().min(1).max(MOST_DEALS),
  record: recordSchema,
  scalar: z.literal(true).optional(),
});

export type BatchJob = z.infer<typeof jobSchema>;
export type Wanted = z.infer<typeof wantedSchema>;

export function jobOf({ matchup, ...rest }: Batch): BatchJob {
  const entrants = matchup.entrants.map(({ label, params, fingerprint, behaviour }) => ({
    label,
    params,
    fingerprint,
    ...(behaviour && { behaviour }),
  }));
  return { engine: ENGINE, matchup: { ...matchup, entrants, seats: [...matchup.seats] }, ...rest };
}

export function firstIssue({ issues: [{ path, message }] }: z.ZodError): string {
  return path.length === 0 ? message : `${path.join('.')}: ${message}`;
}

function malformed(cause: string): never {
  throw new RunError(`The batch is malformed (${cause}).`);
}

function fullSetup(sent: Setup): Setup {
  const setup = resolveSetup(sent);
  if (!isDeepStrictEqual(setup, sent)) malformed('its rules are not spelt out in full');
  return setup;
}

/** Checks what came through the queue. `find` supplies the code, from what this machine has. */
export function readJob(data: unknown, find: (wanted: Wanted, setup: Setup) => Entrant): Batch {
  // First, because another engine's batches may have another shape.
  const stamp = z.object({ engine: z.number() }).safeParse(data).data;
  if (stamp !== undefined && stamp.engine !== ENGINE) {
    throw new RunError(
      `It has engine ${ENGINE} and the run has engine ${quoted(stamp.engine)}. Install the same ludolab on both.`,
    );
  }
  const parsed = jobSchema.safeParse(data);
  if (!parsed.success) malformed(firstIssue(parsed.error));
  if (JSON.stringify(data).length > MOST_CHARACTERS) malformed('it is too large');
  const { matchup, firstDeal, deals, record, scalar } = parsed.data;
  const setup = fullSetup(matchup.setup);
  for (const { behaviour } of matchup.entrants) if (behaviour !== undefined) fullSetup(behaviour.setup);
  if (matchup.seats.length !== matchup.entrants.length || playersOf(matchup.seats) !== setup.players) {
    malformed('its seats do not fit the table');
  }
  const entrants = matchup.entrants.map((wanted) => find(wanted, setup));
  return { matchup: { ...matchup, setup, entrants }, firstDeal, deals, record, ...(scalar && { scalar }) };
}
