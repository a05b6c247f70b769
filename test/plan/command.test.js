import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from 'ludolab';
import { describe, expect, test } from 'vitest';
import { csvBytes, inProcess, ludolab, readCsv, sandbox } from '../support/cli.js';
import { columns, DUEL } from './support.js';

const SWEEP = `${DUEL}no-report: true\nsweep:\n  players: [2, 3]\n`;
const repeatOf = (...path) => JSON.parse(readFileSync(join(...path, 'run.json'), 'utf8')).plan.repeat;

test('run prints the variants side by side, and its stored words repeat it on other threads', async () => {
  const folder = sandbox({ 'sub/e.yaml': `${SWEEP.replace('seed: s\n', '')}out: first\nleads: true` });
  const { status, stdout } = await inProcess(folder, 'run sub/e.yaml --threads 2 --seed 01 --rule pawns=2 --no-leads');
  expect(status).toBe(0);
  const [, row] = readCsv(folder, 'sub/first/differences.csv').filter(({ measure }) => measure === 'mean_casts');
  const [value, gap, low, high] = ['value', 'difference', 'difference_low', 'difference_high'].map((key) =>
    Number(row[key]).toFixed(2),
  );
  expect(stdout).toMatch(new RegExp(`\\n  3 +${value} .* \\+?${gap} +\\+?${low} to \\+?${high}\\n`));
  expect(stdout).toContain('safe-stack: edge over a fair share');
  await inProcess(folder, [...repeatOf(folder, 'sub/first'), '--out', 'second', '--threads', '0']);
  expect(csvBytes(folder, 'second')).toEqual(csvBytes(folder, 'sub/first'));
});

test('without out the command makes a folder and the library writes nothing', async () => {
  const folder = sandbox({ 'e.yaml': `${SWEEP}json: true\nthreads: 0` });
  const results = await run(join(folder, 'e.yaml'));
  expect(readdirSync(folder)).toEqual(['e.yaml']);
  expect(JSON.parse((await inProcess(folder, 'run e.yaml')).stdout)).toEqual(results);
  expect(readdirSync(join(folder, 'results/runs'))).toHaveLength(1);
});

test("the words that repeat a run do not override an experiment's own seed", async () => {
  const folder = sandbox({ 'e.yaml': `${SWEEP}out: o\nexperiments: [{ name: a }, { seed: own }]` });
  await run(join(folder, 'e.yaml'), { threads: 0 });
  expect(repeatOf(folder, 'o')).toEqual(['run', join(folder, 'e.yaml')]);
});

test('a bad file is status 2 and leaves nothing', async () => {
  const folder = sandbox({ 'e.yaml': `${SWEEP}game: andarraya` });
  const { status, stdout, stderr } = await ludolab(folder, 'run e.yaml');
  expect([status, stdout, stderr]).toEqual([2, '', 'e.yaml:7: Andarraya is for 2 players, not "3".\n']);
  expect(readdirSync(folder)).toEqual(['e.yaml']);
});

describe('--dry-run', () => {
  test('lists matchups, games and a time, and writes nothing', async () => {
    const folder = sandbox({ 'e.yaml': `${SWEEP}out: o` });
    const { status, stdout } = await inProcess(folder, 'run e.yaml --dry-run');
    expect(status).toBe(0);
    expect(stdout).toMatch(/safe-stack v random ×2 +9\n\n2 matchups. 17 games. Estimated time: about \d/);
    const found = JSON.parse((await inProcess(folder, 'run e.yaml --dry-run --json --games 1M')).stdout);
    expect(columns(found.matchups, 'players', 'seats', 'games')).toEqual([
      [2, [1, 1], 1_000_000],
      [3, [1, 2], 1_000_002],
    ]);
    expect(found.games).toBe(2_000_002);
    expect(found.seconds).toBeGreaterThan(0);
    expect(existsSync(join(folder, 'o'))).toBe(false);
  });

  test('gives no total for an SPRT without a ceiling', async () => {
    const folder = sandbox({
      'e.yaml': 'command: compare\nstrategies: [safe-stack, random]\nseed: s\nsprt: [0.5, 0.51]',
    });
    const { stdout } = await inProcess(folder, 'run e.yaml --dry-run --json --threads 0');
    expect(JSON.parse(stdout)).toMatchObject({ games: null, seconds: null, mayStopEarly: true });
  });

  test.each([
    ['stdout', ''],
    ['stderr', ' --json --quiet'],
  ])('shows all the code on %s before starting any', async (stream, flags) => {
    const folder = sandbox({
      'e.yaml': `${DUEL}sweep: { strategy: [a.js, "exec:node bot.js"] }`,
      'a.js': `process.${stream}.write('STARTED'); throw new Error('broken');`,
    });
    const result = await ludolab(folder, `run e.yaml --dry-run --threads 0${flags}`);
    expect(result.status).toBe(2);
    expect(result[stream]).toMatch(/file .*a\.js\n +command +node bot\.js .*STARTED/s);
  });
});
