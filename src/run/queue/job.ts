// A batch as it goes through the queue. It names strategies and users' games by fingerprint, never by path or command.

import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { RunError } from '../../base/errors.js';
import { printable, quoted } from '../../base/text.js';
import { ENGINE } from '../../base/version.js';
import type { GameFile, Setup } from '../../games/game.js';
import { gameOf } from '../../games/registry.js';
import { resolveSetup } from '../../games/setup.js';
import { judgeFingerprint } from '../../plan/judge.js';
import { LIMITS } from '../../plan/plan.js';
import type { Batch } from '../../play/batch.js';
import type { JudgeOptions } from '../../play/judge/judge.js';
import type { Entrant } from '../../play/matchup.js';
import { playersOf } from '../../play/matchup.js';
import { MOST_DEALS } from '../batches.js';
import {
  choicesSchema,
  entrantSchema,
  matchupSchema,
  optionSchemas,
  recordSchema,
  setupSchema,
} from '../stored/schema.js';

/** Far more than any real batch takes as JSON. */
const MOST_CHARACTERS = 1e6;

const sentSetupSchema = setupSchema
  .omit({ file: true })
  .extend({ fingerprint: z.string().max(64).optional() })
  .strict();

type SentSetup = z.infer<typeof sentSetupSchema>;

function sent({ file, ...setup }: Setup): SentSetup {
  return file === undefined ? setup : { ...setup, fingerprint: file.fingerprint };
}

const wantedSchema = z.strictObject({
  ...entrantSchema.omit({ source: true }).shape,
  fingerprint: z.string().regex(/^[0-9a-f]{1,64}$/),
  behaviour: z
    .strictObject({ setup: sentSetupSchema, choices: choicesSchema, params: entrantSchema.shape.params.optional() })
    .optional(),
});

const jobSchema = z.strictObject({
  engine: z.literal(ENGINE),
  matchup: z.strictObject({
    ...matchupSchema.shape,
    setup: sentSetupSchema,
    entrants: z.array(wantedSchema).min(1).max(4),
    ...optionSchemas('matchup'),
    judge: z.strictObject({ fingerprint: z.string() }).optional(),
    gameSample: z.string().optional(),
  }),
  firstDeal: z.int().min(0).max(LIMITS.games),
  deals: z.int().min(1).max(MOST_DEALS),
  record: recordSchema,
  scalar: z.literal(true).optional(),
});

export type Wanted = Omit<Entrant, 'source'>;

export function jobOf({ matchup, ...rest }: Batch): object {
  const entrants = matchup.entrants.map(({ label, params, fingerprint, behaviour }) => ({
    label,
    params,
    fingerprint,
    ...(behaviour && { behaviour: { ...behaviour, setup: sent(behaviour.setup) } }),
  }));
  return {
    engine: ENGINE,
    matchup: {
      ...matchup,
      setup: sent(matchup.setup),
      entrants,
      seats: [...matchup.seats],
      playOn: matchup.playOn === true,
      judge: matchup.judge && { fingerprint: matchup.judge.fingerprint },
    },
    ...rest,
  };
}

export function firstIssue({ issues: [{ path, message }] }: z.ZodError): string {
  return path.length === 0 ? message : `${path.join('.')}: ${message}`;
}

function malformed(cause: string): never {
  throw new RunError(`The batch is malformed (${cause}).`);
}

/** Nothing that is sent is taken for a path. */
function fullSetup({ fingerprint, ...given }: SentSetup, games: readonly GameFile[]): Setup {
  const file = games.find((own) => own.fingerprint === fingerprint);
  if (fingerprint !== undefined && file === undefined) {
    throw new RunError(
      `It does not have the game ${quoted(given.game)} (fingerprint ${printable(fingerprint)}). ` +
        'Give every worker the same file: ludolab worker --game FILE --queue URL',
    );
  }
  const wanted = { ...given, ...(file && { file }) };
  const setup = resolveSetup({ ...wanted, game: gameOf(wanted).name });
  if (!isDeepStrictEqual(setup, wanted)) malformed('its rules are not spelt out in full');
  return setup;
}

/** With the game's own net, or one of this machine's. */
function findJudge(fingerprint: string, setup: Setup, nets: readonly string[]): JudgeOptions {
  const judges = [undefined, ...nets].map((net) => ({ depth: 1, net, fingerprint }));
  const judge = judges.find((own) => judgeFingerprint(setup, own) === fingerprint);
  if (judge !== undefined) return judge;
  throw new RunError(
    'It does not have the net that rates the luck. Give every worker the same ludolab, and any net of yours with --net FILE.',
  );
}

/** Checks what came through the queue. `find`, `games` and `nets` supply the code, from what this machine has. */
export function readJob(
  data: unknown,
  find: (wanted: Wanted, setup: Setup) => Entrant,
  games: readonly GameFile[] = [],
  nets: readonly string[] = [],
): Batch {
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
  const setup = fullSetup(matchup.setup, games);
  if (matchup.seats.length !== matchup.entrants.length || playersOf(matchup.seats) !== setup.players) {
    malformed('its seats do not fit the table');
  }
  const judge = matchup.judge && findJudge(matchup.judge.fingerprint, setup, nets);
  const entrants = matchup.entrants.map(({ behaviour, ...wanted }) =>
    find(
      { ...wanted, ...(behaviour && { behaviour: { ...behaviour, setup: fullSetup(behaviour.setup, games) } }) },
      setup,
    ),
  );
  return { matchup: { ...matchup, setup, entrants, judge }, firstDeal, deals, record, ...(scalar && { scalar }) };
}
