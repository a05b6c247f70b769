import { appendFileSync, cpSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { replay, resume, run } from 'ludolab';
import { expect, test, vi } from 'vitest';
import { gameNamed } from '#internal/games/registry.js';
import { resolveSetup } from '#internal/games/setup.js';
import { Local } from '#internal/run/local.js';
import { jobOf, readJob } from '#internal/run/queue/job.js';
import { LentThreads } from '#internal/run/queue/lent-threads.js';
import { findEntrant, loadWorkerCode } from '#internal/run/queue/worker-code.js';
import { format1Fingerprint } from '#internal/strategy/fingerprint-1.js';
import { csvBytes, sandbox } from '../support/cli.js';

const here = { threads: 0, report: false };
const stored = (out) => JSON.parse(readFileSync(join(out, 'run.json'), 'utf8'));
const choosing = (move, head = '') => `${head}\nexport default { name: 's', create: () => (turn) => ${move} };`;
const WEIGHED = choosing(
  'turn.random(2) ? weight % turn.count : 0',
  "const weight = +require('fs').readFileSync(__dirname + '/weights.txt');",
);
const bot = (head, pick) =>
  `import json, sys\n${head}\nfor line in sys.stdin: print(list(json.loads(line)['moves'])[${pick}], flush=True)\n`;

/** Plays a short run in a project of these files. */
async function project(strategies, files, options = {}) {
  const study = JSON.stringify({ command: 'compare', players: 2, games: 4, seed: 'changes', strategies });
  const root = sandbox();
  const folder = join(root, 'project');
  renameSync(sandbox({ 'study.json': study, ...files }), folder);
  const out = join(folder, 'run');
  await run(join(folder, 'study.json'), { ...here, out, ...options });
  return { root, folder, out };
}

async function noticesOf(out, games) {
  const notices = [];
  const { summary } = await resume(out, { ...here, games, onNotice: (text) => notices.push(text) });
  expect(summary[0].games).toBe(games);
  return notices;
}

test.each([
  [
    'a module that a Python bot imports',
    'exec:python3 -B bot.py',
    { 'bot.py': bot('import brain', 'brain.PICK'), 'brain.py': 'PICK = 0' },
    ['brain.py', 'PICK = -1'],
  ],
  ['a file of weights', 's.ts', { 's.ts': WEIGHED, 'weights.txt': '0' }, ['weights.txt', '1']],
  [
    'an import by #name',
    's.ts',
    { 's.ts': choosing(0, "import '#h';"), 'h.mjs': '', 'package.json': '{ "imports": { "#h": "./h.mjs" } }' },
    ['h.mjs', '// edited'],
  ],
  ['lib/index.mjs', 's.ts', { 's.ts': choosing(0, "import './lib';"), 'lib/index.mjs': '' }, ['lib/index.mjs', ';']],
  ['h.ts beside h.js', 's.ts', { 's.ts': choosing(0, "import './h';"), 'h.js': '', 'h.ts': '' }, ['h.ts', ';']],
])('a change to %s is refused by name until it is undone', async (_, strategy, files, [name, edited]) => {
  const { folder, out } = await project(['random', `mine=${strategy}`], files);
  const before = readFileSync(join(out, 'run.json'));
  writeFileSync(join(folder, name), edited);
  await expect(resume(out, { ...here, games: 8 })).rejects.toThrow('"mine" has changed');
  await expect(replay(out, 1, { threads: 0 })).rejects.toThrow(/"mine" has changed.*--force/s);
  expect((await replay(out, 1, { threads: 0, force: true })).number).toBe(1);
  expect(readFileSync(join(out, 'run.json'))).toEqual(before);
  writeFileSync(join(folder, name), files[name]);
  expect(await noticesOf(out, 8)).toEqual([]);
});

test('the stored moves are the same on any number of threads', async () => {
  const files = { 's.ts': WEIGHED, 'weights.txt': '1' };
  const runs = await Promise.all([0, 2].map((threads) => project(['s.ts', 'random'], files, { threads, games: 120 })));
  const [{ behaviours }, other] = runs.map(({ out }) => stored(out));
  expect(behaviours[0].choices).toHaveLength(10);
  expect(new Set(behaviours[0].choices.flat())).toEqual(new Set([0, 1]));
  expect(other.behaviours).toEqual(behaviours);
});

test.each([
  ['is unseeded', choosing('Math.floor(Math.random() * turn.count)')],
  ['learns', choosing('(calls++ >> 3) % turn.count', 'let calls = 0;')],
])('a strategy that %s resumes, with a notice', async (_, source) => {
  const { out } = await project(['s.ts', 'random'], { 's.ts': source });
  expect(await noticesOf(out, 8)).toEqual([expect.stringContaining('"s" did not repeat its own moves')]);
});

test('a program may write to a file that its command names', async () => {
  const files = { 'bot.py': bot("open(sys.argv[1], 'a').write('started')", 0), 'log.txt': '' };
  const { folder, out } = await project(['exec:python3 bot.py log.txt', 'random'], files);
  expect(readFileSync(join(folder, 'log.txt'), 'utf8')).toContain('started');
  expect((await replay(out, 3, { threads: 0 })).number).toBe(3);
});

test('only the weights that a run uses are in its fingerprints', async () => {
  const { folder, out } = await project(['expectimax:depth=1', 'random'], { 'new.weights': 'new' });
  const replace = (game) =>
    vi.spyOn(gameNamed(game), 'weights').mockReturnValue([pathToFileURL(join(folder, 'new.weights'))]);
  try {
    replace('andarraya');
    expect(await noticesOf(out, 6)).toEqual([]);
    replace('ludo');
    await expect(resume(out, { ...here, games: 8 })).rejects.toThrow('"expectimax:depth=1" has changed');
  } finally {
    vi.restoreAllMocks();
  }
  const weights = (players) => gameNamed('ludo').weights(resolveSetup({ players })).map(String);
  expect(weights(2)).toEqual([expect.stringContaining('duel')]);
  expect(weights(4)).toHaveLength(2);
});

test.each([
  [['a=s.ts', 'b=s.ts'], true],
  [['a=s.ts', 'b=t.ts'], true],
  [['a=exec:python3 bot.py', 'b=exec:python3 bot.py'], true],
  [['a=s.ts', 'b=exec:python3 bot.py'], false],
])('a format 1 run of %j resumes as format 2, with a warning: %s', async (strategies, warned) => {
  const source = choosing(0, "import './h.mjs';");
  const { folder, out } = await project(strategies, {
    's.ts': source,
    't.ts': source,
    'h.mjs': '',
    'bot.py': bot('', 0),
  });
  const { behaviours, ...old } = stored(out);
  const fingerprints = old.plan.variants[0].entrants.map(({ fingerprint }) => fingerprint);
  for (const entrant of old.plan.variants[0].entrants) entrant.fingerprint = format1Fingerprint(entrant.source);
  writeFileSync(join(out, 'run.json'), JSON.stringify({ ...old, format: 1 }));
  if (!warned) {
    writeFileSync(join(folder, 'h.mjs'), ';');
    await expect(resume(out, { ...here, games: 6 })).rejects.toThrow('"a" has changed');
    writeFileSync(join(folder, 'h.mjs'), '');
  }
  const warning = expect.stringMatching(/"a" and "b" shared.*may be wrong/);
  expect(await noticesOf(out, 6)).toEqual(warned ? [warning] : []);
  expect(stored(out)).toMatchObject({
    format: 3,
    firstFormat: 1,
    behaviours: behaviours.map(({ choices }) => ({ choices: [...choices, expect.any(Array)] })),
  });
  expect(stored(out)).not.toHaveProperty('fingerprintFormat');
  expect(stored(out).plan.variants[0].entrants.map(({ fingerprint }) => fingerprint)).toEqual(fingerprints);
});

test('a copied project uses its own files, and a run that travels alone the original ones', async () => {
  const files = { 's.ts': choosing(0), 'bot.py': bot('', 0) };
  const { root, folder, out } = await project(['s.ts', 'exec:python3 -B -m bot'], files);
  cpSync(folder, join(root, 'copy'), { recursive: true });
  mkdirSync(join(root, 'archive'));
  renameSync(out, join(root, 'archive', 'run'));
  await noticesOf(join(root, 'archive', 'run'), 8);
  for (const name of Object.keys(files)) appendFileSync(join(folder, name), '(');
  writeFileSync(join(folder, 'bot.py'), bot('', -1));
  await noticesOf(join(root, 'copy', 'run'), 8);
  expect(csvBytes(root, 'copy', 'run')).toEqual(csvBytes(root, 'archive', 'run'));
  expect(JSON.stringify(stored(join(root, 'copy', 'run')).plan.variants)).not.toContain('project');
});

test("a queue's worker plays only a strategy that behaves as the run's did, and loads it anew for each run", async () => {
  const files = { 's.ts': WEIGHED, 'weights.txt': '1' };
  const { plan, behaviours } = stored((await project(['s.ts', 'random'], files)).out);
  const [{ entrants, setup, matchups, seed, maxCasts, onFault, leads }] = plan.variants;
  const seated = entrants.with(0, { ...entrants[0], behaviour: { setup, choices: behaviours[0].choices } });
  const matchup = { ...matchups[0], entrants: seated, setup, seed, maxCasts, onFault, leads };
  const sent = { matchup, firstDeal: 0, deals: 2, record: 'moves' };
  const theirs = sandbox({ ...files, 'weights.txt': '0' });
  const [lent, local] = [new LentThreads(1, 10), new Local(0, 10)];
  try {
    const code = await loadWorkerCode([join(theirs, 's.ts')], [], lent.local.loadEntrant);
    const batch = readJob(JSON.parse(JSON.stringify(jobOf(sent))), (wanted, setup) => findEntrant(code, wanted, setup));
    await expect(lent.play(batch, new AbortController().signal)).rejects.toThrow('Its copy of "s" plays otherwise');
    writeFileSync(join(theirs, 'weights.txt'), '1');
    expect((await lent.play(batch, new AbortController().signal)).moves).toBe((await local.play(sent)).moves);
  } finally {
    await Promise.all([lent.renew(), local.close()]);
  }
});
