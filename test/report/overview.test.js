import { join } from 'node:path';
import { compare, replay, run } from 'ludolab';
import { beforeAll, expect, test } from 'vitest';
import { resolveSetup } from '#internal/games/setup.js';
import { repeatMarkup } from '#internal/report/html/commands.js';
import { replayPage } from '#internal/report/html/replay/page.js';
import { reportOf } from '#internal/report/html/report.js';
import { overviewOf } from '#internal/report/overview.js';
import { bestValues } from '#internal/report/sweep-best.js';
import { experimentsOf } from '#internal/report/sweep-series.js';
import { studyLines } from '#internal/report/terminal/study.js';
import { studyOf } from '#internal/results/study.js';
import { readRun } from '#internal/store/read.js';
import { play, refusal } from '../plan/support.js';
import { sandbox } from '../support/cli.js';

const folder = sandbox({
  'rules.yaml': `title: Three <rules>
players: 2
seed: overview
games: 600
sweep: { change: [pawns=2, enter, sixes] }
experiments:
  - { name: even, command: advantage }
  - { name: skill, command: compare, strategies: [safe-stack, random] }`,
});
let results;
let study;

beforeAll(async () => {
  results = await run(join(folder, 'rules.yaml'), { threads: 0, report: false, out: join(folder, 'run') });
  study = studyOf(readRun(join(folder, 'run')));
});

test('the overview has length and fairness from equal players, and skill from unequal ones', () => {
  const [names, ...columns] = overviewOf(experimentsOf(study)).tables[0].columns;
  const about = columns.pop();
  expect(columns.map(({ heading }) => heading)).toEqual(['length', "first mover's edge", 'skill']);
  expect(columns[0].meaning).toContain('random in every seat');
  expect(columns[2].meaning).toContain('safe-stack against random');
  const changes = names.cells.slice(1);
  expect(changes).toEqual(['pawns=2', 'enter=1-or-6', 'enter=any', 'sixes=third-forfeits']);
  expect(about.cells[3]).toBe('any score brings a pawn out');
  for (const [index, name] of changes.entries()) {
    const expected = ['mean_casts', 'first_mover_edge', 'win_rate'].map((measure) =>
      results.differences.find(
        (row) => row.change === name && row.measure === measure && row.experiment === (row.strategy ? 'skill' : 'even'),
      ),
    );
    expect(columns.map(({ cells }) => cells[index + 1])).toMatchObject(
      expected.map((row) => ({ value: row.difference, low: row.difference_low, high: row.difference_high })),
    );
  }
});

