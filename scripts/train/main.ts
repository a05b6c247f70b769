// Learns the nets that come with the package, each under a mix of rules. Stop it at any time: it goes on from its checkpoints.
//   npm run train -- [NET…] [--seed TEXT] [--threads N] [--checkpoints DIR] [--out DIR]
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { deserialize, serialize } from 'node:v8';
import { Piscina } from 'piscina';
import { replaceFile } from '#internal/base/files.js';
import { chooseName } from '#internal/base/names.js';
import { packWeights } from '#internal/games/model.js';
import { runJob } from '#internal/run/job.js';
import { type Trainers, trainingJob } from '#internal/run/jobs/training.js';
import { type Checkpoint, gamesBefore, SHARDS, untrained } from '#internal/search/training/rounds.js';
import { COURSES } from './courses.js';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: 'training' },
    threads: { type: 'string', default: `${availableParallelism()}` },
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

async function train(net: string): Promise<void> {
  const course = COURSES[net];
  const checkpoint = join(flags.checkpoints, `${net}-${encodeURIComponent(flags.seed)}`);
  let latest: Checkpoint = existsSync(checkpoint)
    ? deserialize(readFileSync(checkpoint))
    : untrained(course, flags.seed);
  const trainers: Trainers = {
    play: (shard) => pool.run({ ...shard, net }, { name: 'play' }),
    learn: (lesson) => pool.run({ ...lesson, net }, { name: 'learn' }),
  };
  const job = trainingJob(course, flags.seed, latest, trainers, (learnt) => {
    latest = learnt;
    if (learnt.round % 10 !== 0) return;
    const played = gamesBefore(course, learnt.round);
    console.error(`${net}: ${played} of ${course.games} games, error ${learnt.error.toFixed(4)}`);
  });
  const save = (): void => replaceFile(checkpoint, serialize(latest));
  await runJob({ ...job, save }, { window: SHARDS }, {}).finally(save);
  const built = fileURLToPath(course.model.file);
  const source = built.replace(/dist(?=[\\/]games[\\/][^\\/]+[\\/][^\\/]+$)/, 'src');
  const file = flags.out === undefined ? source : join(flags.out, basename(built));
  replaceFile(file, packWeights(latest.weights));
  console.error(`${net}: wrote ${file}`);
}

const names = Object.keys(COURSES);
for (const folder of [flags.checkpoints, flags.out ?? '.']) mkdirSync(folder, { recursive: true });
await Promise.all((positionals.length > 0 ? positionals : names).map((name) => train(chooseName('net', name, names))));
await pool.destroy();
