// Plays one experiment without end, a round at a time: a byte on descriptor 3 starts a round, and a line reports it.
//   node endless-run.js BUILD FILE SECONDS
import { readSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Progress } from 'ludolab';

const [build, file, seconds] = process.argv.slice(2);
const { run }: typeof import('ludolab') = await import(pathToFileURL(join(build, 'dist', 'index.js')).href);

/** Batches that were played during the pause come in within this time, and must not count for the round. */
const SETTLE_MS = 300;

let counted = 0;
let resumed = performance.now();
let start: { games: number; wall: number; usage: NodeJS.CpuUsage } | undefined;

function onProgress({ games }: Progress): void {
  if (games === counted) return;
  counted = games;
  if (performance.now() - resumed < SETTLE_MS) return;
  start ??= { games, wall: performance.now(), usage: process.cpuUsage() };
  const wall = (performance.now() - start.wall) / 1000;
  if (wall < Number(seconds)) return;
  const { user, system } = process.cpuUsage(start.usage);
  writeSync(1, `${JSON.stringify({ games: games - start.games, wall, processor: (user + system) / 1e6 })}\n`);
  start = undefined;
  // While this thread waits, no batch is handed out, so the run rests. Standard input would not wait,
  // since importing node:process makes it non-blocking.
  if (readSync(3, Buffer.alloc(1)) === 0) process.exit();
  resumed = performance.now();
}

await run(file, { games: 1e10, onProgress });