test('the page and the terminal name every clear change, say when there is none, and give the caveat once', async () => {
  const { page } = await reportOf(study, undefined);
  for (const text of [page, studyLines(study).join('\n')]) {
    expect(text).toMatch(/The game is shorter with pawns=2 \(-\d+ casts\), enter=any \(-\d+\) and enter=1-or-6 \(/);
    expect(text).toContain("The first mover's edge is not clearly higher or lower with any of the 4 changes.");
    expect(text.split("Holm's correction for the number of differences")).toHaveLength(2);
  }
  expect(page).toContain('<h1>Three &lt;rules&gt;</h1>');
  expect(page.match(/<details id="experiment-\d" class="experiment">/g)).toHaveLength(2);
});

test("each-rule changes each of a game's rules alone, from the experiment's own", async () => {
  const { summary } = await play('command: advantage\ngame: andarraya\ngames: 1\nsweep: { change: each-rule }', {
    rules: { dice: 2 },
  });
  expect(summary.map(({ change, rules }) => [change, rules])).toEqual([
    ['none', 'dice=2'],
    ['stuck=passes', 'dice=2 stuck=passes'],
    ['dice=3', 'default'],
  ]);
});

test.each([
  ['{ change: saef }', /e\.yaml:2: .*Did you mean "safe"/],
  ['{ change: pawns=9 }', /e\.yaml:2: .*pawns/],
  ['{ change: pawns=4 }', /"pawns=4" is no change/],
  ['{ change: each-rule, players: [2, 3] }', /can have no other key/],
])('the sweep %s is refused', async (sweep, message) => {
  expect(await refusal(`command: advantage\nsweep: ${sweep}`)).toMatch(message);
});

/** A sweep of the second entrant's parameter, with these win rates, each ± 1 point. */
const sweepOf = (rates) =>
  rates.map((win_rate, x) => ({
    confidence: 0.95,
    variant: {
      command: 'compare',
      swept: { 'mine.x': x },
      entrants: [
        { label: 'other', params: {} },
        { label: `mine:x=${x}`, params: { x } },
      ],
    },
    standings: [
      { strategy: 'other', win_rate: 1 - win_rate, ci_low: 0.99 - win_rate, ci_high: 1.01 - win_rate },
      { strategy: `mine:x=${x}`, win_rate, ci_low: win_rate - 0.01, ci_high: win_rate + 0.01 },
    ],
  }));

test('a gap that tells two values apart does not once they are the best and the next of four', () => {
  // A gap of 1.7 points is 2.36 standard errors: p = 0.018, which six pairs make 0.11.
  expect(bestValues(sweepOf([0.583, 0.6]))).toEqual([
    'The best value is x=1, with a win rate of 60.00% (95% interval 59.00% to 61.00%); every other value is worse.',
  ]);
  expect(bestValues(sweepOf([0.583, 0.6, 0.58, 0.5]))[0]).toContain(
    '; x=0 cannot be told from it and the rest are worse, after a correction for the 6 pairs of values.',
  );
});

test('a page shows the board that its games start from, and the places of those played on', async () => {
  const position = '53,55/50,h/b,54 2';
  const options = { position, playOn: true, rules: { pawns: 2 }, games: 30, seed: 'places', threads: 0, report: false };
  const out = join(folder, 'places');
  const { places } = await compare({ strategies: ['safe-stack', 'random'], ...options, out });
  const { page } = await reportOf(studyOf(readRun(out)), undefined);
  expect(page.match(/<g class="piece /g)).toHaveLength(6);
  expect(page).toContain('B, in seat 2, is to move.');
  for (const { share } of places) expect(page).toContain(`>${(100 * share).toFixed(1)}% ±`);
  const game = await replay(out, 1, { threads: 0 });
  const seats = [1, 2, 3].map((place) => 'ABC'[game.places.indexOf(place)]);
  expect(
    replayPage({ setup: resolveSetup({ players: 3, rules: options.rules }), seed: 's' }, game, { depth: 2 }),
  ).toMatch(new RegExp(`first is ${seats[0]}, .*; second is ${seats[1]}, .*; third is ${seats[2]}, `));
});

test.each([
  ['advantage --position b,3/b,b --seed a.b', 'any folder'],
  ['compare ./mine.ts random', 'where the run was started'],
  ['compare expectimax:net=mine random', 'where the run was started'],
  ['run study', 'where the run was started'],
])('the page says which folder "%s" works from', (command, where) => {
  expect(repeatMarkup({ repeat: command.split(' ') }).source).toContain(where);
});

test('a sweep of strategies says whom they met, and luck is said to be out only where it is', async () => {
  const out = sandbox();
  await play(
    `command: compare
strategies: [random, safe-stack]
rules: { pawns: 2 }
games: 40
sweep: { strategy: [random, weighted] }
experiments: [{ name: adjusted, luck-adjust: true }, { name: plain, players: 3 }]`,
    { out, report: false },
  );
  const { tables, findings, caveats } = overviewOf(experimentsOf(studyOf(readRun(out))));
  expect(tables[0].columns.at(-2).meaning).toBe("the win rate of each variant's strategy against safe-stack");
  expect(findings[0].text).toContain('The win rate against safe-stack is');
  expect(caveats.join()).toContain('taken out of the rates in adjusted: ');
});
