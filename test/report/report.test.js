import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { fitted, widthOf } from '../../dist/report/html/charts/text.js';
import { reportOf } from '../../dist/report/html/report.js';
import { studyOf } from '../../dist/results/study.js';
import { readRun } from '../../dist/store/read.js';
import { inProcess, readCsv, sandbox } from '../support/cli.js';
import { inChromium, tableOf } from './browser.js';

const LABELS = [
  '<img src=x>',
  '</script>',
  'a,"b"',
  'Ærø 策略',
  '__proto__',
  'toString',
  "a.b[0]'",
  '\x1b[31mred',
  '=1+1',
];
const SHOWN = LABELS.map((label) => label.replace('\x1b', '\\x1b'));
const SEED = '</title><img src=x>';
const PHONE = { viewport: { width: 360, height: 740 } };

// A label in front of a strategy cannot hold an equals sign; a strategy's own name can.
const named = LABELS.map((name, index) => [
  `s${index}.mjs`,
  `export default { name: ${JSON.stringify(name)}, create: () => (turn) => ${index} % turn.count };`,
]);
const sweep = (name, swept, games = 200) => ({
  name,
  command: 'compare',
  strategies: ['safe-stack', 'random'],
  games,
  sweep: swept,
});
const folder = sandbox({
  ...Object.fromEntries(named),
  'broken.mjs': "export default { name: 'broken', create: () => () => { throw new Error('no'); } };",
  'plan.json': JSON.stringify({
    seed: 'page',
    experiments: [
      sweep('<b>pawns', { 'rules.pawns': [1, 2, 3, 4] }),
      { name: 'first', command: 'advantage', game: 'andarraya', games: 400, 'max-casts': 60 },
      sweep(
        'many',
        {
          'rules.pawns': [1, 2],
          'rules.safe': ['none', 'starts', 'stars'],
          'rules.enter': ['6', '1-or-6', 'any'],
          'rules.bonus': ['none', 'capture', 'home', 'both'],
        },
        4,
      ),
    ],
  }),
});
const pageOf = (run) => join(folder, run, 'report.html');
const percent = (rate) => `${(100 * rate).toFixed(2)}%`;
const figures = (text) => text.match(/-?[\d.]+/g).map(Number);

/** A cell's figures are these values, rounded to two decimals. */
function expectFigures(cell, values, scale = 100) {
  expect(figures(cell)).toEqual(values.map((value) => expect.closeTo(scale * value, 1.99)));
}

beforeAll(async () => {
  const runs = {
    duel: 'compare safe-stack random --games 400 --seed page'.split(' '),
    names: ['tournament', ...named.map(([file]) => `./${file}`), '--games', '20', '--seed', SEED],
    plan: ['run', 'plan.json'],
    broken: 'compare ./broken.mjs random --seed page'.split(' '),
    bare: 'advantage --games 8 --seed page --no-report'.split(' '),
  };
  const ends = await Promise.all(
    Object.entries(runs).map(([out, words]) => inProcess(folder, [...words, '--threads', '0', '--out', out])),
  );
  expect(ends.map(({ status }) => status)).toEqual([0, 0, 0, 1, 0]);
});

test('--no-report writes neither the page nor its charts', () => {
  expect(['standings.csv', 'report.html', 'charts'].map((name) => existsSync(join(folder, 'bare', name)))).toEqual([
    true,
    false,
    false,
  ]);
});

