// Times whole commands, as a user would run them.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Results } from 'ludolab';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const MAIN = join(ROOT, 'dist', 'cli', 'main.js');
export const SCRATCH = mkdtempSync(join(tmpdir(), 'ludolab-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

const PEAK = join(SCRATCH, 'peak');
const PROBE = join(SCRATCH, 'probe.cjs');
writeFileSync(
  PROBE,
  `if (require('node:worker_threads').isMainThread) process.on('exit', () =>
    require('node:fs').writeFileSync(${JSON.stringify(PEAK)}, String(process.resourceUsage().maxRSS)));`,
);

export function timed(program: string, args: readonly string[]): { seconds: number; stdout: string } {
  const began = performance.now();
  const { status, stdout, stderr } = spawnSync(program, args, { cwd: SCRATCH, encoding: 'utf8', maxBuffer: 1 << 28 });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${stderr}`);
  return { seconds: (performance.now() - began) / 1000, stdout };
}

export interface Measured {
  readonly seconds: number;
  readonly games: number;
  readonly megabytes: number;
  readonly results: Results;
}

export function ludolab(args: readonly string[], games: number): Measured {
  const flags = ['--games', `${games}`, '--seed', 'bench', '--out', 'run', '--force', '--json', '--quiet'];
  const { seconds, stdout } = timed(process.execPath, ['--require', PROBE, MAIN, ...args, ...flags]);
  const results: Results = JSON.parse(stdout);
  return { seconds, games: results.summary[0].games, megabytes: Number(readFileSync(PEAK, 'utf8')) / 1024, results };
}

/** Runs a job with more and more games until it lasts long enough, and returns that last run. */
export function lasting<Run extends { seconds: number }>(
  seconds: number,
  first: number,
  job: (games: number) => Run,
): Run {
  let before = { games: 0, seconds: 0 };
  for (let games = first; ; ) {
    const run = job(games);
    if (run.seconds >= seconds) return run;
    // The slope between two runs leaves out the time to start.
    const rate = (games - before.games) / Math.max(0.05, run.seconds - before.seconds);
    before = { games, seconds: run.seconds };
    games += Math.ceil(Math.min(30 * games, rate * (1.1 * seconds - run.seconds)));
  }
}
