import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { compare, report, tournament } from 'ludolab';
import { parse as wordsIn } from 'shell-quote';
import { expect, test } from 'vitest';
import { startServer, startWorker, stop, withRedis } from '../queue/support.js';
import { inChromium, tableOf } from '../report/browser.js';
import { csvBytes, inProcess, ludolab, readCsv, sandbox } from '../support/cli.js';
import { BROKEN, entry, filesOf, inFolder, program, SOUND } from './support.js';

const FLAGS = '--games 20 --seed class';
const tablesIn = (...path) => ({ ...csvBytes(join(...path)), 'ranking.csv': undefined });
const verdictsIn = ({ disqualified }) => Object.fromEntries(disqualified.map((row) => [row.strategy, row]));

test('bad entries cost only themselves, and a mended one comes back', async () => {
  const folder = sandbox({ ...inFolder('in', { ...SOUND, ...filesOf(BROKEN) }), ...inFolder('clean', SOUND) });
  const { status, stdout, stderr } = await ludolab(folder, `tournament in/ safe-stack ${FLAGS} --threads 2 --out r`);
  expect(status).toBe(0);
  expect(stderr).toContain('Took 7 entrants from in/: exit, first, illegal, la st, late, syntax, zoë.');
  expect(stdout + stderr).not.toContain('chatter');
  expect(stdout).toMatch(
    /safe-stack +1 [\s\S]*Disqualified.*\n {2}exit called.*\n {4}In in\/exit.mjs:3. To see it: ludolab /,
  );
  await inProcess(folder, `tournament clean safe-stack ${FLAGS} --threads 0 --out clean-run --no-report`);
  expect(tablesIn(folder, 'r')).toEqual(tablesIn(folder, 'clean-run'));
  expect(readCsv(folder, 'r', 'ranking.csv').map(({ strategy, rank }) => [strategy, rank])).toEqual([
    ...readCsv(folder, 'r', 'standings.csv').map(({ strategy }, at) => [strategy, `${at + 1}`]),
    ...['exit', 'illegal', 'late', 'syntax'].map((strategy) => [strategy, '']),
  ]);

  const verdicts = verdictsIn(await report(join(folder, 'r'), { report: false }));
  for (const [name, [, reason, line]] of Object.entries(BROKEN)) {
    const verdict = verdicts[parse(name).name];
    expect(verdict).toMatchObject({ reason: expect.stringMatching(reason), file: `in/${name}`, line });
    const shown = await inProcess(folder, wordsIn(verdict.command).slice(1));
    expect(shown.status).not.toBe(0);
    expect(shown.stderr).toContain(verdict.reason.replace('does not load: ', '').slice(0, 17));
  }

  // The verdict stands, whatever the file has become.
  writeFileSync(join(folder, 'in', 'late.ts'), entry('return 1'));
  const resumed = async (flags) =>
    JSON.parse((await inProcess(folder, `resume r ${flags} --threads 0 --json --no-report`)).stdout);
  expect(Object.keys(verdictsIn(await resumed('--games 30')))).toContain('late');
  const mended = await resumed('--add in/late.ts');
  expect([mended.standings.length, Object.keys(verdictsIn(mended))]).toEqual([5, ['exit', 'illegal', 'syntax']]);
  writeFileSync(join(folder, 'in', 'syntax.ts'), entry('return 0'));
  writeFileSync(join(folder, 'in', 'new.js'), entry('return 1'));
  const all = await resumed('--add in');
  expect([all.standings.length, Object.keys(verdictsIn(all))]).toEqual([7, ['exit', 'illegal']]);
  const { repeat } = JSON.parse(readFileSync(join(folder, 'r', 'run.json'), 'utf8')).plan;
  await inProcess(folder, [...repeat, ...'--threads 0 --out again --no-report'.split(' ')]);
  expect(csvBytes(join(folder, 'again'))).toEqual(csvBytes(join(folder, 'r')));
});

test.concurrent.for([
  ['hang.js', entry('for (;;);'), { moveTimeout: 2 }, /^took more than 2 s over one choice \(--move-timeout\)$/],
  [
    'slow.js',
    entry('for (const t = Date.now(); Date.now() - t < 200; ); return 0'),
    { timeBudget: 1 },
    /1 s in one game/,
  ],
  ['timer.js', entry('return 0', 'setTimeout(() => process.exit(1));'), {}, /^left a timer.*exit\(1\) at timer.js:1$/],
  ['zero.py', program('1 / 0'), {}, /ZeroDivisionError: division by zero at zero.py:4/],
])('%s is set aside', async ([name, text, options, reason], { expect }) => {
  // On a busy machine a program could pass a budget too.
  const other = options.timeBudget ? { 'last.js': SOUND['la st.js'] } : { 'py.py': program('min(told["moves"])') };
  const folder = sandbox({ 'first.ts': SOUND['first.ts'], ...other, [name]: text });
  const found = await tournament({ strategies: [folder], games: 4, seed: 1, threads: 1, ...options });
  expect(found.disqualified).toMatchObject([{ strategy: parse(name).name, reason: expect.stringMatching(reason) }]);
  expect(found.standings.map(({ games }) => games)).toEqual([4, 4]);
});

