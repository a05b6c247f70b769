import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { advantage, compare, tournament } from 'ludolab';
import { expect, test } from 'vitest';
import { Instances } from '#internal/strategy/instances.js';
import { sandbox } from '../support/cli.js';

const here = { seed: 's', threads: 0, games: 200, players: 2 };
const lean = (head, box = 'box') => `${head}
  export default { name: 'lean', params: { front: 1 },
    create({ params }) { ${box}.lean = params.front; return (t) => (${box}.lean ? t.count - 1 : 0); } };`;
const FIRST = { name: 'b', create: () => () => 0 };
const LAST = { name: 'a', create: () => (turn) => turn.count - 1 };
const { matchups: apart } = await compare({ ...here, strategies: [LAST, FIRST] });

test.each([
  ['its own file', 0, { 'lean.ts': lean('const box = {};') }],
  ['an .mjs', 0, { 'lean.ts': lean("import { box } from './h.mjs';"), 'h.mjs': 'export const box = {};' }],
  ['a .json', 0, { 'lean.ts': lean("import box from './h.json';"), 'h.json': '{}' }],
  ['a .cjs', 2, { 'lean.ts': lean("import box from './h.cjs';"), 'h.cjs': 'module.exports = {};' }],
])('entrants do not share the variables of %s, on %i threads', async (_, threads, files) => {
  const file = join(sandbox(files), 'lean.ts');
  const { matchups } = await compare({ ...here, threads, strategies: [`a=${file}:front=1`, `b=${file}:front=0`] });
  expect(matchups).toEqual(apart);
  expect(matchups[0].ci_low).toBeGreaterThan(0.6);
});

test('nor do two entrants that differ only in their labels, nor two calls at once', async () => {
  const folder = sandbox({
    's.cjs': `const seats = []; module.exports = { name: 's', create() { const mine = {};
      return ({ player }) => { if ((seats[player] ??= mine) !== mine) throw new Error('shared'); return 0; }; } };`,
  });
  const play = () => compare({ ...here, strategies: [join(folder, 's.cjs'), join(folder, 's.cjs')] });
  for (const { summary } of await Promise.all([play(), play()])) expect(summary[0].games).toBe(200);
});

test.each([
  ['h.json', (n) => `{ "lean": ${n} }`, "import box from './h.json';"],
  ['h.mjs', (n) => `export default { lean: ${n} };`, "import box from './h.mjs';"],
  ['h.cjs', (n) => `exports.lean = ${n};`, "import box from './h.cjs';"],
  ['h.txt', String, "const box = { lean: +require('fs').readFileSync(__dirname + '/h.txt') };"],
])('the next call sees an edit to %s', async (name, content, head) => {
  const source = `${head} export default { name: 'a', create: () => (t) => (box.lean ? t.count - 1 : 0) };`;
  const folder = sandbox({ 's.ts': source, [name]: content(0) });
  const play = async () => (await compare({ ...here, strategies: [join(folder, 's.ts'), FIRST] })).matchups;
  expect((await play())[0].win_rate).toBe(0.5);
  writeFileSync(join(folder, name), content(1));
  expect(await play()).toEqual(apart);
});

test('an edit during a run does not reach an entrant that is loaded again', async () => {
  const source = "module.exports = { name: 's', params: { n: 0 }, create: ({ params }) => (t) => params.n % t.count };";
  const file = join(sandbox({ 's.cjs': source }), 's.cjs');
  const strategies = Array.from({ length: 20 }, (_, n) => `${file}:n=${n}`);
  const play = (options) => tournament({ ...here, games: 2, gauntlet: true, strategies, ...options });
  const expected = await play();
  expect(await play({ onProgress: () => writeFileSync(file, 'broken(') })).toEqual(expected);
});

test('instances that have not been used for long are let go', async () => {
  const source = { kind: 'file', path: join(sandbox({ 's.ts': lean('const box = {};') }), 's.ts') };
  const instances = new Instances();
  const [used, unused] = [await instances.load(source, 'used'), await instances.load(source, 'unused')];
  for (let key = 0; key < 40; key++) {
    await instances.load(source, String(key));
    expect(await instances.load(source, 'used')).toBe(used);
  }
  expect(await instances.load(source, 'unused')).not.toBe(unused);
});

test('a player that create makes sits in one seat only', async () => {
  const me = {
    name: 'me',
    create() {
      let seat;
      return ({ player }) => {
        seat ??= player;
        return player === seat ? 0 : -1;
      };
    },
  };
  const results = await Promise.all([
    compare({ ...here, games: 20, strategies: [me, 'random'] }),
    compare({ ...here, games: 20, strategies: ['random', me], players: 4, fixedSeats: true }),
    advantage({ ...here, games: 20, strategy: me, players: 3 }),
  ]);
  expect(results.map(({ summary }) => summary[0].games)).toEqual([20, 20, 20]);
});
