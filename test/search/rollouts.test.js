import { analyze, defineStrategy } from 'ludolab';
import { expect, test } from 'vitest';

const width = ({ ci_low, ci_high }) => ci_high - ci_low;

test('rollouts by a strategy of your choice hold the exact value, more narrowly without their luck', async () => {
  const options = {
    position: 'b,b/b,b 1',
    rules: { pawns: 2 },
    strategy: 'random',
    rollouts: 200,
    seed: 1,
    threads: 0,
  };
  const plain = await analyze(options);
  const { strategy, rollouts } = await analyze({ ...options, luckAdjust: true });
  expect(strategy).toBe('random');
  expect(rollouts[0].raw_win_rate).toBe(plain.rollouts[0].win_rate);
  expect(rollouts[0].win_rate + rollouts[1].win_rate).toBeCloseTo(1, 12);
  expect(width(rollouts[0])).toBeLessThan(width(plain.rollouts[0]) / 2);
  expect(Math.abs(rollouts[0].win_rate - 0.512653)).toBeLessThan(width(rollouts[0]) / 2);
});

test('what a play is worth depends on who plays on, and its difference is that of the adjusted rates', async () => {
  const options = { position: '8,30/2,40 1', rules: { pawns: 2 }, dice: [3], seed: 1, threads: 0 };
  const { plays } = await analyze({ ...options, rollouts: 150, luckAdjust: true });
  const [first, second] = plays.map(({ rollout }) => rollout);
  expect(second.difference).toBeCloseTo(second.win_rate - first.win_rate, 12);
  expect(second.difference_high - second.difference_low).toBeLessThan(0.05);
  for (const { chance, rollout } of plays) expect(Math.abs(rollout.win_rate - chance)).toBeLessThan(0.02);
  const byRandom = await analyze({ ...options, rollouts: 150, strategy: 'random' });
  expect(byRandom.plays[0].rollout.win_rate).not.toBe(first.raw_win_rate);
});

test('a fault in a rollout is told, and the flags need rollouts', async () => {
  const strategy = defineStrategy({ name: 'broken', create: () => () => 9 });
  const position = 'b,b,3,14/b,b,b,9 1';
  await expect(analyze({ position, strategy, rollouts: 5 })).rejects.toThrow(/"broken" returned 9.*Position/s);
  await expect(analyze({ position, luckAdjust: true })).rejects.toThrow('--rollouts');
});
