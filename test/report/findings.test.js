// Words that would mislead though every figure were right.
import { join } from 'node:path';
import { advantage, compare, replay, report } from 'ludolab';
import { expect, test } from 'vitest';
import { resolveSetup } from '#internal/games/setup.js';
import { replayPage } from '#internal/report/html/replay/page.js';
import { reportOf } from '#internal/report/html/report.js';
import { overviewOf } from '#internal/report/overview.js';
import { experimentsOf } from '#internal/report/sweep-series.js';
import { studyLines } from '#internal/report/terminal/study.js';
import { studyOf } from '#internal/results/study.js';
import { readRun } from '#internal/store/read.js';
import { play } from '../plan/support.js';
import { ROOT, sandbox } from '../support/cli.js';

const QUICK = { seed: 'words', threads: 0, report: false };
const published = (name) => studyOf(readRun(join(ROOT, 'results', name)));
const printed = (study) => studyLines(study).join('\n');
const wordsOf = (markup) => markup.replace(/<[^>]+>/g, ' ').replace(/\s+/g, ' ');

/** Plays a command, or an experiment file's text. */
async function studied(what, options) {
  const out = join(sandbox(), 'run');
  const all = { ...QUICK, ...options, out };
  await (typeof what === 'string' ? play(what, all) : what(all));
  return { ...studyOf(readRun(out)), out };
}

