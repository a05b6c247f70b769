import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { analyze, compare, replay, review } from 'ludolab';
import { parse } from 'shell-quote';
import { beforeAll, expect, test } from 'vitest';
import { inProcess, readCsv, sandbox } from '../support/cli.js';

const picker = (move) => `export default { name: '<i>picker', create: () => (turn) => ${move} };`;
const folder = sandbox({ 'picker.mjs': picker('0') });
const at = (name) => join(folder, name);
const here = { threads: 0, report: false };
const rules = { pawns: 2 };
let known;

beforeAll(async () => {
  await compare({ strategies: ['random', 'expectimax'], rules, games: 1600, seed: 'review', out: at('pair'), ...here });
  known = await review(at('pair'), here);
});

test('with two pawns, random gives away the 0.20 a game of the exact solution, and the judge nothing', () => {
  const [random, expectimax] = known.review;
  expect(random).toMatchObject({ strategy: 'random', games: 1600, depth: 2 });
  expect(Math.abs(random.chance_lost - 0.2)).toBeLessThan(0.01);
  expect(random.ci_high - random.ci_low).toBeLessThan(0.02);
  expect(expectimax).toMatchObject({ strategy: 'expectimax', chance_lost: 0, mistakes: 0 });
});

test('the kinds come largest first and add up to the whole, and the CSV files hold the same rows', () => {
  const lost = known.mistakes.map((row) => row.chance_lost);
  expect(lost).toEqual(lost.toSorted((a, b) => b - a));
  expect(lost.reduce((a, b) => a + b)).toBeCloseTo(known.review[0].chance_lost, 10);
  for (const table of ['review', 'mistakes', 'worst']) {
    const cells = known[table].map((row) => Object.values(row).map(String));
    expect(readCsv(at('pair'), `${table}.csv`).map(Object.values)).toEqual(cells);
  }
});

test('a worst choice is a move of its game, and costs what analyze says', async () => {
  for (const row of known.worst.slice(0, 3)) {
    const { moves } = await replay(at('pair'), row.number, { threads: 0 });
    const { position, dice } = row;
    expect(moves[row.move - 1]).toMatchObject({
      position,
      dice: [Number(dice)],
      move: row.played,
      player: row.seat - 1,
    });
    const [best, other] = (await analyze({ position, dice, rules })).plays;
    expect([best.moves, other.moves]).toEqual([[row.better], [row.played]]);
    expect(row.chance_lost).toBeCloseTo(best.chance - other.chance, 10);
  }
});

test("a strategy's figure is a seat's, with an interval over deals", async () => {
  const strategies = ['random', 'safe-stack'];
  await compare({ strategies, seats: [3, 1], rules, games: 8, seed: 'review', out: at('four'), ...here });
  const upTo = async (games) => (await review(at('four'), 'random', { games, depth: 1, ...here })).review;
  const [[one], [two]] = [await upTo(4), await upTo(100)];
  expect([one.games, two.games, two.depth]).toEqual([4, 8, 1]);
  // Two deals: Student's t with one degree of freedom, times half the gap between them.
  expect(two.ci_high - two.chance_lost).toBeCloseTo(12.706 * Math.abs(two.chance_lost - one.chance_lost), 3);
  let lost = 0;
  for (const game of [1, 2, 3, 4]) {
    const { moves, seating } = await replay(at('four'), game, { threads: 0 });
    for (const { position, dice, move } of moves.filter((it) => it.options > 1 && seating[it.player] === 'random')) {
      const { plays } = await analyze({ position, dice, rules, depth: 1 });
      lost += plays[0].chance - plays.find((play) => play.moves[0] === move).chance;
    }
  }
  expect(one.chance_lost).toBeCloseTo(lost / 4 / 3, 10);
});

test('the command gives the same on threads, a page, and a replay that opens at the choice', async () => {
  const inline = await review(at('pair'), { strategy: 'random', games: 60, ...here });
  const { status, stdout } = await inProcess(folder, [
    'review',
    at('pair'),
    ...'random --games 60 --threads 2 --json'.split(' '),
  ]);
  expect([status, JSON.parse(stdout)]).toEqual([0, inline]);
  const [worst] = inline.worst;
  const page = readFileSync(at('pair/review.html'), 'utf8');
  expect(page).toContain(`Better was <b>${worst.better}</b>`);
  expect(page).toContain('expectimax at depth 2. It cannot see its own mistakes');
  expect(page).not.toContain(folder);
  const shown = await inProcess(folder, [...parse(worst.replay).slice(1), '--threads', '0']);
  expect(readFileSync(shown.stdout.trim(), 'utf8')).toContain(`"opensAt":"choice-${worst.move}"`);
});

test('an unknown or changed strategy is refused, and a new run takes the old review away', async () => {
  const options = { strategies: [at('picker.mjs'), 'random'], rules, games: 4, out: at('own'), ...here };
  await compare(options);
  await expect(review(at('own'), 'randm', here)).rejects.toThrow(/Did you mean "random"/);
  expect((await review(at('own'), at('picker.mjs'), here)).review).toMatchObject([{ strategy: '<i>picker' }]);
  writeFileSync(at('picker.mjs'), picker('turn.count - 1'));
  await expect(review(at('own'), here)).rejects.toThrow(/has changed.*--force/s);
  expect((await review(at('own'), { force: true, ...here })).review).toHaveLength(2);
  await compare({ ...options, force: true });
  expect(existsSync(at('own/review.csv'))).toBe(false);
});
