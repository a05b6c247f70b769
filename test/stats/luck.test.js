import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { advantage, compare, defineStrategy, report, resume, run, tournament } from 'ludolab';
import { describe, expect, test } from 'vitest';
import { keyOf } from '#internal/base/key.js';
import { Stream } from '#internal/base/stream.js';
import { LUCK_UNIT, LuckScorer } from '#internal/play/judge/luck-tally.js';
import { emptyTally } from '#internal/play/tally.js';
import { percent } from '#internal/report/format.js';
import { luckNote } from '#internal/report/luck.js';
import { luckHint } from '#internal/report/luck-hint.js';
import { studyLines } from '#internal/report/terminal/study.js';
import { studyOf } from '#internal/results/study.js';
import { winRate } from '#internal/stats/intervals.js';
import { adjustedFairnessTest, outcomesFor } from '#internal/stats/luck.js';
import { outcomesOf, sampleOf, sumOf } from '#internal/stats/sample.js';
import { fairnessTest } from '#internal/stats/tails.js';
import { readRun } from '#internal/store/read.js';
import { LUCK_QUESTIONS, luckCoverage, luckSprtErrors, playPool } from '../../build/simulate/luck.js';
import { csvBytes, sandbox } from '../support/cli.js';

const QUICK = { threads: 0, report: false, seed: 'luck' };
const mean = (values) => sumOf(values, Number) / values.length;

/** The tally of deals of one game, with entrant 1 in seat 1 and moving first. */
function tallyOf(games) {
  const tally = { ...emptyTally(2), deals: games.length };
  const scorer = new LuckScorer(2, 2);
  for (const { won, luck } of games) {
    const pattern = won ? '1,0' : '0,1';
    tally.wins[pattern] = (tally.wins[pattern] ?? 0) + 1;
    const units = Math.round(luck * LUCK_UNIT);
    scorer.addGame({ seating: [0, 1], first: 0, winner: won ? 0 : 1 }, [units, -units]);
    scorer.endDeal();
  }
  return { ...tally, byOrder: tally.wins, bySeat: tally.wins, luck: scorer.tally() };
}

/** A player who wins five games in six: all but those with the worst luck. */
function lopsided(run, count) {
  const stream = new Stream().seed(keyOf('lopsided', ''), run, 0);
  return Array.from({ length: count }, () => {
    const luck = stream.fraction() - 0.5;
    return { luck, won: luck > -1 / 3 };
  });
}

describe('the fit', () => {
  test('equals a regression of wins on luck, deal by deal', () => {
    const games = lopsided(0, 2000);
    const [won, luck] = ['won', 'luck'].map((name) => mean(games.map((game) => game[name])));
    const slope = sumOf(games, (g) => (g.won - won) * (g.luck - luck)) / sumOf(games, (g) => (g.luck - luck) ** 2);
    const left = games.map((game) => game.won - slope * game.luck);
    const { coefficient, byOrder } = outcomesFor(tallyOf(games));
    const { deals, sum, spread } = sampleOf(byOrder, ([wins]) => wins);
    expect(coefficient).toBeCloseTo(slope, 5);
    expect(deals).toBe(2000);
    expect(sum / deals).toBeCloseTo(mean(left), 6);
    expect(spread).toBeCloseTo((sumOf(left, (value) => (value - mean(left)) ** 2) * 2000) / 1995, 3);
  });

  test('leaves no bias to pile up over many short matchups', () => {
    const fits = Array.from({ length: 2500 }, (_, run) => outcomesFor(tallyOf(lopsided(run, 30))));
    const error = (kind) => mean(fits.map((fit) => sampleOf(fit[kind], ([wins]) => wins).sum / 30)) - 5 / 6;
    // The places have the same outcomes, without the correction. The standard error is 0.001.
    expect(error('byOrder')).toBeGreaterThan(0.005);
    expect(Math.abs(error('wins'))).toBeLessThan(0.0025);
  });

  test('takes nothing out of a few deals, or where luck explains nothing', () => {
    const contrary = lopsided(0, 100).map(({ won, luck }) => ({ won, luck: -luck }));
    const certain = lopsided(0, 100).map(({ luck }) => ({ won: true, luck }));
    for (const tally of [lopsided(0, 19), contrary, certain].map(tallyOf))
      expect(outcomesFor(tally).wins).toEqual(outcomesOf(tally.wins));
  });

  test('a rate may pass 1, and is clamped only when it is shown', () => {
    const { value, low, high } = winRate({ deals: 100, sum: 100.5, spread: 0.5 }, 1, 1, 1.96);
    expect([value, high, percent(value), percent(-0.01)]).toEqual([1.005, 1.005, '100.00%', '0.00%']);
    expect(low).toBeGreaterThan(0.9);
    expect(low).toBeLessThan(0.97);
  });

  test("on plain wins, the test of fairness agrees with Pearson's", () => {
    const adjusted = adjustedFairnessTest(outcomesOf({ '1,0,0': 3400, '0,1,0': 3350, '0,0,1': 3250 }), 1);
    expect(adjusted.chiSquared).toBeCloseTo(fairnessTest([3400, 3350, 3250]).chiSquared, 1);
  });
});

