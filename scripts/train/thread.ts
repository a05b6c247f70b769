// The two tasks of a round of training. Each is a pure function of its arguments, so threads change nothing.
import { keyOf } from '#internal/base/key.js';
import { Stream } from '#internal/base/stream.js';
import { Net } from '#internal/net/net.js';
import { COURSES } from './courses.js';
import { learn, Samples } from './samples.js';
import { SelfPlay } from './self-play.js';

export interface Round {
  readonly name: string;
  readonly seed: string;
  readonly round: number;
  /** How much of the course is done, from 0 to 1. */
  readonly share: number;
  readonly weights: Float32Array;
}

export interface Lesson {
  readonly weights: Float32Array;
  readonly error: number;
}

const nets = new Map<string, Net>();
const tables = new Map<string, SelfPlay>();

function netFor({ name, weights }: Round): Net {
  const net = nets.get(name) ?? new Net(COURSES[name].model.shape);
  nets.set(name, net);
  net.weights.set(weights);
  return net;
}

export function play(task: Round & { shard: number; games: number }): Int32Array {
  const course = COURSES[task.name];
  const net = netFor(task);
  const stream = new Stream().seed(keyOf(task.seed, task.name), task.round, 1 + task.shard);
  const samples = new Samples();
  if (tables.size > 200) tables.clear();
  for (let game = 0; game < task.games; game++) {
    const setup = course.drawSetup(stream);
    const id = JSON.stringify(setup);
    const table = tables.get(id) ?? new SelfPlay(course, setup, net);
    tables.set(id, table);
    table.play(stream, task.share >= course.averagesFrom, samples);
  }
  return samples.pack();
}

export function study(task: Round & { packs: Int32Array[] }): Lesson {
  const [first, last] = COURSES[task.name].rates;
  const net = netFor(task);
  const stream = new Stream().seed(keyOf(task.seed, task.name), task.round, 0);
  const error = learn(net, task.packs, first * (last / first) ** task.share, stream);
  return { weights: net.weights.slice(), error };
}