test.each(['random, safe-stack', 'safe-stack, random', 'random, greedy-capture, safe-stack'])(
  'one pawn takes skill away, with the strategies named as %s',
  async (strategies) => {
    const study = await studied(
      `command: compare\nstrategies: [${strategies}]\ngames: 600\nsweep: { change: [pawns=1] }`,
    );
    expect(printed(study)).toMatch(/Skill: The win rate of safe-stack is lower with pawns=1 \(-\d/);
    expect(printed(study)).toContain('the win rate of safe-stack against random');
  },
);

test('a sweep is about the entrant that it varies, wherever that is named', async () => {
  const study = await studied(
    'command: compare\nstrategies: [safe-stack, weighted]\ngames: 20\nsweep: { weighted.capture: [0, 1] }',
  );
  expect(experimentsOf(study)[0].series[0].owner).toBe('weighted');
});

test("a rise of the first mover's edge is not called fairness", () => {
  expect(printed(published('games'))).toContain(
    "First mover's edge: The first mover's edge is higher with game=andarraya",
  );
  expect(printed(published('games'))).not.toMatch(/fairness/i);
});

test('a change is clear in an experiment only if it is in the overview', async () => {
  const study = published('rules');
  // Alone in its sweep this is clear, at p = 0.02. Among the 20 changes of the study it is not.
  const edge = study.experiments[2][1].differences.find(({ measure }) => measure === 'first_mover_edge');
  Object.assign(edge, { difference: 0.0012, difference_low: 0.0002, difference_high: 0.0022 });
  const { page } = await reportOf(study, undefined);
  expect(page.match(/is not clearly higher or lower with seating=adjacent/g)).toHaveLength(4);
  expect(page).not.toContain('is higher with seating=adjacent');
});

test("a game gets one figure for its first mover's edge, from equal players if there are any", async () => {
  const edges = (study) =>
    experimentsOf(study).map(({ series }) => series.some((it) => it.measure === 'first_mover_edge'));
  expect(edges(published('house-rules'))).toEqual([true, false]);
  const study = await studied(`command: compare
games: 20
sweep: { change: [pawns=1, pawns=2] }
experiments:
  - { name: a, strategies: [safe-stack, random] }
  - { name: b, strategies: [weighted, random], sweep: { change: [pawns=2] } }`);
  expect(edges(study)).toEqual([true, false]);
  expect(
    overviewOf(experimentsOf(study)).tables[0].columns.filter(({ heading }) => heading.includes('edge')),
  ).toHaveLength(1);
});

test('seats that are alike by symmetry are not found unfair by one test in many', async () => {
  for (const [name, alone] of [
    ['rules', 0.0035],
    ['house-rules', 0.0187],
  ]) {
    const study = published(name);
    const seats = study.experiments[0].flatMap(({ fairness }) => fairness.filter(({ by }) => by === 'seat'));
    expect(Math.min(...seats.map((row) => row.p_value))).toBeCloseTo(alone, 4);
    expect(seats.filter(({ verdict }) => verdict === 'unfair')).toEqual([]);
    const { page } = await reportOf({ ...study, experiments: study.experiments.slice(0, 1) }, undefined);
    expect(page).toContain('does not show that the seat matters');
    expect(page).not.toContain('The seat matters');
  }
  const { fairness } = await advantage({ ...QUICK, players: 2, rules: { pawns: 1 }, games: 20_000 });
  expect(fairness[0].p_adjusted).toBe(2 * fairness[0].p_value);
});

test("a variant's verdict that the rest of its sweep puts in doubt says so", async () => {
  const study = published('house-rules');
  const doubts = async () => (await reportOf(study, undefined)).page.split('A verdict here may be chance').length - 1;
  expect(await doubts()).toBe(0);
  for (const { verdicts } of study.experiments[1].slice(0, 2)) verdicts[0].p_value = 0.03;
  expect(await doubts()).toBe(2);
});

test('every chart of a rate says that its luck was taken out, and no other does', async () => {
  const options = { strategies: ['safe-stack', 'random'], rules: { pawns: 2 }, games: 40, luckAdjust: true };
  const studies = [await studied(compare, options), published('perfect')];
  const said = async (study) =>
    [...(await reportOf(study, 'charts')).charts]
      .filter(([, svg]) => wordsOf(svg).includes('luck is taken out'))
      .map(([name]) => name.slice('charts/'.length, -'.svg'.length));
  expect(await said(studies[0])).toEqual(['1-win-rates', '1-strength-by-time', '1-edge-by-order', '1-edge-by-seat']);
  expect(await said(studies[1])).toEqual(['1-win-rate-1', '1-first-mover-edge', '0-answer']);
});

test.each([
  [{ sprt: '0.5,0.6' }, 'Stopped early by an SPRT'],
  [{ precision: '5%' }, 'Stopped early, at a precision of ±5 points'],
  [{ games: 200, fixedSeats: true }, 'includes the worth of the seat'],
])('tables for a paper tell of %o', async (options, words) => {
  const { out } = await studied(compare, { strategies: ['safe-stack', 'random'], ...options });
  for (const format of ['markdown', 'latex'])
    expect((await report(out, { format, report: false })).text.replace('$\\pm$', '±')).toContain(words);
});

test('nobody is called stronger from a fixed seat', async () => {
  const strategies = ['a=random', 'b=random', 'c=random'];
  const study = await studied(compare, {
    strategies,
    fixedSeats: true,
    position: '50/b/b 1',
    rules: { pawns: 1 },
    games: 200,
  });
  for (const text of [printed(study), (await reportOf(study, undefined)).page]) {
    expect(text).toMatch(/From fixed seats, a wins more than b .* That may be the seat alone\./);
    expect(text).not.toContain('stronger');
  }
});

test('the order of the dice is not called a real choice', async () => {
  const study = await studied(advantage, { game: 'andarraya', games: 20, leads: true });
  const [{ share_decisive: decisive }] = study.experiments[0][0].summary;
  expect(printed(study)).toContain(`${(100 * decisive).toFixed(1)}% of casts can be played to more than one position`);
  expect((await reportOf(study, undefined)).page).toContain(`"Decisive">${(100 * decisive).toFixed(0)}%`);
  expect(printed(study)).toContain('with more than one legal move');
  expect(printed(study) + (await reportOf(study, undefined)).page).not.toContain('real choice');
});

test('the winner of a game that is played on keeps its chance of 100%', async () => {
  const table = { players: 4, rules: { pawns: 1 } };
  const { out } = await studied(advantage, { ...table, playOn: true, games: 1 });
  const game = await replay(out, 1, { threads: 0 });
  const page = replayPage({ setup: resolveSetup(table), seed: 's' }, game, { depth: 1 });
  const { frames } = JSON.parse(/type="application\/json">(.*?)<\/script>/.exec(page)[1]);
  const won = frames.findIndex(({ position }) => position.split(/[/ ]/)[game.winner] === 'h');
  expect(frames.length - won).toBeGreaterThan(10);
  expect(new Set(frames.slice(won).map(({ chances }) => chances[game.winner]))).toEqual(new Set([1]));
});
