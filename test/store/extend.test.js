import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { advantage, compare, report, resume, run, tournament } from 'ludolab';
import { expect, test } from 'vitest';
import { csvBytes, inProcess, sandbox } from '../support/cli.js';

const machine = { threads: 0, report: false };
const here = { ...machine, seed: 'more', rules: { pawns: 2 } };
const FIELD = ['random', 'greedy-capture', 'safe-stack'];
const repeatOf = (out) => JSON.parse(readFileSync(join(out, 'run.json'), 'utf8')).plan.repeat;

test.for([{}, { players: 3 }, { gauntlet: true }, { precision: 0.03, games: 1e5 }])(
  'an added entrant plays only its own matchups, to the standings of a fresh run: %j',
  async (more) => {
    const out = join(sandbox(), 'r');
    const options = { ...here, games: 300, ...more };
    const before = await tournament({ ...options, strategies: FIELD, out });
    const after = await resume(out, { ...machine, add: 'new=weighted:danger=-9' });
    const fresh = await tournament({ ...options, strategies: [...FIELD, 'new=weighted:danger=-9'] });
    expect(after.matchups.slice(0, before.matchups.length)).toEqual(before.matchups);
    for (const [table, column] of [
      ['standings', 'win_rate'],
      ['standings', 'ci_low'],
      ['ratings', 'rating'],
    ]) {
      expect(after[table].map((row) => [row.strategy, row[column]])).toEqual(
        fresh[table].map((row) => [row.strategy, expect.closeTo(row[column], 3)]),
      );
    }
    expect(await report(out, { report: false })).toEqual(after);
    expect(repeatOf(out).join(' ')).toMatch(
      /^tournament random greedy-capture safe-stack --.* --add new=weighted:danger=-9$/,
    );
  },
);

test('a tournament from a file takes an entrant too, and its command repeats it', async () => {
  const folder = sandbox({ 'e.yaml': `command: tournament\nstrategies: [${FIELD}]\ngames: 40\nrules: {pawns: 2}` });
  const out = join(folder, 'r');
  await run(join(folder, 'e.yaml'), { ...machine, out });
  const { standings } = await resume(out, { ...machine, add: ['weighted', { source: 'random', label: 'again' }] });
  const { stdout } = await inProcess(folder, [...repeatOf(out), '--json', '--no-report', '--threads', '0']);
  expect(JSON.parse(stdout).standings.map(({ strategy, wins }) => [strategy, wins])).toEqual(
    standings.map(({ strategy, wins }) => [strategy, wins]),
  );
});

test('what cannot be added is refused, and the run is left as it was', async () => {
  const folder = sandbox();
  const [field, pair] = [join(folder, 'field'), join(folder, 'pair')];
  await tournament({ ...here, strategies: FIELD, games: 4, out: field });
  await compare({ ...here, strategies: FIELD, games: 4, out: pair });
  const stored = readFileSync(join(field, 'run.json'), 'utf8');
  await expect(resume(pair, { ...machine, add: 'weighted' })).rejects.toThrow('only for a tournament');
  await expect(resume(field, { ...machine, add: 'random' })).rejects.toThrow('already has "random"');
  await expect(resume(field, { ...machine, add: ['weighted', 'nobody'] })).rejects.toThrow('Unknown strategy');
  expect(readFileSync(join(field, 'run.json'), 'utf8')).toBe(stored);
});

test.for([{ games: 100 }, { sprt: [0.5, 0.6] }, { precision: 0.05, games: 500 }])(
  'a precision takes the place of the first rule and ceiling: %j',
  async (first) => {
    const folder = sandbox();
    const options = { ...here, strategies: ['safe-stack', 'random'], record: 'games' };
    await compare({ ...options, ...first, out: join(folder, 'r') });
    await resume(join(folder, 'r'), { ...machine, precision: '1%' });
    await compare({ ...options, precision: 0.01, out: join(folder, 'fresh') });
    expect(csvBytes(join(folder, 'r'))).toEqual(csvBytes(join(folder, 'fresh')));
    expect(repeatOf(join(folder, 'r')).join(' ')).toMatch(/^(?!.*--(games|sprt)).*--precision 0\.01/);
  },
);

test('a run that is already so precise plays no more', async () => {
  const out = join(sandbox(), 'r');
  await advantage({ ...here, games: 3001, out });
  expect((await resume(out, { ...machine, precision: 0.05 })).stops).toMatchObject([
    { games: 3001, decision: 'precise' },
  ]);
});

test('a dry run estimates the games of a precision, of a new run or a stored one, and writes nothing', async () => {
  const out = join(sandbox(), 'r');
  const options = { ...here, strategies: ['safe-stack', 'random'] };
  const real = (await compare({ ...options, precision: 0.008 })).summary[0].games;
  const forecast = await compare({ ...options, precision: 0.008, dryRun: true, out });
  expect(Math.abs(Math.log(forecast.games / real))).toBeLessThan(Math.log(1.25));
  expect(forecast.seconds).toBeGreaterThan(0);
  await compare({ ...options, games: 4000, out });
  const stored = readFileSync(join(out, 'run.json'), 'utf8');
  expect((await resume(out, { ...machine, games: 5000, dryRun: true })).games).toBe(1000);
  expect(readFileSync(join(out, 'run.json'), 'utf8')).toBe(stored);
});