test('every chart is a file that the page also holds, to download, and no page names the folder', () => {
  for (const run of ['duel', 'names', 'plan']) {
    const page = readFileSync(pageOf(run), 'utf8');
    const held = [...page.matchAll(/download="(.+?)" href="data:image\/svg\+xml;base64,(.+?)"/g)];
    expect(held.map(([, name]) => name).sort()).toEqual(readdirSync(join(folder, run, 'charts')).sort());
    for (const [, name, data] of held) expect(readFileSync(join(folder, run, 'charts', name), 'base64')).toBe(data);
    expect(page).not.toContain(folder);
    expect(page.replace(/base64,[^"]+/g, '')).not.toMatch(/NaN|undefined|Infinity/);
  }
});

test('a run with no games says so, and that it is partial', () => {
  const page = readFileSync(pageOf('broken'), 'utf8');
  expect(page).toContain('Partial results.');
  expect(page).toContain('No games have been played yet.');
  expect(readFileSync(pageOf('duel'), 'utf8')).not.toContain('Partial results.');
});

test('without charts the page keeps its tables and says how to draw them', async () => {
  const { page, charts } = await reportOf(studyOf(readRun(join(folder, 'duel'))), undefined);
  expect(charts.size).toBe(0);
  expect(page).not.toContain('<svg');
  expect(page).toContain('ludolab report DIR');
  expect(page).toContain(percent(readCsv(folder, 'duel', 'standings.csv')[0].win_rate));
});

test("a partial run's chart files say that it is partial", async () => {
  const { charts } = await reportOf({ ...studyOf(readRun(join(folder, 'duel'))), partial: true }, 'charts');
  expect(charts.get('charts/1-win-rates.svg')).toContain('Partial results.');
});

test('labels that are cut short fit, and keep what tells them apart', () => {
  for (const filler of ['long name ', '策略', 'W']) {
    const labels = ['7', '8', '9'].map((digit) => `${filler.repeat(30)}${digit}${filler.repeat(30)}`);
    const short = fitted(labels, 160);
    expect(short.map((label) => label.replace(/\D/g, ''))).toEqual(['7', '8', '9']);
    expect(Math.max(...short.map((label) => widthOf(label)))).toBeLessThanOrEqual(160);
  }
});

inChromium('the report in a browser', (open) => {
  test("a comparison's figures are those of the CSV files", async () => {
    const page = await open(pageOf('duel'));
    const standings = readCsv(folder, 'duel', 'standings.csv');
    expect(await page.textContent('.findings li')).toMatch(/^safe-stack is stronger than random/);
    expect(await tableOf(page, 'win-rates-1')).toEqual(
      standings.map((row) => [
        row.strategy,
        row.wins,
        percent(row.win_rate),
        `${percent(row.ci_low)} to ${percent(row.ci_high)}`,
      ]),
    );
    for (const by of ['order', 'seat']) {
      const cells = await tableOf(page, `edge-by-${by}-1`);
      const seats = readCsv(folder, 'duel', 'seats.csv').filter((row) => row.by === by);
      expect(cells).toHaveLength(2);
      for (const [index, row] of seats.entries()) {
        expectFigures(cells[index].slice(2).join(' '), [
          row.win_rate,
          row.ci_low,
          row.ci_high,
          row.edge,
          row.edge_low,
          row.edge_high,
        ]);
      }
    }
    const lengths = readCsv(folder, 'duel', 'lengths.csv').filter(({ unit }) => unit === 'casts');
    const bins = await tableOf(page, 'lengths-1');
    for (const [range, games] of bins) {
      const [first, last = Infinity] = figures(range);
      const inside = lengths.filter(({ length }) => length >= first && length <= last);
      expect(Number(games)).toBe(inside.reduce((sum, row) => sum + Number(row.games), 0));
    }
    expect(bins.reduce((sum, [, games]) => sum + Number(games), 0)).toBe(400);
    expect(await page.textContent('#repeat')).toBe('ludolab compare safe-stack random --games 400 --seed page');
  });

  test("a win rate's dot stands at its value on the axis, and the dashed line at the fair share", async () => {
    const page = await open(join(folder, 'duel', 'charts', '1-win-rates.svg'));
    const middles = (selector) =>
      page.$$eval(selector, (marks) =>
        marks
          .map((mark) => [mark.getBoundingClientRect(), mark.textContent])
          .map(([box, text]) => [box.x + box.width / 2, text]),
      );
    const ticks = await middles('.role-axis-label text');
    const [[left, low], [right, high]] = [ticks[0], ticks.at(-1)].map(([x, text]) => [x, Number.parseFloat(text)]);
    const read = async (selector) =>
      (await middles(selector)).map(([x]) => low + ((high - low) * (x - left)) / (right - left));
    const rates = readCsv(folder, 'duel', 'standings.csv').map((row) => expect.closeTo(100 * row.win_rate, 0));
    expect(await read('.mark-symbol path')).toEqual(rates);
    expect(await read('line[stroke-dasharray]')).toEqual([expect.closeTo(50, 0)]);
  });

  test("the heat map has each row's win rate under its opponent's number", async () => {
    const page = await open(pageOf('names'));
    const texts = await page.$$eval('#head-to-head-1 .chart text', (all) =>
      all.map((text) => ({ text: text.textContent, x: text.getCTM().e, y: text.getCTM().f })),
    );
    const rowOf = (label) => texts.find(({ text }) => text.replace(/^\d\. /, '') === label.replace(/^'=/, '='));
    const cell = (own, other) => {
      const { x } = texts.find(({ text }) => text === rowOf(other).text[0]);
      return texts.find((text) => text.x === x && text.y === rowOf(own).y).text;
    };
    const verdicts = readCsv(folder, 'names', 'verdicts.csv');
    expect(verdicts).toHaveLength(36);
    for (const row of verdicts) {
      const rates = [row.win_rate, row.opponent_win_rate].map((rate) => (100 * rate).toFixed(1));
      expect([cell(row.strategy, row.opponent), cell(row.opponent, row.strategy)]).toEqual(rates);
    }
  });

  test('names and seeds stay text, in the page and in a chart file', async () => {
    const unnumbered = (texts) => texts.map((text) => text.replace(/^\d\. /, ''));
    const page = await open(pageOf('names'));
    expect(await page.locator('img, script').count()).toBe(0);
    expect(unnumbered((await tableOf(page, 'win-rates-1')).map(([name]) => name)).sort()).toEqual(SHOWN.toSorted());
    expect(await page.locator('.facts dd').allTextContents()).toContain(SEED);
    const chart = await open(join(folder, 'names', 'charts', '1-ratings.svg'));
    const texts = await chart.$$eval('text', (all) => all.map((text) => text.textContent));
    expect(unnumbered(texts)).toEqual(expect.arrayContaining(SHOWN));
    expect(await chart.$$('img, script, parsererror')).toEqual([]);
  });

  test('on a dark phone nothing spills, and the charts turn light', async () => {
    for (const run of ['names', 'plan']) {
      const page = await open(pageOf(run), { ...PHONE, colorScheme: 'dark' });
      await page.$$eval('details', (all) => all.map((details) => details.setAttribute('open', '')));
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      const hidden = await page.$$eval('.many td', (all) => all.filter((td) => td.getBoundingClientRect().right > 360));
      expect(hidden).toEqual([]);
      const sizes = await page.$$eval('.chart text', (all) =>
        all.map((text) => Number.parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a),
      );
      expect(Math.min(...sizes)).toBeGreaterThan(10);
      const clipped = await page.$$eval('.chart text', (all) =>
        all.flatMap((text) => {
          const [box, frame] = [text, text.ownerSVGElement].map((element) => element.getBoundingClientRect());
          const inside =
            box.left >= frame.left - 2 &&
            box.right <= frame.right + 2 &&
            box.top >= frame.top - 2 &&
            box.bottom <= frame.bottom + 2;
          return inside || text.getAttribute('opacity') === '0' ? [] : [text.textContent];
        }),
      );
      expect(clipped).toEqual([]);
      const ink = () => page.$eval('.chart text[fill="#1d2733"]', (text) => getComputedStyle(text).fill);
      expect(await ink()).toBe('rgb(230, 234, 240)');
      await page.emulateMedia({ media: 'print' });
      expect(await ink()).toBe('rgb(29, 39, 51)');
    }
  });

  test("a file's experiments each get their part, with the figures of the CSV files", async () => {
    const page = await open(pageOf('plan'));
    expect(await page.locator('h2').allTextContents()).toEqual(['<b>pawns', 'first', 'many']);
    const differences = readCsv(folder, 'plan', 'differences.csv').filter(
      ({ experiment }) => experiment === '<b>pawns',
    );
    const casts = differences.filter(({ measure }) => measure === 'mean_casts');
    const cells = await tableOf(page, 'mean-casts-1');
    expect(cells.map(([name]) => name)).toEqual(['pawns=1', 'pawns=2', 'pawns=3', 'pawns=4']);
    for (const [index, row] of casts.entries()) {
      const values = [row.value, row.ci_low, row.ci_high, row.difference, row.difference_low, row.difference_high];
      expectFigures(cells[index].slice(1).join(' '), values.filter(Boolean), 1);
    }
    const [, two, three, four] = casts.map((row) => Number(row.difference).toFixed(2));
    expect(await page.textContent('#experiment-1 .findings')).toContain(
      `It is longer with pawns=4 (+${four} casts), pawns=3 (+${three}) and pawns=2 (+${two}).`,
    );
    const summary = readCsv(folder, 'plan', 'summary.csv').find(({ experiment }) => experiment === 'first');
    const [[, ...endings]] = await tableOf(page, 'endings-2');
    expectFigures(endings.join(' '), [
      summary.ended_borne_off,
      summary.ended_quadrant_full,
      summary.ended_stuck,
      summary.unfinished / 400,
    ]);
    expect(await page.textContent('#experiment-2 .notice')).toContain(`${summary.unfinished} games reached 60 casts`);
    expect(await page.textContent('#mean-casts-3 figcaption')).toContain('Each tick is a variant');
  });
});
