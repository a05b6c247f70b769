import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { lineOf, measure, spreadOf } from '../build/bench/measure.js';

const row = { name: 'row', work: 'work', unit: 'games/s', own: () => 1, other: () => 1, atLeast: 1.8, ceiling: 2 };
const line = (...ratios) =>
  lineOf(
    row,
    ratios.map((ratio) => ({ own: 1000 * ratio, other: 1000 })),
  );

test('the sides alternate, and take turns to go first', async () => {
  const calls = [];
  await measure({ ...row, own: () => calls.push('a'), other: () => calls.push('b') }, 3);
  expect(calls.join('')).toBe('abbaab');
});

test("the spread is the sign test's 90% interval", () => {
  const ranks = (length) => spreadOf(Array.from({ length }, (_, index) => index + 1));
  expect([4, 5, 8, 11, 20].map(ranks)).toEqual([undefined, [1, 5], [2, 7], [3, 9], [6, 15]]);
});

test('a row says only what its spread supports', () => {
  expect(line(1.9, 1.85, 1.95, 1.9, 1.88)).toBe(
    '| work | 1,900 against 1,000 games/s | 1.90 | 1.85 to 1.95 | at least 1.80: met |',
  );
  expect(line(1.9, 1.7, 1.95, 1.9, 1.88)).toContain('| 1.90 | 1.70 to 1.95 | at least 1.80: undecided |');
  expect(line(1, 1.7, 1.5, 1.5, 1.5)).toContain('| games/s | too noisy | 1.00 to 1.70 | at least 1.80: missed |');
  expect(line(2.18, 2.1, 2.2, 2.3, 2.1)).toContain('| too noisy | 2.10 to 2.30 | at least 1.80: undecided |');
  expect(line(1.9, 1.9)).toContain('| too few rounds |');
});

test.each([
  ['ludoo', /^Unknown row "ludoo"/],
  ['--round', /^Unknown option '--round'/],
])('%s gets a short error', (word, message) => {
  const { status, stderr } = spawnSync(process.execPath, ['build/bench/main.js', word], { encoding: 'utf8' });
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(stderr).not.toContain('    at ');
});
