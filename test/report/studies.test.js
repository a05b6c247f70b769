// What a page opens with, and how it looks on a phone and on paper.
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compare, tournament } from 'ludolab';
import { beforeAll, expect, test } from 'vitest';
import { reportOf } from '#internal/report/html/report.js';
import { overviewOf } from '#internal/report/overview.js';
import { experimentsOf } from '#internal/report/sweep-series.js';
import { studyLines } from '#internal/report/terminal/study.js';
import { tiedRanks } from '#internal/results/ranking.js';
import { studyOf } from '#internal/results/study.js';
import { readRun } from '#internal/store/read.js';
import { play } from '../plan/support.js';
import { ROOT, sandbox } from '../support/cli.js';
import { inChromium } from './browser.js';

const PHONE = { viewport: { width: 360, height: 740 }, colorScheme: 'dark' };
const QUICK = { seed: 'pages', threads: 0, rules: { pawns: 1 } };
const folder = sandbox();
const stored = (...path) => studyOf(readRun(join(...path)));
const answerOf = (study) => overviewOf(experimentsOf(study)).answer.text;

beforeAll(async () => {
  const strategies = Array.from({ length: 40 }, (_, at) => `student-${at + 1}=random`);
  await tournament({ ...QUICK, strategies, games: 2, out: join(folder, 'class') });
  const table = { ...QUICK, players: 3, playOn: true, games: 30 };
  await compare({ ...table, strategies: ['safe-stack', 'random'], out: join(folder, 'places') });
  const { page } = await reportOf(stored(ROOT, 'results', 'round-robin'), 'charts');
  writeFileSync(join(folder, 'round-robin.html'), page);
});

test.each([
  ['first-move', 'moving first is worth +0.55 to +0.84 points in Ludo for two, +0.35 to +0.71 in Ludo for three'],
  ['first-move-expectimax', '+0.25 ± 0.15 in Ludo for four and +11.25 ± 0.30 in Andarraya.'],
  ['perfect', "The best win rate against perfect is expectimax's in Ludo with two pawns (49.77% ± 0.05, not clearly"],
  [
    'round-robin',
    'not clearly ahead of expectimax:depth=1). In each, the order is expectimax, expectimax:depth=1, weighted,',
  ],
  ['rules', "Of 20 changes, 19 clearly move the length, 3 the first mover's edge and 13 skill."],
  ['house-rules', 'those of teams=yes on the length (+239.2 casts) and faces=8 on skill (-11.3 points).'],
])('the study %s answers its title in two sentences at most', (name, words) => {
  const answer = answerOf(stored(ROOT, 'results', name));
  expect(answer).toContain(words);
  expect(answer.split(/\. (?=[A-Z])/).length).toBeLessThanOrEqual(2);
});

