// The shape of run.json, format 3, whose parts the queue's batches and results are built from.
// A field that an earlier format lacks is optional or has a default.

import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { printable } from '../../base/text.js';
import type { GameFacts } from '../../games/game.js';
import type { Scope } from '../../plan/option-table.js';
import { COMMANDS, LIMITS } from '../../plan/plan.js';
import { type OptionsIn, optionsIn } from '../../plan/read-options.js';
import { BEHAVIOUR_GAMES } from '../../play/checks/behaviour.js';
import type { Counts } from '../../play/tally.js';
import { sumOf } from '../../stats/sample.js';
import { STOPS } from '../../stats/stopping.js';

const count = z.int().nonnegative();
const rate = z.number().gt(0).lt(1);
const scalar = z.union([z.string(), z.number(), z.boolean()]);

/** In one pass, since a large run has tens of millions of these, and a schema for each takes as long as all the rest. */
function counts(key: RegExp): z.ZodType<Counts> {
  return z.custom<Counts>((value) => {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return false;
    return (
      Object.keys(value).every((it) => key.test(it)) &&
      Object.values(value).every((it) => Number.isSafeInteger(it) && it >= 0)
    );
  });
}

const patterns = counts(/^[0-4](,[0-4]){0,3}$/);
const lengths = counts(/^\d+$/);
const digits = z.string().regex(/^\d+$/);

type Schemas<Values> = { [Name in keyof Values]: z.ZodType<Values[Name]> };

/** A stored or queued option is as its reader gives it. One that is off may be absent, as it is in earlier formats. */
export function optionSchemas<Of extends Scope>(...scopes: Of[]): Schemas<OptionsIn<Of>> {
  const schemas = optionsIn(...scopes).map(([name, { reader, default: usual }]) => {
    const schema = z.custom((value) => {
      try {
        return isDeepStrictEqual(reader.read(name, value), value);
      } catch {
        return false;
      }
    });
    if (usual !== undefined) return [name, schema];
    return [name, reader.shape === 'switch' ? schema.default(false) : schema.optional()];
  });
  return Object.fromEntries(schemas);
}

const ruleValue = z.union([z.string(), z.number()]);
const plainText = z.string().transform(printable);

const factsSchema: z.ZodType<GameFacts> = z.object({
  name: plainText,
  title: plainText,
  players: z.array(z.int().min(2).max(4)),
  options: z.record(
    z.string(),
    z.object({ values: z.array(ruleValue), about: plainText, meanings: z.record(z.string(), plainText).optional() }),
  ),
  presets: z.record(z.string(), z.record(z.string(), ruleValue)).refine((presets) => Object.keys(presets).length > 0),
  endings: z.array(plainText),
  drawsFirstMover: z.boolean(),
});

export const setupSchema = z.object({
  game: z.string(),
  players: z.int().min(2).max(4),
  rules: z.record(z.string(), ruleValue),
  file: z.object({ path: z.string(), fingerprint: z.string(), facts: factsSchema }).optional(),
});

const paramsSchema = z.record(z.string(), scalar);

export const choicesSchema = z.array(z.array(count)).max(BEHAVIOUR_GAMES);

const timingsSchema = z.array(z.object({ choices: count, seconds: z.number().nonnegative() }));

const signed = z.array(z.string().regex(/^-?\d{1,60}$/));
const luckSums = z.object({ luck: signed, timesLuck: signed, timesWins: signed });

const luckSchema = z.object({
  wins: luckSums,
  byOrder: luckSums,
  bySeat: luckSums,
  entrantByOrder: z.array(luckSums),
  entrantBySeat: z.array(luckSums),
  skew: luckSums.omit({ luck: true }),
  longGames: digits,
});

const tallySchema = z.object({
  deals: count,
  wins: patterns,
  byOrder: patterns,
  bySeat: patterns,
  entrantByOrder: z.array(patterns),
  entrantBySeat: z.array(patterns),
  faults: z.array(count),
  measures: z.record(z.string(), z.object({ sum: count, squares: digits, products: digits })),
  casts: lengths,
  turns: lengths,
  starts: lengths.optional(),
  places: z.object({ patterns: z.array(patterns), sums: z.array(lengths), unsettled: count }).optional(),
  luck: luckSchema.optional(),
  periods: z.record(z.string().regex(/^\d+$/), patterns).optional(),
});

