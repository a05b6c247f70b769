// The keys of an experiment file and the shape of each. Ranges are checked where the flags' are, in plan/.
import { z } from 'zod';
import { findName } from '../../base/names.js';
import { GAMES } from '../../games/registry.js';
import { BUILT_INS } from '../../strategy/built-ins.js';
import { COMMANDS } from '../plan.js';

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

const RULES = GAMES.flatMap((game) =>
  Object.entries(game.options).map(([name, { about, values }]) => ({
    name,
    hint: { description: `${game.title}: ${about}`, examples: values },
  })),
);
export const RULE_NAMES = [...new Set(RULES.map(({ name }) => name))];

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
    properties: Object.fromEntries(RULES.map(({ name, hint }) => [`rules.${name}`, { description: hint.description }])),
  });

/** What each experiment may have, and so what may stand beside `experiments` as a default. */
export const EXPERIMENT_SHAPES = {
  name: text.describe('Names the experiment in the results'),
  command: oneOf(COMMANDS).describe('What to ask'),
  strategies: strategies.describe('The entrants'),
  strategy: strategies.describe('The strategy in every seat, for advantage'),
  game: oneOf(GAMES.map(({ name }) => name)).describe('ludo by default'),
  players: number.describe('How many sit at the table'),
  preset: text.meta({
    description: 'A named set of rules',
    examples: GAMES.flatMap(({ presets }) => Object.keys(presets)),
  }),
  rules: rules.describe('Rule options, which override the preset'),
  rule: rules.describe('The same as rules'),
  games: number.describe('Games a matchup, such as 250k or 1M; 10,000 by default'),
  seed: text.describe('The same seed gives the same games; a fresh one by default'),
  confidence: number.describe('The level of intervals and verdicts; 95% by default'),
  precision: number.describe('Play until intervals are within this on either side, such as 0.1%'),
  'max-casts': number.describe('A game this long is unfinished; 100,000 by default'),
  'on-fault': oneOf(['stop', 'forfeit']).describe("What a strategy's fault does; stop by default"),
  leads: toggle.describe('Also measure lead changes and comebacks'),
  seats: oneOrMore(number, 'a list of numbers').describe("Each entrant's seats, for compare"),
  sprt: oneOrMore(number, 'two rates').describe("Stop once the first entrant's win rate is shown to be one of two"),
  alpha: number.describe('The chance that sprt wrongly accepts the higher rate'),
  beta: number.describe('The chance that sprt wrongly accepts the lower rate'),
  gauntlet: toggle.describe("Keep only the first entrant's matchups, for tournament"),
  sweep: sweep.describe('Lists of values, of which every combination is played'),
};

/** What holds for the whole run, and so stands only at the top. */
export const RUN_SHAPES = {
  $schema: text.describe('For editors'),
  threads: number.describe('0 plays in the calling thread; all cores by default'),
  'move-timeout': number.describe('The seconds that your strategy may think; 10 by default'),
  queue: text.describe('The URL of a Redis or Valkey server, to have workers play'),
  out: text.describe("The run's folder, relative to this file"),
  force: toggle.describe('Replace a run that is already in the folder'),
  record: oneOf(['games', 'moves']).describe('Also write games.csv, or that and moves.jsonl'),
  report: toggle.describe('False skips report.html and the charts'),
  'no-report': toggle.describe('True skips report.html and the charts'),
  json: toggle.describe('Print the results as JSON'),
  quiet: toggle.describe('No progress or notices'),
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
