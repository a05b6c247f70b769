import { realpathSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { importFile, requireFile } from '#internal/base/import-file.js';
import { sandbox } from '../support/cli.js';

const ES = 'export const box = { n: 1 };';
const COMMON = 'exports.box = { n: 1 };';
const STALE = 'exports.box = { n: 9 };';
const ALIAS = '{ "compilerOptions": { "paths": { "h": ["./src/h"] } } }';
const JSON_BOX = '\ufeff{ "box": { "n": 1 } }';
const named = (specifier) => `export { box } from '${specifier}';`;
const byDefault = (specifier) => `import all from '${specifier}'; export const { box } = all;`;

test.each([
  ['h.ts', ES, named('./h.js')],
  ['h.mts', ES, named('./h.mjs')],
  ['h.mjs', ES, named('./h.mjs')],
  ['h.js', ES, named('./h.js'), { 'package.json': '{ "type": "module" }' }],
  ['h.js', COMMON, named('./h')],
  ['h.ts', ES, named('./h'), { 'h.js': STALE, 'h.json': '{}', 'h/index.js': STALE }],
  ['h.ts', ES, named('./h.js'), { 'h.js': STALE }],
  ['h.cts', ES, named('./h.cjs'), { 'h.cjs': STALE }],
  ['lib/index.ts', ES, named('./lib'), { 'lib/index.js': STALE }],
  ['src/h.ts', ES, named('h'), { 'tsconfig.json': ALIAS, 'src/h.js': STALE, 'node_modules/h/index.js': STALE }],
  ['h.cjs', `sloppy = 010; delete globalThis.sloppy; ${COMMON}`, byDefault('./h.cjs')],
  ['h.json', JSON_BOX, byDefault('./h.json')],
  ['h.json', JSON_BOX, "import all from './h.json' with { type: 'json' }; export const { box } = all;"],
  ['lib/index.mjs', ES, named('./lib')],
  ['h.mjs', ES, named('#name'), { 'package.json': '{ "imports": { "#name": "./h.mjs" } }' }],
  ['src/h.ts', ES, named('@/h'), { 'tsconfig.json': '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }' }],
  ['h.ts', ES, named('./h'), { 'tsconfig.json': '{ "extends": "not-installed" }' }],
  ['h.mjs', ES, "export const { box } = await import(new URL('./h' + '.mjs', import.meta.url));"],
  ['h.cjs', COMMON, "export const { box } = require('./h.cjs');"],
  [
    'h.json',
    JSON_BOX,
    "import { createRequire } from 'node:module'; export const { box } = createRequire(import.meta.url)('./h.json');",
  ],
])('%s is listed, read afresh and given an instance of its own (%#)', async (name, helper, main, others = {}) => {
  const folder = sandbox({ 'main.ts': main, [name]: helper, ...others });
  const cache = new Map();
  const load = (shared) => importFile(join(folder, 'main.ts'), shared);
  const first = await load(cache);
  expect([...first.files.keys()].map((path) => basename(path))).toEqual(['main.ts', basename(name)]);
  first.exports.box.n = 5;
  writeFileSync(join(folder, name), helper.replace(': 1', ': 2'));
  expect((await load(cache)).exports.box).toEqual({ n: 1 });
  expect((await load()).exports.box).toEqual({ n: 2 });
});

test('within an instance a file runs once, through cycles, awaits and requires; packages are left to Node', async () => {
  const folder = sandbox({
    'main.mjs': `import { a } from './a.mjs'; import b from './b.cjs'; import pkg from 'pkg';
      const [x, y] = await Promise.all([import('./slow.mjs'), import('./slow.mjs').then(({ late }) => late)]);
      export default [a(), b.list === b.again, b.list, pkg, x.late, y];`,
    'a.mjs': "import { c } from './c.mjs'; export function a() { return c(); } export const name = 'a';",
    'c.mjs': "import { name } from './a.mjs'; export const c = () => name;",
    'b.cjs': "module.exports = { list: require('./list.cjs'), again: require('./via.mjs').default };",
    'via.mjs': "import list from './list.cjs'; list.push(1); export default list;",
    'list.cjs': 'module.exports = [];',
    'slow.mjs': 'await new Promise((done) => setTimeout(done, 1)); export const late = 3;',
    'node_modules/pkg/index.js': 'module.exports = 7;',
  });
  const { exports, files } = await importFile(join(folder, 'main.mjs'));
  expect(exports.default).toEqual(['a', true, [1], 7, 3, 3]);
  expect(files.size).toBe(7);
});

test.each([
  ['h.json', '{ "a": ', /ParseError.*h\.json/],
  ['h.cjs', '\nconst = 1;', /ParseError.*h\.cjs:2/],
  ['h.cjs', '\nnull.x;', /TypeError.*h\.cjs:2/],
  ['h.mjs', 'export const a = 1;\nawait 1;\nnull.x;', /TypeError.*h\.mjs:3/],
  ['h.mjs', "import 'not-installed';", /Cannot find module 'not-installed'/],
  ['h.ts', 'const no = (): void => {};\nclass A {\n  @no b = 1;\n}', /Decorators are not supported.*h\.ts:3/],
  ['h.mjs', "\nimport { readFileSink } from 'node:fs';", /"readFileSink" at .*h\.mjs:2.*Did you mean "readFileSync"/],
  ['h.ts', "import { defineGam } from 'ludolab';\ndefineGam();", /"defineGam" at .*h\.ts:1, which "ludolab" does not/],
])('a fault in the imported %s is placed (%#)', async (name, helper, message) => {
  const folder = sandbox({ 'main.ts': `import './${name}';`, [name]: helper });
  await expect(importFile(join(folder, 'main.ts'))).rejects.toThrow(message);
});

const LOADERS = [
  ['a strategy', importFile],
  ['a game', async (path) => requireFile(path, {}, (run) => run())],
];

test.each(LOADERS)('%s that uses a name which is not exported is refused, but types need no mark', async (_, load) => {
  const main = (names, use) => `import { ${names} } from './all.js';\nexport const bonus = () => ${use};`;
  const folder = sandbox({
    'h.ts': 'export const BONUS = 3; export interface Shape { n: number }',
    'all.ts': "import { Shape as Form } from './h.js'; export { Form }; export { BONUS, Shape, BONSU } from './h.js';",
    'good.ts': main('BONUS, Shape, Form, Unused', '(({ n: BONUS }) as Shape satisfies Form).n'),
    'typo.ts': main('BONUZ', 'BONUZ'),
    'passed-on.ts': main('BONSU', 'BONSU'),
    'default.ts': "import h from './h.js'; export const bonus = () => h;",
  });
  expect((await load(join(folder, 'good.ts'))).exports.bonus()).toBe(3);
  await expect(load(join(folder, 'typo.ts'))).rejects.toThrow(/"BONUZ" at .*typo\.ts:1.*Did you mean "BONUS"/);
  await expect(load(join(folder, 'passed-on.ts'))).rejects.toThrow('imports "BONSU"');
  await expect(load(join(folder, 'default.ts'))).rejects.toThrow('imports "default"');
});

test.each(LOADERS)("%s has Node's import.meta, and may be in UTF-16", async (_, load) => {
  const text = `const { dirname } = import.meta; const all = import.meta;
    export default [dirname, all.url, import.meta['filename'], import.meta.env, import.meta.resolve('./no.txt'), 'ñ'];`;
  const folder = realpathSync(sandbox({ 'a.ts': Buffer.from(`\ufeff${text}`, 'utf16le') }));
  const [path, beside] = [join(folder, 'a.ts'), pathToFileURL(join(folder, 'no.txt')).href];
  expect((await load(path)).exports.default).toEqual([folder, pathToFileURL(path).href, path, undefined, beside, 'ñ']);
});

test('JavaScript gets what Node would give it, whatever TypeScript lies beside', async () => {
  const folder = sandbox({
    'main.mjs': "export { box } from './h.js'; export { box as other } from 'h';",
    ...{ 'h.js': STALE, 'h.ts': ES, 'tsconfig.json': ALIAS, 'src/h.ts': ES, 'node_modules/h/index.js': STALE },
  });
  expect((await importFile(join(folder, 'main.mjs'))).exports).toMatchObject({ box: { n: 9 }, other: { n: 9 } });
});