const source = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('built-in'), name: z.string().regex(/^[a-z-]+$/), net: z.string().optional() }),
  z.object({ kind: z.literal('file'), path: z.string() }),
  z.object({
    kind: z.literal('program'),
    command: z.string(),
    folder: z.string(),
    protocol: z.literal(2).optional(),
    script: z.string().optional(),
  }),
  z.object({ kind: z.literal('outside'), name: z.string() }),
  z.object({ kind: z.literal('object') }),
]);

export const entrantSchema = z.object({
  label: z.string().min(1),
  source,
  params: paramsSchema,
  fingerprint: z.string(),
  learns: z.literal(true).optional(),
});

export const matchupSchema = z.object({
  number: count.min(1).max(LIMITS.matchups),
  key: z.string(),
  entrants: z.array(count).min(1),
  seats: z.array(count.min(1)),
  fixedSeats: z.literal(true).optional(),
});

export const recordSchema = z.enum(['none', 'games', 'moves']);

export const totalsSchema = z.object({ tally: tallySchema, stop: z.enum(STOPS).nullable(), timings: timingsSchema });

const variant = z.object({
  command: z.enum(COMMANDS),
  experiment: z.string(),
  swept: z.record(z.string(), scalar),
  setup: setupSchema,
  entrants: z.array(entrantSchema).min(1),
  matchups: z.array(matchupSchema).min(1),
  stop: z
    .union([
      z.object({ precision: rate }),
      z.object({ sprt: z.object({ p0: rate, p1: rate, alpha: rate, beta: rate }) }),
    ])
    .nullable(),
  ...optionSchemas('variant', 'matchup'),
  luckNet: z.string().optional(),
  gameSample: z.string().optional(),
  disqualified: z
    .array(
      z.object({
        label: z.string(),
        reason: z.string(),
        file: z.string().nullable(),
        line: count.nullable(),
        command: z.array(z.string()),
      }),
    )
    .optional(),
});

const transcript = z.object({
  matchup: count,
  number: count,
  seating: z.array(z.string()),
  first: count,
  winner: count.nullable(),
  places: z.array(count.nullable()).optional(),
  ending: z.string(),
  casts: count,
  moves: z.array(
    z.object({ player: count, position: z.string(), dice: z.array(count), options: count, move: z.string() }),
  ),
  position: z.string(),
});

const shares = z.array(z.number().min(0).max(1));

const tuning = z
  .object({
    generations: count.min(1),
    deals: count.min(1),
    freshDeals: count.min(1),
    given: z.object({ label: z.string().optional(), params: z.array(z.tuple([z.string(), z.string()])) }),
    ranges: z.array(z.object({ name: z.string(), low: z.number(), high: z.number(), step: z.number().nullable() })),
    path: z.array(z.object({ centre: shares, spread: shares })).min(1),
    confirmation: z.array(patterns).min(1),
    unfinished: count,
    limits: z.array(z.object({ low: z.boolean(), high: z.boolean() })).optional(),
  })
  .refine(({ path, ranges }) => path.flatMap(Object.values).every(({ length }) => length === ranges.length))
  .refine(({ confirmation, freshDeals }) => {
    const [deals, ...others] = new Set(confirmation.map((counts) => sumOf(Object.values(counts), Number)));
    return deals <= freshDeals && others.length === 0;
  });

const storedSchema = z.object({
  format: z.literal(3),
  firstFormat: z.literal(1).optional(),
  fingerprintFormat: z.literal(1).optional(),
  version: z.string(),
  engine: count,
  finished: z.boolean(),
  home: z.string().optional(),
  began: z.string().optional(),
  behaviours: z.array(z.object({ variant: count, entrant: count, choices: choicesSchema.nullable() })).optional(),
  plan: z.object({
    title: z.string().optional(),
    seed: z.string(),
    variants: z.array(variant).min(1),
    record: recordSchema,
    repeat: z.array(z.string()),
    resumes: z.array(z.array(z.string())).min(1).optional(),
  }),
});

export const tuningSchema = storedSchema.extend({ tuning });

export const runSchema = storedSchema.extend({
  totals: z.array(totalsSchema),
  lostGames: z.array(z.object({ loser: z.string(), game: transcript })).optional(),
  records: z.record(z.string(), z.array(z.tuple([count, count]))),
});
