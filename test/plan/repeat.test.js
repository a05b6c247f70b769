// Whatever was done to a run, the commands that its page prints give its tables again.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { parse } from 'shell-quote';
import { expect, test } from 'vitest';
import { commandLine } from '#internal/base/shell.js';
import { studyOf } from '#internal/results/study.js';
import { readRun } from '#internal/store/read.js';
import { parseSpec, specText } from '#internal/strategy/spec.js';
import { csvBytes, inProcess, ROOT, sandbox } from '../support/cli.js';

const fixture = (name) => readFileSync(join(ROOT, 'test', 'fixtures', 'format-2', name));
const LAST =
  "module.exports = { name: 'last', params: { back: 0, note: '' }, create: ({ params }) => (t) => (t.count - 1 + params.back) % t.count };";
const FILES = {
  'in/my-ur.ts': fixture('my-ur.ts'),
  'in/a,b/ur.net': fixture('ur.net'),
  'in/ur.net': fixture('ur.net'),
  'in/s.cjs': LAST,
};

const entrantsFrom = (way) => [
  `expectimax:depth=1,net=${way}ur.net`,
  JSON.stringify({ source: 'expectimax', params: { depth: 1, net: `${way}a,b/ur.net` }, label: 'x:y=z' }),
  `${way}s.cjs:back=1`,
  JSON.stringify({ source: `${way}s.cjs`, params: { note: 'p,q=r' } }),
  "-it's=random",
  'weighted:danger=-9',
];

const story = fc.record({
  entrants: fc.shuffledSubarray([0, 1, 2, 3, 4, 5], { minLength: 4, maxLength: 4 }),
  from: fc.constantFrom('flags', 'file', 'sweep of one'),
  settings: fc.subarray([
    ['seed', '-1,2'],
    ['confidence', '90%'],
    ['leads', 'true'],
    ['position', 'b,3/b,b 2'],
    ['precision', '30%'],
  ]),
  steps: fc.shuffledSubarray(['add', 'add from elsewhere', 'games', 'precision', 'wide precision']),
  confidence: fc.constantFrom(undefined, 0.99),
});

test('the printed commands give the same tables again', async () => {
  const holds = async ({ entrants, from, settings, steps, confidence }) => {
    const given = {
      game: from === 'flags' ? 'in/my-ur.ts' : 'my-ur.ts',
      rule: 'pieces=2',
      games: 8,
      ...Object.fromEntries(settings),
    };
    const field = (way) => entrants.map((at) => entrantsFrom(way)[at]);
    const sweep = from === 'sweep of one' ? { players: [2] } : undefined;
    const file = JSON.stringify({ command: 'tournament', strategies: field('').slice(0, 2), ...given, sweep });
    const folder = sandbox({ ...FILES, 'in/e.json': file });
    const ludolab = async (words, cwd = folder) => {
      const machine = words[0] === 'report' ? [] : ['--threads', '0'];
      const { status, stderr } = await inProcess(cwd, [...words, '--no-report', '--quiet', ...machine]);
      expect([status, stderr]).toEqual([0, '']);
    };
    const flags = Object.entries(given).map(([name, value]) => `--${name}=${value}`);
    const named = field('in/')
      .slice(0, 2)
      .map((text) => text.replace(/^-/, ''));
    await ludolab([...(from === 'flags' ? ['tournament', ...named, ...flags] : ['run', 'in/e.json']), '--out', 'r']);
    for (const step of steps) {
      if (step === 'add') await ludolab(['resume', 'r', `--add=${field('in/')[2]}`]);
      if (step === 'add from elsewhere') await ludolab(['resume', '../r', `--add=${field('')[3]}`], join(folder, 'in'));
      if (step === 'games') await ludolab(['resume', 'r', '--games', '410']);
      if (step.endsWith('precision'))
        await ludolab(['resume', 'r', '--precision', step === 'precision' ? '20%' : '45%']);
    }
    if (confidence) await ludolab(['report', 'r', '--confidence', `${confidence}`]);
    const { repeat } = studyOf(readRun(join(folder, 'r')), confidence);
    for (const words of repeat) {
      await ludolab([...parse(commandLine(words)).slice(1), ...(repeat.length === 1 ? ['--out', 'again'] : [])]);
    }
    expect(csvBytes(folder, 'again')).toEqual(csvBytes(folder, 'r'));
  };
  await fc.assert(fc.asyncProperty(story, holds), { seed: 1, numRuns: 12, endOnFailure: true });
});

test('any strategy can be written so that it reads back, in any folder', () => {
  const text = fc.string({ unit: fc.constantFrom(...'a1:=,{"é -'), minLength: 1, maxLength: 6 });
  const parts = fc.record(
    {
      source: fc.constantFrom('weighted', 'a,b=c.ts', 'x/y.mjs', 'exec2:python3 bot.py', 'exec:./bot a=1'),
      params: fc.dictionary(fc.constantFrom('p', 'q'), text),
      label: text,
      folder: fc.constantFrom('in', '..'),
    },
    { requiredKeys: ['source'] },
  );
  const holds = (given) => {
    const { label, source, params } = parseSpec(given, '/a/b');
    const again = parseSpec(specText({ label, source, params }, '/a/b'), '/a/b');
    expect([again.label, again.source, again.params]).toEqual([label, source, params]);
  };
  fc.assert(fc.property(parts, holds), { seed: 1, numRuns: 500 });
});
