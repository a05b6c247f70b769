import { builtIn, compare } from 'ludolab';
import { expect, test } from 'vitest';
import { BUILT_INS } from '#internal/strategy/revisions.js';
import { sandbox } from '../support/cli.js';

test('a file that wraps a built-in plays its games', async () => {
  const folder = sandbox({
    'mine.ts': `import { builtIn } from 'ludolab';
      export default { name: 'mine', params: { own: 1 }, create: (context) => builtIn('weighted', { danger: 9 }).create(context) };`,
  });
  const play = (strategy) => compare({ strategies: [`x=${strategy}`, 'random'], games: 100, seed: 1, threads: 0 });
  const [wrapped, direct] = [await play(`${folder}/mine.ts`), await play('weighted:danger=9')];
  expect(wrapped).toEqual(direct);
  expect(wrapped).not.toEqual(await play('weighted'));
});

test('every built-in is exported, and a wrong name or parameter is refused', () => {
  for (const name of Object.keys(BUILT_INS)) expect(builtIn(name).name).toBe(name);
  expect(() => builtIn('safe-stak')).toThrow('Did you mean "safe-stack"');
  expect(() => builtIn('expectimax', { depht: 1 })).toThrow('Did you mean "depth"');
});