test('an entry that passes the limit of memory goes, on the heap or off it, and its opponents stay', async () => {
  const hogs = {
    'buffers.js': entry('for (const kept = []; ; ) kept.push(Buffer.alloc(1e7, 1))'),
    'leak.js': entry('kept.push(new Array(5e5).fill(0.5)); return 0', 'const kept = [];'),
    'loading.js': entry('return 0', 'for (const kept = []; ; ) kept.push(new Array(1e6).fill(0.5));'),
    ...(process.platform === 'linux' && { 'python.py': program('len([bytes([n]) * 10**7 for n in range(200)])') }),
  };
  const folder = sandbox(inFolder('in', { 'first.ts': SOUND['first.ts'], ...hogs }));
  const flags = '--games 40 --seed 1 --threads 1 --memory-limit 64 --json --no-report';
  const found = JSON.parse((await ludolab(folder, `tournament in random ${flags}`)).stdout);
  expect(found.disqualified.map(({ strategy, reason }) => [strategy, reason.includes('more than 64 MB')])).toEqual(
    Object.keys(hogs).map((name) => [parse(name).name, true]),
  );
  expect(found.standings.map(({ games }) => games)).toEqual([40, 40]);
}, 120_000);

test('outside a contest, an entrant that passes its time budget stops the run', async () => {
  const folder = sandbox({ 'slow.js': entry('for (const t = Date.now(); Date.now() - t < 20; ); return 0') });
  const options = { strategies: [join(folder, 'slow.js'), 'random'], threads: 0, onFault: 'forfeit', timeBudget: 0.05 };
  await expect(compare(options)).rejects.toThrow('thought for more than 0.05 s in one game (--time-budget)');
});

withRedis('a contest on the queue', () => {
  test('gives the tables that threads give, and its worker outlives the broken entries', async ({ expect }) => {
    const folder = sandbox(
      inFolder('in', { ...SOUND, ...filesOf(BROKEN), 'hang.js': entry('if (turn.game > 12) for (;;); return 0') }),
    );
    const server = await startServer();
    const worker = await startWorker(folder, server, ['in', '--move-timeout', '2']);
    const study = { strategies: [join(folder, 'in')], games: 20, seed: 'class' };
    const queued = await tournament({ ...study, threads: 1, queue: server.url });
    expect(Object.keys(verdictsIn(queued))).toEqual(['exit', 'hang', 'illegal', 'late', 'syntax']);
    rmSync(join(folder, 'in', 'hang.js'));
    expect(queued.matchups).toEqual((await tournament({ ...study, threads: 0 })).matchups);
    expect(worker.child.exitCode).toBe(null);
    expect((await stop(worker)).stderr).toContain('Left out "syntax"');
  }, 120_000);
});

inChromium("the entrants' pages", (open) => {
  test('each stands alone, fits a phone, and has a lost game to step through', async () => {
    const files = {
      ...SOUND,
      '<b>&=.js': entry('return 1'),
      'First.js': entry('return 1'),
      'late.ts': BROKEN['late.ts'][0],
    };
    const folder = sandbox({ ...inFolder('in', files), 'r/entrants/mine.html': '' });
    const out = join(folder, 'r');
    const study = { strategies: [join(folder, 'in'), 'safe-stack'], games: 60, seed: 1, threads: 0, out };
    const { ranking, verdicts } = await tournament(study);
    // Drawing them again runs nobody's code.
    rmSync(join(folder, 'in'), { recursive: true });
    await report(out);
    expect(new Set(ranking.map(({ page }) => page.toLowerCase())).size).toBe(7);
    expect(ranking.filter(({ page }) => !existsSync(join(out, page)))).toEqual([]);

    const own = ranking.find(({ strategy }) => strategy === '<b>&=');
    const page = await open(join(out, own.page), { viewport: { width: 360, height: 700 } });
    expect(await page.textContent('h1')).toBe('<b>&=');
    expect(await page.textContent('.answer')).toMatch(new RegExp(`rank ${own.rank} of 6.*ranks ${own.tied_ranks}\\.`));
    const best = verdicts.find(({ strategy, opponent }) => strategy === 'safe-stack' && opponent === own.strategy);
    const [row, ...rest] = await tableOf(page, 'opponents-1');
    expect([row[0], row[2].split('%')[0], row.at(-1), rest.length]).toEqual([
      '1. safe-stack',
      (100 * best.opponent_win_rate).toFixed(1),
      'weaker',
      4,
    ]);
    expect(Number(row[3].replace('−', '-'))).toBeCloseTo(-100 * best.difference, 0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    const game = page.frameLocator('iframe');
    expect(await game.locator('#outcome').textContent()).toContain('safe-stack');
    await game.locator('#next').click();
    expect(await game.locator('#count').textContent()).toMatch(/^Move 1\b/);

    const text = readFileSync(join(out, 'entrants', 'late.html'), 'utf8');
    expect(text).toContain('late was disqualified: it threw Error: boom at late.ts:3.');
    expect(readFileSync(join(out, 'report.html'), 'utf8')).toContain('threw Error: boom');
    await tournament({ strategies: ['random', 'safe-stack'], games: 2, threads: 0, out, force: true, report: false });
    expect(readdirSync(join(out, 'entrants'))).toEqual(['mine.html']);
  });
});
