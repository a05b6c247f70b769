import { appendFileSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { compare, replay, resume, run } from 'ludolab';
import { describe, expect, test } from 'vitest';
import { inProcess, ludolab, ROOT, readCsv, sandbox } from '../support/cli.js';

const here = { seed: 'files', threads: 0, report: false, games: 40 };
const LAST = "{ name: 'last', create: () => (turn) => turn.count - 1 }";
const example = (name) => join(ROOT, 'strategies', 'examples', name);

test('every kind of file plays as the same object does, wherever it is', async () => {
  const folder = sandbox({
    'a b/one.ts': `import { defineStrategy, type Turn } from 'ludolab';
      import { last } from './lib/help.js';
      export default defineStrategy({ name: 'last', create: () => (turn: Turn): number => last(turn.count) });`,
    'a b/lib/help.ts': 'export const last = (count: number): number => count - 1;',
    'two.mjs': `import { defineStrategy } from 'ludolab'; export default defineStrategy(${LAST});`,
    'three.cjs': `module.exports = require('ludolab').defineStrategy(${LAST});`,
    'four.js': `\ufeffexport default ${LAST};\r\n`,
    'five.js': `module.exports = ${LAST};`,
  });
  const play = (strategy) => compare({ ...here, strategies: [strategy, 'random'] });
  const expected = await play({ name: 'last', create: () => (turn) => turn.count - 1 });
  for (const file of ['a b/one.ts', 'two.mjs', 'three.cjs', 'four.js', 'five.js']) {
    expect(await play(join(folder, file))).toEqual(expected);
  }
});

test("a copy of a built-in's source plays as the built-in, on threads", async () => {
  const folder = sandbox({ 'copy.ts': readFileSync(join(ROOT, 'strategies', 'expectimax.ts')) });
  const play = (strategy) => compare({ ...here, threads: 1, strategies: [`${strategy}:depth=1`, 'random'] });
  expect(await play(join(folder, 'copy.ts'))).toEqual(await play('expectimax'));
});

test('parameters are typed, checked, and part of the label', async () => {
  const file = join(
    sandbox({
      'p.js': `export default { name: 'p', params: { n: 1, on: false, word: 'a' }, create({ params }) {
        if (params.n !== 2.5 || params.on !== true || params.word !== 'a') throw new Error('not passed on');
        return () => 0; } };`,
    }),
    'p.js',
  );
  const play = (...strategies) => compare({ ...here, strategies });
  const { matchups } = await play(`${file}:n=2.5,on=true`, `a=b=${file}:N=2.5,on=TRUE`, 'random', 'random');
  expect(matchups.map(({ strategy }) => strategy)).toEqual(['p:n=2.5,on=true', 'a=b', 'random', 'random#2']);
  await expect(play(`${file}:wort=b`, 'random')).rejects.toThrow('Did you mean "word"?');
  await expect(play(`${file}:n=x`, 'random')).rejects.toThrow('takes a number');
  await expect(play(file, 'random')).rejects.toThrow(/not passed on at .*p\.js:2/);
});

test.each([
  ['gone.ts', {}, /no such file/],
  ['s.ts', { 's.ts': 'const a = 1;\nexport default {{;' }, /s\.ts:2/],
  ['s.ts', { 's.ts': 'export const other = 1;' }, /default export/],
  ['s.ts', { 's.ts': "import { x } from './nowhere'; export default x;" }, /Cannot find module '.\/nowhere'/],
  ['s.js', { 's.js': 'process.exit(3);' }, /called process.exit\(3\)/],
  ['s.js', { 's.js': "export default { name: 's', create: () => 0 };" }, /must return a function/],
  ['s.js', { 's.js': "export default { name: 's', games: ['andarraya'], create() {} };" }, /plays andarraya, not ludo/],
  ['exec:python3 gone.py', {}, /"gone.py" was not found/],
  ['exec:no-such-program', {}, /"no-such-program" was not found/],
])('%s with %o is refused before play', async (name, files, why) => {
  const folder = sandbox(files);
  const strategy = name.startsWith('exec:') ? name : join(folder, name);
  const error = await compare({ ...here, strategies: [strategy, 'random'] }).catch((thrown) => thrown);
  expect(error.name).toBe('InputError');
  expect(error.message).toMatch(why);
});

test('a change to a strategy, or to what it imports, is refused by replay and resume', async () => {
  const folder = sandbox({ 's.js': `import './help.js'; export default ${LAST};`, 'help.js': '' });
  const out = join(folder, 'run');
  await compare({ ...here, strategies: [join(folder, 's.js'), 'random'], out });
  const before = await replay(out, 7, { threads: 0 });
  appendFileSync(join(folder, 'help.js'), '// edited');
  await expect(replay(out, 7)).rejects.toThrow(/"last" has changed/);
  await expect(resume(out, { games: 80 })).rejects.toThrow(/"last" has changed/);
  expect(await replay(out, 7, { force: true, threads: 0 })).toEqual(before);
});

test('replay shows the game that games.csv lists, and what a strategy prints stays out of the results', async () => {
  const folder = sandbox({ 's.js': "export default { name: 's', create: () => () => (console.log('thinking'), 0) };" });
  const run = await ludolab(
    folder,
    'tournament s.js random safe-stack --games 4 --threads 1 --record games --out r --json --no-report',
  );
  expect(JSON.parse(run.stdout).standings).toHaveLength(3);
  expect(run.stderr).toContain('thinking');
  const row = readCsv(folder, 'r', 'games.csv')[10];
  const game = JSON.parse((await inProcess(folder, 'replay r 3:3 --json --threads 0')).stdout);
  expect(
    [game.matchup, game.number, game.seating.join('|'), game.seating[game.winner], game.casts].map(String),
  ).toEqual([row.matchup, row.number, row.seating, row.winner, row.casts]);
  expect((await inProcess(folder, 'replay r 3:3 --threads 0')).stdout).toContain(
    `${row.winner}, wins after ${row.casts} casts`,
  );
  await expect(replay(join(folder, 'r'), '3')).rejects.toThrow('write MATCHUP:NUMBER');
  await expect(replay(join(folder, 'r'), '3:5')).rejects.toThrow('go up to 4');
});

describe('the examples beat random', () => {
  test.each([
    ['cautious', example('cautious.ts'), { games: 400 }],
    ['monte-carlo', `${example('monte-carlo.ts')}:playouts=6`, { game: 'andarraya', games: 40 }],
    ['the Python bot', `exec:python3 "${example('bot.py')}"`, { game: 'andarraya', games: 40 }],
  ])('%s', async (_, strategy, options) => {
    const { matchups } = await compare({ ...here, ...options, strategies: [strategy, 'random'] });
    expect(matchups[0].ci_low).toBeGreaterThan(0.5);
  });
});

describe('check', () => {
  test.for([
    ['turn.random(turn.count)', 0, /is sound/],
    ['Math.floor(Math.random() * turn.count)', 1, /Math.random/],
    ['calls++ % turn.count', 1, /memory from game to game/],
    ['turn.count', 1, /not a move's index/],
  ])('of a strategy that returns %s', async ([move, status, message], { expect }) => {
    const folder = sandbox({
      's.js': `let calls = 0; export default { name: 's', games: ['andarraya'], create: () => (turn) => ${move} };`,
    });
    const result = await inProcess(folder, 'check s.js');
    expect(result.stdout).toMatch(message);
    expect(result.status).toBe(status);
  });

  test('plays as many games as it is told to, and says when those were few', async () => {
    const folder = sandbox({ 's.js': "export default { name: 's', create: () => (t) => (t.game === 131 ? -1 : 0) };" });
    const check = (games) => inProcess(folder, `check s.js --game andarraya --games ${games}`);
    const few = await check(6);
    expect(few.stdout.replace(/\s+/g, ' ')).toMatch(/as few as 6 games.*--games 100/);
    expect(few.stdout).not.toContain('is sound');
    expect([few.status, (await check(132)).status]).toEqual([0, 1]);
  });
});

test('loading two files at once leaves process.exit as it was', async () => {
  const slow = (wait) => `await new Promise((done) => setTimeout(done, ${wait})); export default ${LAST};`;
  const folder = sandbox({ 'a.mjs': slow(200), 'b.mjs': slow(400) });
  const { exit } = process;
  await Promise.all(['a.mjs', 'b.mjs'].map((file) => compare({ ...here, strategies: [join(folder, file), 'random'] })));
  expect(process.exit).toBe(exit);
});

test('a run moved with its strategies goes on, and sees an edit behind a cd', async () => {
  const bot = "import json, sys\nfor line in sys.stdin: print(next(iter(json.loads(line)['moves'])), flush=True)\n";
  const folder = sandbox({
    'old/study.yaml': 'command: compare\nstrategies: [s.js, "exec:cd bot && python3 b.py"]\ngames: 2\nout: run',
    'old/s.js': `export default ${LAST};`,
    'old/bot/b.py': bot,
  });
  const options = { threads: 0, report: false };
  await run(join(folder, 'old', 'study.yaml'), options);
  renameSync(join(folder, 'old'), join(folder, 'new'));
  expect((await resume(join(folder, 'new', 'run'), { ...options, games: 4 })).summary[0].games).toBe(4);
  appendFileSync(join(folder, 'new', 'bot', 'b.py'), '# edited');
  await expect(resume(join(folder, 'new', 'run'), { games: 6 })).rejects.toThrow('has changed');
});