test('a study that is played on answers with places', async () => {
  const file = (more) => `command: compare\nstrategies: [safe-stack, random]\nplay-on: true\ngames: 120\n${more}`;
  const [changes, tables] = [sandbox(), sandbox()];
  await play(file('players: 3\nsweep: { change: [pawns=1] }'), { out: changes, report: false });
  await play(file('experiments: [{ name: a, players: 3 }, { name: b, players: 4 }]'), { out: tables, report: false });
  expect(answerOf(stored(changes))).toMatch(/pawns=1 on the mean place \(\+0\.\d+ places\)/);
  expect(answerOf(stored(tables))).toMatch(/^The best mean place is safe-stack's in a \(1\.\d+ ± /);
});

test('an entrant is given the ranks that it cannot be told from', () => {
  const rate = (strategy, win_rate, margin) => ({
    strategy,
    win_rate,
    ci_low: win_rate - margin,
    ci_high: win_rate + margin,
  });
  const tiesOf = (standings, matchup = (_, at) => at) => {
    const matchups = standings.map((row, at) => ({ ...row, matchup: matchup(row, at) }));
    return [...tiedRanks({ standings, matchups, confidence: 0.95 }).values()];
  };
  const field = [
    rate('a', 0.9, 0.01),
    rate('b', 0.5, 0.01),
    rate('c', 0.49, 0.01),
    rate('d', 0.46, 0.01),
    rate('e', 0.4, 0.2),
  ];
  expect(tiesOf(field)).toEqual(['', '2 to 3, 5', '2 to 3, 5', '4 to 5', '2 to 5']);
  // What one of a pair wins from the other, the other loses, so the same gap says less.
  const pair = [rate('a', 0.509, 0.01), rate('b', 0.491, 0.01)];
  expect([tiesOf(pair), tiesOf(pair, () => 1)]).toEqual([
    ['', ''],
    ['1 to 2', '1 to 2'],
  ]);
});

test('equal entrants are seldom told apart', async () => {
  const strategies = ['random', 'random', 'random', 'random'];
  let split = 0;
  for (let seed = 0; seed < 200; seed++) {
    const found = await tournament({
      strategies,
      rules: { pawns: 2 },
      games: 200,
      seed,
      threads: 0,
      onFault: 'disqualify',
    });
    split += found.ranking.some(({ tied_ranks }) => tied_ranks !== '1 to 4');
  }
  expect(split).toBeLessThanOrEqual(15);
});

test('forty entrants are a ranking in the terminal, and little else', () => {
  const lines = studyLines(stored(folder, 'class'));
  expect(lines.filter((line) => /^ {2}student-\d+ +\d+ .* 1 to 40$/.test(line))).toHaveLength(40);
  expect(lines.length).toBeLessThan(55);
  expect(Math.max(...lines.filter((line) => line.startsWith(' ')).map((line) => line.length))).toBeLessThan(100);
});

inChromium('the pages in a browser', (open) => {
  const published = readdirSync(join(ROOT, 'results'), { recursive: true }).filter((path) =>
    /^[\w-]+.report\.html$/.test(path),
  );

  test.each(published)('results/%s opens with its answer and a chart, and fits a phone', async (path) => {
    const page = await open(join(ROOT, 'results', path), PHONE);
    const chart = await page.locator('.answer + * :is(.chart, .scale)').first().boundingBox();
    expect((await page.locator('.answer').first().boundingBox()).y).toBeLessThan(300);
    expect(chart.y).toBeLessThan(1000);
    await page.$$eval('details', (all) => all.map((details) => details.setAttribute('open', '')));
    const spills = (all) =>
      all.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.closest('[id]')?.id);
    expect(await page.$$eval('html, .chart, .scroll, .card', spills)).toEqual([]);
  });

  test('a run that is played on opens with its places', async () => {
    const page = await open(join(folder, 'places', 'report.html'));
    expect(await page.textContent('.answer')).toContain('has the best mean place');
    expect(await page.textContent('.answer + * h4')).toBe('Places');
  });

  test('the matrix has every label whole, and clear of its cells', async () => {
    const page = await open(join(folder, 'round-robin.html'), PHONE);
    await page.click('#experiment-1 > summary');
    const { x: edge } = await page.locator('#head-to-head-1 .mark-rect').boundingBox();
    const texts = await page.$$eval('#head-to-head-1 .chart text', (all) =>
      all.map((text) => [text.textContent, text.getBoundingClientRect().right]),
    );
    expect(
      texts
        .filter(([, right]) => right < edge)
        .map(([text]) => text)
        .join(''),
    ).toBe('Strategy1. expectimax2. expectimax:depth=13. weighted4. safe-stack5. greedy-capture6. random');
  });

  test('the matrix of forty entrants has all 780 pairs, twice, and fits a desk', async () => {
    const page = await open(join(folder, 'class', 'report.html'), { viewport: { width: 1280, height: 800 } });
    expect(await page.locator('#head-to-head-1 .mark-rect path').count()).toBe(1560);
    expect(await page.$eval('#head-to-head-1 .chart', (chart) => chart.scrollWidth - chart.clientWidth)).toBe(0);
  });

  test('paper names each section that was folded, and has the others whole', async () => {
    const page = await open(join(folder, 'round-robin.html'));
    await page.click('#experiment-2 > summary');
    await page.emulateMedia({ media: 'print' });
    const printed = await page.$$eval('details:not(.experiment:not([open]) *)', (all) =>
      all.map((details) => ({
        id: details.id,
        shown: details.lastElementChild.checkVisibility(),
        named:
          details.firstElementChild.checkVisibility() &&
          getComputedStyle(details.firstElementChild, '::after').content.includes('Not printed'),
      })),
    );
    expect(printed.filter(({ shown, named }) => shown === named)).toEqual([]);
    expect(printed.filter(({ id, named }) => id && named).map(({ id }) => id)).toEqual([
      'experiment-1',
      'experiment-3',
    ]);
  });
});