test('intervals cover the exact value, and the SPRT keeps its error rates', async () => {
  const pool = await playPool(LUCK_QUESTIONS[3], 1500, 0);
  expect(luckCoverage(pool, 100, 200)).toBeGreaterThan(0.93);
  // So small a pool has an error of its own, which only a wide gap outweighs.
  for (const gap of [0.03, -0.03]) expect(luckSprtErrors(pool, gap, 50)).toBeLessThan(0.1);
});

describe('a run', () => {
  const PAIR = { ...QUICK, rules: { pawns: 2 } };

  test('plays the same games, and sets their raw figures beside narrower ones that add up', async () => {
    const options = { ...PAIR, strategies: ['expectimax:depth=1', 'safe-stack', 'random'], games: 160 };
    const [plain, adjusted] = [await tournament(options), await tournament({ ...options, luckAdjust: true })];
    expect(adjusted.summary).toEqual(plain.summary);
    for (const table of ['standings', 'matchups', 'seats', 'strategySeats']) {
      for (const [index, row] of adjusted[table].entries()) {
        const raw = plain[table][index];
        expect([row.wins, row.raw_win_rate]).toEqual([raw.wins, raw.win_rate]);
        expect(row.ci_high - row.ci_low).toBeLessThan(0.8 * (raw.ci_high - raw.ci_low));
        expect(row.effective_games).toBeGreaterThan(1.5 * row.games);
      }
      const total = (rows) => sumOf(rows, (row) => row.win_rate);
      expect(total(adjusted[table])).toBeCloseTo(total(plain[table]), 10);
    }
    const [first] = adjusted.matchups;
    expect(mean(adjusted.strategySeats.slice(0, 2).map((row) => row.win_rate))).toBeCloseTo(first.win_rate, 10);
    expect(adjusted.verdicts[0].win_rate).toBeCloseTo(first.win_rate, 10);
    expect(adjusted.verdicts.map((row) => row.raw_difference)).toEqual(plain.verdicts.map((row) => row.difference));
    expect(adjusted.ratings.map((row) => row.raw_rating)).toEqual(plain.ratings.map((row) => row.rating));
    const width = ({ ratings: [row] }) => row.ci_high - row.ci_low;
    expect(width(adjusted)).toBeLessThan(0.6 * width(plain));
    expect(plain.standings[0]).not.toHaveProperty('raw_win_rate');
  });

  test('claims no worth for games in which every deal went alike', async () => {
    const out = join(sandbox(), 'r');
    await compare({ ...PAIR, strategies: ['weighted', 'weighted'], games: 60, luckAdjust: true, out, report: false });
    expect(luckNote(studyOf(readRun(out)).experiments[0])).toEqual(["The dice's luck is taken out of the rates."]);
  });

  test('agrees with a long plain one when games are forfeited or unfinished', async () => {
    const quitter = defineStrategy({ name: 'quitter', create: () => (turn) => (turn.random(60) === 0 ? -1 : 0) });
    const options = { ...PAIR, strategies: [quitter, 'safe-stack'], players: 3, onFault: 'forfeit', maxCasts: 130 };
    const truth = await compare({ ...options, games: 9000, seed: 'long' });
    const adjusted = await compare({ ...options, games: 450, luckAdjust: true, confidence: 0.999 });
    expect(Math.min(adjusted.summary[0].unfinished, adjusted.summary[0].faults)).toBeGreaterThan(50);
    for (const table of ['matchups', 'seats']) {
      for (const [index, row] of adjusted[table].entries()) {
        expect(row.win_rate).not.toBe(row.raw_win_rate);
        expect(truth[table][index].win_rate).toBeGreaterThan(row.ci_low);
        expect(truth[table][index].win_rate).toBeLessThan(row.ci_high);
      }
    }
    const total = (column) => sumOf(adjusted.matchups, (row) => row[column] * row.seats);
    expect(total('win_rate')).toBeCloseTo(total('raw_win_rate'), 10);
  });

  test('stops for precision by the adjusted intervals, and a sweep compares adjusted edges', async () => {
    const file = 'command: advantage\nplayers: 2\nluck-adjust: true\nprecision: 2%\nsweep:\n  rules.pawns: [1, 2]\n';
    const { stops, seats, fairness, differences } = await run(join(sandbox({ 'a.yaml': file }), 'a.yaml'), QUICK);
    // A plain run needs 2,400 games.
    expect(stops[0].games).toBe(200);
    expect(stops[1].games).toBeLessThan(600);
    expect(Math.abs(seats[0].win_rate - 0.51812)).toBeLessThan(0.003);
    expect(fairness.slice(0, 2).map((row) => row.verdict)).toEqual(['unfair', 'undecided']);
    const [, edge] = differences.filter((row) => row.measure === 'first_mover_edge');
    expect(edge.difference).toBeCloseTo(seats[4].edge - seats[0].edge, 12);
    expect(edge.raw_difference).toBeCloseTo(seats[4].raw_edge - seats[0].raw_edge, 12);
    expect(edge.effective_games).toBe(seats[4].effective_games);
  });

  test('gives the same bytes on threads and when resumed, and checks what it stored', async () => {
    const [whole, parts] = [sandbox(), sandbox()];
    const options = { ...PAIR, strategies: ['expectimax', 'random'], luckAdjust: true };
    await compare({ ...options, games: 80, out: whole, threads: 2 });
    await compare({ ...options, games: 30, out: parts });
    await resume(parts, { games: 80, threads: 0, report: false });
    expect(csvBytes(parts)).toEqual(csvBytes(whole));
    expect(studyLines(studyOf(readRun(whole))).join('\n')).toMatch(
      /raw rate +worth, games.*80 games were worth \d{3}/s,
    );

    const stored = readFileSync(join(parts, 'run.json'), 'utf8');
    const change = (from, to) => writeFileSync(join(parts, 'run.json'), stored.replace(from, to));
    change(/"luckNet":"\w+"/, '"luckNet":"0"');
    await expect(resume(parts, { games: 90 })).rejects.toThrow('The net that rates the luck has changed');
    change(/"luck":\["-?\d/, '$&1');
    await expect(report(parts)).rejects.toThrow('do not add up');
  });

  test('that was slow and plain says when the flag would have paid', async () => {
    const out = sandbox();
    await advantage({ ...PAIR, strategy: 'expectimax:depth=1', players: 2, games: 8, out });
    const state = readRun(out);
    const hint = (seconds, choice, luckAdjust = false) => {
      state.totals[0].timings[0] = { choices: 1, seconds: choice };
      state.plan.variants[0].luckAdjust = luckAdjust;
      return luckHint(studyOf(state), seconds, () => 1e-5).join();
    };
    expect(hint(60, 2e-5)).toContain('--luck-adjust');
    expect([hint(5, 2e-5), hint(60, 1e-7), hint(60, 2e-5, true)]).toEqual(['', '', '']);
    state.plan.variants[0].entrants[0].params.depth = 2;
    expect(hint(60, 1e-7)).toContain('--luck-adjust');
  });
});
