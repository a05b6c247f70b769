// Runs whole commands, as a user would, and says what they cost.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Results } from 'ludolab';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const mainOf = (build: string): string => join(build, 'dist', 'cli', 'main.js');
export const MAIN = mainOf(ROOT);
export const SCRATCH = mkdtempSync(join(tmpdir(), 'ludolab-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

/** Writes a file where the commands run, and returns its name. */
export function scratchFile(name: string, content: string | Buffer): string {
  writeFileSync(join(SCRATCH, name), content);
  return name;
}

const USAGE = join(SCRATCH, 'usage.json');
const PROBE = scratchFile(
  'probe.cjs',
  `if (require('node:worker_threads').isMainThread) process.on('exit', () =>
    require('node:fs').writeFileSync(${JSON.stringify(USAGE)}, JSON.stringify(process.resourceUsage())));`,
);

export function outputOf(program: string, args: readonly string[]): string {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd: SCRATCH, encoding: 'utf8', maxBuffer: 1 << 29 });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${stderr}`);
  return stdout;
}

export interface Cost {
  readonly wall: number;
  /** Seconds on all of its threads, without the programs that it started. */
  readonly processor: number;
  readonly megabytes: number;
}

export function node(args: readonly string[]): Cost & { stdout: string } {
  const began = performance.now();
  const stdout = outputOf(process.execPath, ['--require', `./${PROBE}`, ...args]);
  const wall = (performance.now() - began) / 1000;
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(readFileSync(USAGE, 'utf8'));
  return { stdout, wall, processor: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
}

export function ludolab(args: readonly string[], games: number, main = MAIN): Cost & { results: Results } {
  const flags = ['--games', `${games}`, '--seed', 'bench', '--out', 'run', '--force', '--json', '--quiet'];
  const { stdout, ...cost } = node([main, ...args, ...flags]);
  return { ...cost, results: JSON.parse(stdout) };
}
