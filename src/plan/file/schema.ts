// The keys of an experiment file and the shape of each. Their values are read as the flags' are.
import { z } from 'zod';
import { findName } from '../../base/names.js';
import { namedGames } from '../../games/registry.js';
import { BUILT_INS } from '../../strategy/revisions.js';
import type { Scope } from '../option-table.js';
import { COMMANDS } from '../plan.js';
import { optionsIn } from '../read-options.js';
import { flagOf } from '../values.js';
import { RULES } from './rule-names.js';

/** The `error` of each shape finishes the sentence "KEY must be …". */
const single = (error: string) => z.union([z.number(), z.string()], { error });
const oneOrMore = (item: z.ZodType, error: string) => z.union([item, z.array(item.nullable())], { error });
const oneOf = (names: readonly string[]) =>
  z.preprocess((given) => (typeof given === 'string' && findName(given, names)) || given, z.enum(names));

const number = single('one number');
const text = single('one value');
const toggle = z.union([z.boolean(), z.string()], { error: 'true or false' });
const scalar = z.union([z.number(), z.string(), z.boolean()]);
const strategy = z.string().meta({ examples: [...Object.keys(BUILT_INS), 'expectimax:depth=1', './mine.ts'] });
const strategies = oneOrMore(strategy, 'a strategy or a list of them, such as [expectimax:depth=1, random]');

const rules = z.union(
  [
    z
      .record(z.string(), scalar.nullable())
      .meta({ properties: Object.fromEntries(RULES.map((it) => [it.name, it.hint])) }),
    oneOrMore(z.string(), ''),
  ],
  { error: 'rules with one value each, such as { pawns: 2 }; lists of values go under "sweep"' },
);

const values = oneOrMore(oneOrMore(scalar, ''), '').nullable();
const sweep = z
  .record(z.string(), z.union([values, z.record(z.string(), values)], { error: 'keys with lists of values' }), {
    error: 'keys with lists of values, such as { players: [2, 4] }',
  })
  .meta({
    properties: {
      ...Object.fromEntries(RULES.map(({ name, hint }) => [`rules.${name}`, { description: hint.description }])),
      change: { description: 'rules to change one at a time', examples: ['each-rule'] },
    },
  });

const SHAPES = {
  switch: toggle,
  number,
  numbers: oneOrMore(number, 'a list of numbers'),
  text,
  texts: strategies,
  rules,
};

/** What an editor offers, where the games know and the table of options does not. */
const EXAMPLES: Record<string, string[]> = {
  game: [...namedGames().map(({ name }) => name), './my-game.ts'],
  preset: [...new Set(namedGames().flatMap(({ presets }) => Object.keys(presets)))],
};

function shapesIn(...scopes: Scope[]): Record<string, z.ZodType> {
  const shapes = optionsIn(...scopes).map(([name, { reader, about, default: usual }]) => {
    const shape = typeof reader.shape === 'object' ? oneOf(reader.shape) : SHAPES[reader.shape];
    const description = typeof usual === 'string' ? `${about} (${usual})` : about;
    return [flagOf(name).slice(2), shape.meta({ description, ...(name in EXAMPLES && { examples: EXAMPLES[name] }) })];
  });
  return Object.fromEntries(shapes);
}

/** What each experiment may have, and so what may stand beside `experiments` as a default. */
export const EXPERIMENT_SHAPES = {
  name: text.describe('names the experiment in the results'),
  command: oneOf(COMMANDS).describe('what to ask'),
  ...shapesIn('planning', 'variant', 'matchup'),
  rule: rules.describe('the same as rules'),
  sweep: sweep.describe('lists of values, of which every combination is played'),
};

/** What holds for the whole run, and so stands only at the top. */
export const RUN_SHAPES = {
  $schema: text.describe('for editors'),
  ...shapesIn('run'),
  'no-report': toggle.describe('skip report.html and the charts'),
};

function objectOf(shapes: Record<string, z.ZodType>): z.ZodType {
  return z.strictObject(Object.fromEntries(Object.entries(shapes).map(([key, shape]) => [key, shape.nullish()])));
}

/** The JSON Schema that editors are given. It knows the keys by their usual spelling only. */
export function jsonSchema(): object {
  const experiments = oneOrMore(objectOf(EXPERIMENT_SHAPES), '').describe('Several; the keys beside it are defaults');
  const file = objectOf({ ...EXPERIMENT_SHAPES, ...RUN_SHAPES, experiments });
  return z.toJSONSchema(file.meta({ title: 'A ludolab experiment file' }), { target: 'draft-7' });
}
