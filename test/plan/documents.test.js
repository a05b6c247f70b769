import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from 'ludolab';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { z } from 'zod';
import { flagsOf } from '#internal/cli/flags.js';
import { fileRequest } from '#internal/plan/file/request.js';
import { ROOT } from '../support/cli.js';
import { play } from './support.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const MANUAL = read('docs/experiments.md');
const EXAMPLES = [...MANUAL.matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) => text);
const SCHEMA = JSON.parse(read('dist/experiment.schema.json'));
const SAMPLE = join(ROOT, 'results/sample.yaml');

test("the manual's four questions run", async () => {
  const variants = [];
  for (const example of EXAMPLES) variants.push((await play(example, { games: 4 })).summary.length);
  expect(variants).toEqual([36, 4, 2, 4]);
});

test('the JSON Schema passes the examples and catches mistakes', () => {
  const schema = z.fromJSONSchema(SCHEMA);
  for (const text of [...EXAMPLES, read('results/sample.yaml')])
    expect(schema.safeParse(parse(text)).error).toBeUndefined();
  for (const bad of [{ gmaes: 1 }, { command: 'play' }, { players: [2, 4] }, { experiments: [{ out: 'x' }] }]) {
    expect(schema.safeParse(bad).success).toBe(false);
  }
});

test('every flag is a key, and the manual has it', () => {
  const flags = flagsOf('run').map(({ name }) => name);
  for (const flag of flags.filter((name) => !['dry-run', 'add'].includes(name))) {
    expect(SCHEMA.properties).toHaveProperty(flag);
    expect(MANUAL).toMatch(new RegExp(`\`(--|no-)?${flag}\``));
  }
});

test('the sample study has five million games, both games, the default field and no fixed folder', async () => {
  const { combinations, options } = fileRequest(SAMPLE, {});
  const games = combinations.reduce((sum, { draft }) => sum + draft.games * draft.lineups.length, 0);
  expect(games).toBeGreaterThanOrEqual(5e6);
  expect(options.out).toBeUndefined();
  const { standings } = await run(SAMPLE, { games: 2, threads: 0 });
  for (const game of ['ludo', 'andarraya']) {
    expect(new Set(standings.filter((row) => row.game === game).map((row) => row.strategy))).toEqual(
      new Set([
        'random',
        'greedy-capture',
        'safe-stack',
        'expectimax:depth=1',
        ...(game === 'ludo' ? ['weighted'] : []),
      ]),
    );
  }
});
