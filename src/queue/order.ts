// A batch as it goes through the queue. It names strategies by fingerprint, never by path or command.

import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { RunError } from '../base/errors.js';
import { quoted } from '../base/text.js';
import { ENGINE } from '../base/version.js';
import { resolveSetup } from '../games/setup.js';
import { LIMITS } from '../plan/plan.js';
import type { Batch } from '../play/batch.js';
import type { Entrant } from '../play/match.js';
import { playersOf } from '../play/match.js';
import { MOST_DEALS } from '../run/schedule.js';
import { paramsSchema, setupSchema } from '../store/schema.js';

/** Far more than any real batch takes as JSON. */
const MOST_CHARACTERS = 1e6;

const entrantSchema = z.strictObject({
  label: z.string().min(1),
  params: paramsSchema,
  fingerprint: z.string().regex(/^[0-9a-f]{1,64}$/),
});

const orderSchema = z.strictObject({
  engine: z.literal(ENGINE),
  match: z.strictObject({
    number: z.int().min(1).max(LIMITS.matchups),
    seed: z.string().max(LIMITS.seedLength),
    key: z.string(),
    setup: setupSchema.strict(),
    entrants: z.array(entrantSchema).min(1).max(4),
    seats: z.array(z.int().min(1).max(4)).max(4),
    maxCasts: z.int().min(1).max(LIMITS.maxCasts),
    onFault: z.enum(['stop', 'forfeit']),
    leads: z.boolean(),
  }),
  firstDeal: z.int().min(0).max(LIMITS.games),
  deals: z.int().min(1).max(MOST_DEALS),
  record: z.enum(['none', 'games', 'moves']),
});

export type Order = z.infer<typeof orderSchema>;
export type Wanted = z.infer<typeof entrantSchema>;

export function orderOf({ match, ...rest }: Batch): Order {
  const entrants = match.entrants.map(({ label, params, fingerprint }) => ({ label, params, fingerprint }));
  return { engine: ENGINE, match: { ...match, entrants, seats: [...match.seats] }, ...rest };
}

export function firstIssue({ issues: [{ path, message }] }: z.ZodError): string {
  return path.length === 0 ? message : `${path.join('.')}: ${message}`;
}

function malformed(cause: string): never {
  throw new RunError(`The batch is malformed (${cause}).`);
}

/** Checks what came through the queue. `find` supplies the code, from what this machine has. */
export function readOrder(data: unknown, find: (wanted: Wanted) => Entrant): Batch {
  // First, because another engine's batches may have another shape.
  const stamp = z.object({ engine: z.number() }).safeParse(data).data;
  if (stamp !== undefined && stamp.engine !== ENGINE) {
    throw new RunError(
      `It has engine ${ENGINE} and the run has engine ${quoted(stamp.engine)}. Install the same ludolab on both.`,
    );
  }
  const parsed = orderSchema.safeParse(data);
  if (!parsed.success) malformed(firstIssue(parsed.error));
  if (JSON.stringify(data).length > MOST_CHARACTERS) malformed('it is too large');
  const { match, firstDeal, deals, record } = parsed.data;
  const setup = resolveSetup(match.setup);
  if (!isDeepStrictEqual(setup, match.setup)) malformed('its rules are not spelt out in full');
  if (match.seats.length !== match.entrants.length || playersOf(match.seats) !== setup.players) {
    malformed('its seats do not fit the table');
  }
  return { match: { ...match, setup, entrants: match.entrants.map(find) }, firstDeal, deals, record };
}
