import { join } from 'node:path';
import { run } from 'ludolab';
import { expect, test } from 'vitest';
import { sandbox } from '../support/cli.js';
import { DUEL, play, refusal } from './support.js';

test('Windows-1252 is not read as Latin-1', async () => {
  const { seed } = await play(Buffer.from(DUEL.replace('seed: s', 'seed: Zo\xeb\x92s \x80'), 'latin1'));
  expect(seed).toBe('Zoë’s €');
});

test('UTF-16 without its mark is told to save as UTF-8', async () => {
  expect(await refusal(Buffer.from(DUEL, 'utf16le'))).toContain('in UTF-8');
});

test('a .json file may have comments, and its lines keep their numbers', async () => {
  const json = (games) => `// A duel.\n{ "command": "compare", /* who:\n two */ "strategies": ["safe-stack", "random"],
    "seed": "http://s", // "seed": 1\n "games": ${games} }`;
  const open = (games) => run(join(sandbox({ 'e.json': json(games) }), 'e.json'), { threads: 0 });
  expect(await open(8)).toEqual(await play(DUEL.replace('seed: s', 'seed: http://s')));
  await expect(open('"many"')).rejects.toThrow(/e\.json:5/);
});

test.each(['', '%YAML 1.1\n---\n'])('an ordered map is a map, after %j', async (start) => {
  const plain = await play(`${DUEL}rules: { pawns: 2, safe: stars }`);
  expect(plain.summary[0].rules).toContain('pawns=2');
  for (const tag of ['!!omap', '!!pairs']) {
    expect(await play(`${start}${DUEL}rules: ${tag}\n  - pawns: 2\n  - safe: stars\n`)).toEqual(plain);
  }
});

test.each(['!!omap [1]', '!!set { pawns }x', '!!binary aGk=', '!!timestamp 2001-01-01'])(
  'rules: %s is refused at its line',
  async (value) => expect(await refusal(`${DUEL}rules: ${value}`)).toMatch(/^e\.yaml:5/),
);
