// Learns the evaluations by self-play. Stop it at any time: it goes on from its checkpoints.
//   npm run train -- [NET…] [--seed TEXT] [--threads N] [--rounds N] [--checkpoints DIR] [--out DIR]
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { deserialize, serialize } from 'node:v8';
import { Piscina } from 'piscina';
import { replaceFile } from '#internal/base/files.js';
import { keyOf } from '#internal/base/key.js';
import { chooseName } from '#internal/base/names.js';
import { Stream } from '#internal/base/stream.js';
import { packWeights } from '#internal/games/model.js';
import { COURSES } from './courses.js';
import type { Lesson, Round } from './thread.js';

interface Checkpoint {
  round: number;
  weights: Float32Array;
}

/** A round is always cut into this many tasks, so that the weights do not depend on the cores. */
const SHARDS = 8;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: 'training' },
    threads: { type: 'string', default: `${availableParallelism()}` },
    rounds: { type: 'string' },
    checkpoints: { type: 'string', default: '.training' },
    out: { type: 'string' },
  },
});
const threads = Number(flags.threads);
const pool = new Piscina({
  filename: new URL('./thread.js', import.meta.url).href,
  minThreads: threads,
  maxThreads: threads,
});

function untrained(name: string): Checkpoint {
  const { inputs, hidden, outputs } = COURSES[name].model.shape;
  const stream = new Stream().seed(keyOf(flags.seed, `${name} weights`), 0, 0);
  const spread = (index: number): number => (index < inputs * hidden ? COURSES[name].spread : 0.3);
  const length = (inputs + outputs) * hidden;
  return { round: 0, weights: Float32Array.from({ length }, (_, index) => (stream.fraction() - 0.5) * spread(index)) };
}

async function train(name: string): Promise<void> {
  const course = COURSES[name];
  const rounds = Number(flags.rounds ?? course.rounds);
  const checkpoint = join(flags.checkpoints, `${name}-${encodeURIComponent(flags.seed)}-${rounds}`);
  let { round, weights }: Checkpoint = existsSync(checkpoint) ? deserialize(readFileSync(checkpoint)) : untrained(name);
  const began = performance.now();
  while (round < rounds) {
    const task: Round = { name, seed: flags.seed, round, share: round / rounds, weights };
    const games = course.gamesPerRound / SHARDS;
    const packs = await Promise.all(
      Array.from({ length: SHARDS }, (_, shard) => pool.run({ ...task, shard, games }, { name: 'play' })),
    );
    const lesson: Lesson = await pool.run({ ...task, packs }, { name: 'study' });
    weights = lesson.weights;
    if (++round % 25 !== 0 && round < rounds) continue;
    replaceFile(checkpoint, serialize({ round, weights }));
    const seconds = ((performance.now() - began) / 1000).toFixed(0);
    console.error(`${name}: round ${round} of ${rounds}, error ${lesson.error.toFixed(4)}, ${seconds} s`);
  }
  const built = fileURLToPath(course.model.file);
  const source = built.replace(/dist(?=[\\/]games[\\/][^\\/]+[\\/][^\\/]+$)/, 'src');
  const file = flags.out === undefined ? source : join(flags.out, basename(built));
  replaceFile(file, packWeights(weights));
  console.error(`${name}: wrote ${file}`);
}

const names = Object.keys(COURSES);
for (const folder of [flags.checkpoints, flags.out ?? '.']) mkdirSync(folder, { recursive: true });
await Promise.all((positionals.length > 0 ? positionals : names).map((name) => train(chooseName('net', name, names))));
await pool.destroy();
