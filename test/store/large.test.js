import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { report, resume, tournament } from 'ludolab';
import { beforeAll, expect, test, vi } from 'vitest';
import { csvBytes, ludolab, readCsv, sandbox } from '../support/cli.js';

// 105 matchups: enough for totals to be packed, and for tables to come in several pieces.
const strategies = Array.from({ length: 15 }, (_, index) => `é${index}=${index % 2 ? 'random' : 'greedy-capture'}`);
const here = { threads: 0, report: false };
const field = { strategies, players: 2, rules: { pawns: 2 }, seed: 's', ...here };
const whole = sandbox();
let results;
beforeAll(async () => {
  results = await tournament({ ...field, games: 20, out: whole });
});

test('streamed tables have every row once', () => {
  expect(results.strategySeats).toHaveLength(105 * 8);
  const rates = (rows) => rows.map((row) => `${row.matchup} ${row.strategy} ${row.win_rate}`);
  expect(rates(readCsv(whole, 'strategy_seats.csv'))).toEqual(rates(results.strategySeats));
  expect(readCsv(whole, 'lengths.csv').reduce((sum, row) => sum + Number(row.games), 0)).toBe(2 * 105 * 20);
});

test('packed totals grow to those of an unbroken run', async () => {
  const out = sandbox();
  await tournament({ ...field, games: 6, out });
  expect(await resume(out, { ...here, games: 20 })).toEqual(results);
  expect(csvBytes(out)).toEqual(csvBytes(whole));
});

test('run.json is plain JSON, is read however it is laid out, and is refused when cut short', async () => {
  const text = readFileSync(join(whole, 'run.json'), 'utf8');
  const out = sandbox({ 'run.json': JSON.stringify(JSON.parse(text), null, 1) });
  expect(await report(out, { report: false })).toEqual(results);
  writeFileSync(join(out, 'run.json'), text.slice(0, -4));
  await expect(report(out)).rejects.toThrow('is damaged: it is not valid JSON');
});

test('--json prints what the library gives', async () => {
  const { stdout } = await ludolab(whole, 'report . --json --no-report');
  expect(stdout).toBe(`${JSON.stringify(results, null, 2)}\n`);
});

test('after Ctrl-C, tables that take long are left for later, and no game is lost', async () => {
  const [out, controller, notices] = [sandbox(), new AbortController(), []];
  const onProgress = ({ games, total }) => {
    if (games < total) return;
    controller.abort(new Error('Ctrl-C'));
    let time = performance.now();
    vi.spyOn(performance, 'now').mockImplementation(() => {
      time += 10;
      return time;
    });
  };
  const listeners = { signal: controller.signal, onProgress, onNotice: (text) => notices.push(text) };
  const error = await tournament({ ...field, games: 20, out, ...listeners }).catch((it) => it);
  vi.restoreAllMocks();
  expect(error).toBe(controller.signal.reason);
  expect(notices.join()).toContain('To write them: ludolab report');
  expect(readdirSync(out)).toEqual(['run.json']);
  expect(await resume(out, here)).toEqual(results);
});
