import { advantage, compare, tournament } from 'ludolab';
import { expect, test } from 'vitest';
import { findingsOf } from '#internal/report/findings.js';
import { studyOf } from '#internal/results/study.js';
import { readRun } from '#internal/store/read.js';
import { inProcess, sandbox } from '../support/cli.js';

const here = { seed: 'stats', threads: 0, report: false };

test.each([
  ['one deal', () => compare({ ...here, strategies: ['safe-stack', 'random', 'random'], games: 1, leads: true })],
  ['no finished game', () => tournament({ ...here, games: 4, maxCasts: 1, leads: true })],
  ['no finished game, alone', () => advantage({ ...here, games: 1, maxCasts: 1 })],
  ['a mirror match', () => compare({ ...here, strategies: ['random', 'random'], games: 2000 })],
  ['no choices', () => tournament({ ...here, rules: { pawns: 1 }, players: 3, games: 30 })],
])('with %s, every figure is finite and every interval has a width', async (_, play) => {
  const rows = Object.values(await play())
    .filter(Array.isArray)
    .flat();
  expect(rows.flatMap(Object.values).filter((cell) => typeof cell === 'number' && !Number.isFinite(cell))).toEqual([]);
  expect(rows.filter((row) => 'ci_low' in row && !(row.ci_high > row.ci_low))).toEqual([]);
});

test('compare ends with a verdict in words, or says what it would take', async () => {
  const folder = sandbox();
  const clear = await inProcess(folder, 'compare random safe-stack --games 999 --seed 1 --no-report');
  expect(clear.stdout).toMatch(
    /safe-stack is stronger than random by [\d.]+ points \(95% interval \+[\d.]+ to \+[\d.]+; p = /,
  );
  expect(clear.stdout).toMatch(/999 games rounded up to 1,000/);
  expect(clear.stdout).toMatch(/were worth [\d,]+ independent ones/);
  const mirror = await inProcess(folder, 'compare random random --games 100 --seed 1 --no-report');
  expect(mirror.stdout).not.toMatch(/were worth \d/);
  expect(mirror.stdout).toMatch(/random and random#2 played alike/);
  expect(mirror.stdout).not.toMatch(/games would/);
});

test('advantage tests the order and the seats apart in Ludo, and once in Andarraya', async () => {
  const ludo = await advantage({ ...here, players: 2, rules: { pawns: 1 }, games: 50_000 });
  expect(ludo.fairness.map(({ by, verdict }) => [by, verdict])).toEqual([
    ['order', 'unfair'],
    ['seat', 'undecided'],
  ]);
  expect(ludo.seats[0].edge).toBeCloseTo(ludo.seats[0].win_rate - 0.5, 12);
  expect((await advantage({ ...here, game: 'andarraya', games: 100 })).fairness).toHaveLength(1);
});

test('a gauntlet keeps the first entrant’s matchups, as they are in the round robin', async () => {
  const field = { ...here, strategies: ['greedy-capture', 'random', 'safe-stack'], games: 400 };
  const [gauntlet, all] = [await tournament({ ...field, gauntlet: true }), await tournament(field)];
  expect(gauntlet.matchups).toEqual(all.matchups.slice(0, 4));
  const others = gauntlet.standings.filter(({ strategy }) => strategy !== 'greedy-capture');
  expect(others.map(({ win_rate }) => win_rate)).toEqual([all.matchups[3].win_rate, all.matchups[1].win_rate]);
  expect(all.verdicts.every((row) => row.p_adjusted >= row.p_value)).toBe(true);
});

test('a significant cycle is pointed out', async () => {
  const out = sandbox();
  await tournament({ ...here, strategies: ['rock=random', 'paper=random', 'scissors=random'], games: 200, out });
  const state = readRun(out);
  for (const [index, sweep] of ['0,2', '2,0', '0,2'].entries())
    state.totals[index].tally.wins = { [sweep]: 40, '1,1': 60 };
  const [[section]] = studyOf(state).experiments;
  expect(findingsOf(section).at(-1)).toMatch(/cycle.*rock beats scissors beats paper beats rock/);
});

test('--precision stops each matchup when it is narrow enough, at the same game on any threads', async () => {
  const field = { ...here, strategies: ['safe-stack', 'greedy-capture', 'random'], precision: '1.5%' };
  const results = await tournament(field);
  const margins = results.matchups.map((row) => Math.max(row.win_rate - row.ci_low, row.ci_high - row.win_rate));
  expect(Math.max(...margins)).toBeLessThanOrEqual(0.015);
  expect(Math.min(...margins)).toBeGreaterThan(0.014);
  expect(await tournament({ ...field, threads: 3 })).toEqual(results);
});

test('--sprt accepts either hypothesis, or says that the ceiling came first', async () => {
  const decide = async (strategies, options) =>
    (await compare({ ...here, strategies, sprt: '0.5,52%', ...options })).stops[0];
  expect(await decide(['greedy-capture', 'random'], { threads: 2 })).toEqual(
    await decide(['greedy-capture', 'random']),
  );
  expect((await decide(['greedy-capture', 'random'])).decision).toBe('accept-p1');
  expect((await decide(['random', 'random'])).decision).toBe('accept-p0');
  expect((await decide(['random', 'random'], { sprt: [0.49, 0.51] })).decision).toBe('between');
  expect(await decide(['greedy-capture', 'random'], { games: 100 })).toMatchObject({ decision: 'ceiling', games: 100 });
});

test('sentences claim no more than the figures show', async () => {
  const out = sandbox();
  const said = (state) => findingsOf(studyOf(state).experiments[0][0]).join(' ');
  await compare({ ...here, strategies: ['safe-stack', 'random'], players: 3, sprt: '0.34,0.9', out });
  expect(said(readRun(out))).toMatch(/points a seat.*win rate is (above 34%|below 90%)/);
  await tournament({ ...here, games: 20, out, force: true });
  const partial = readRun(out);
  partial.plan.variants[0].games = 40;
  expect(said(partial)).toBe('Only 0 of 6 matchups have ended, so the standings do not yet compare.');
});
