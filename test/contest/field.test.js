import { join, relative } from 'node:path';
import { check, compare, tournament } from 'ludolab';
import { expect, test } from 'vitest';
import { readField } from '#internal/strategy/field.js';
import { programCode } from '#internal/strategy/load.js';
import { fileOf, fileSource } from '#internal/strategy/spec.js';
import { inProcess, sandbox } from '../support/cli.js';
import { BROKEN, entry, filesOf, inFolder, SOUND } from './support.js';

test('a folder gives its entries their labels, and a reason for all that it passes over', () => {
  const folder = sandbox({
    'ann.ts': "import { n } from './util.js';\n// import './bo b.js';",
    'ann.py': 'import json, tools as t\nfrom kit import (\n  part,\n)\n"""\nimport cy\n"""',
    'bo b.js': "require('./lib');",
    'cy.py': '',
    'Zoe\u0308.CJS': '',
    'random.mjs': '',
    'util.ts': "export * from './deep.js'",
    'deep.js': '',
    'tools.py': '',
    'kit/part.py': '',
    'lib/index.js': '',
    'dee/main.ts': '',
    'dee/test.ts': "import './main.js'",
    'eve/bot.py': 'import brain',
    'eve/brain.py': '',
    'eve/_old.py': '',
    'two/a.js': '',
    'two/b.js': '',
    'empty/notes.txt': '',
    'types.d.ts': '',
    '_draft.ts': '',
    '._ann.ts': '',
    '__MACOSX/ann.ts': '',
    'node_modules/main.js': '',
  });
  const { entries, passedOver } = readField(folder, ['random']);
  expect(Object.fromEntries(entries.map(({ label, source }) => [label, relative(folder, fileOf(source))]))).toEqual({
    'ann.py': 'ann.py',
    'ann.ts': 'ann.ts',
    'bo b': 'bo b.js',
    cy: 'cy.py',
    dee: 'dee/main.ts',
    eve: 'eve/bot.py',
    'random.mjs': 'random.mjs',
    Zoë: 'Zoe\u0308.CJS',
  });
  expect(Object.fromEntries(passedOver.map(({ name, reason }) => [name, reason]))).toEqual({
    '._ann.ts': 'its name starts with .',
    __MACOSX: 'its name starts with _',
    '_draft.ts': 'its name starts with _',
    'deep.js': 'util.ts imports it',
    empty: 'it holds no .ts, .js, .mjs, .cjs or .py file',
    kit: 'ann.py imports it',
    lib: 'bo b.js imports it',
    node_modules: 'it holds packages',
    'tools.py': 'ann.py imports it',
    two: 'a.js or b.js could be its entry; call just one main',
    'types.d.ts': 'it is no .ts, .js, .mjs, .cjs or .py file',
    'util.ts': 'ann.ts imports it',
  });
});

test('Python entries that share a main file are told apart by their own modules', () => {
  const folder = sandbox({
    'a/main.py': 'import brain',
    'a/brain.py': '1',
    'b/main.py': 'import brain',
    'b/brain.py': '2',
  });
  const [a, b] = ['a', 'b'].map((name) => programCode(fileSource(join(folder, name, 'main.py'))).digest);
  expect(a).not.toBe(b);
});

test('what a folder or disqualifying does not go with is refused by name', async () => {
  const folder = sandbox({
    ...inFolder('in', SOUND),
    'none/a.txt': '',
    'a.yaml': 'command: tournament\nstrategies: [in]\nsweep: { players: [2, 3] }',
  });
  const strategies = [join(folder, 'in')];
  await expect(compare({ strategies: [...strategies, 'random'] })).rejects.toThrow(
    'is a folder, which only tournament',
  );
  await expect(compare({ strategies: ['random', 'random'], onFault: 'disqualify' })).rejects.toThrow('not for compare');
  await expect(tournament({ strategies, record: 'games', out: join(folder, 'r') })).rejects.toThrow(
    'not go with --record',
  );
  await expect(tournament({ strategies, threads: 0, memoryLimit: 100 })).rejects.toThrow('needs at least one thread');
  await expect(tournament({ strategies: [join(folder, 'none')] })).rejects.toThrow(/has no entry.\nPassed over a.txt/);
  expect((await inProcess(folder, 'run a.yaml')).stderr).toContain('does not go with a sweep');
});

test('a field that loses too many says who went, and why', async () => {
  const folder = sandbox({ 'first.ts': SOUND['first.ts'], ...filesOf(BROKEN) });
  await expect(tournament({ strategies: [folder], threads: 0, games: 10 })).rejects.toThrow(
    /^With 4 entrants disqualified, no matchup is left\.\n {2}"syntax" does not load.*\n {2}"exit" called/,
  );
});

test('a dry run counts only those that would play', async () => {
  const strategies = [sandbox({ ...SOUND, ...filesOf(BROKEN) })];
  const { matchups, games } = await tournament({ strategies, threads: 0, games: 10, dryRun: true });
  expect([matchups.length, games]).toEqual([3, 30]);
});

test('check gives a line for each entry', async () => {
  const files = {
    'first.ts': SOUND['first.ts'],
    'syntax.ts': BROKEN['syntax.ts'][0],
    'illegal.js': BROKEN['illegal.js'][0],
  };
  const folder = sandbox(inFolder('in', { ...files, _x: '' }));
  const { status, stdout } = await inProcess(folder, 'check in --games 2');
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /\n {2}first +2 .* sound\n {2}illegal .* returned 9,.*\n {2}syntax .* does not load: .*syntax.ts:2.*\n\nPassed over _x.*\n\nSound in these games: 1 of 3/,
  );
  const loose = sandbox({ 'loose.js': entry('return Math.floor(Math.random() * turn.count)') });
  const { sound, entries } = await check({ strategy: loose, games: 4 });
  expect([sound, entries[0].problem]).toEqual([false, expect.stringContaining('does not repeat itself')]);
});
