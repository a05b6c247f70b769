// Training goes in rounds: games of self-play on many threads, then gradient descent on one.
// Each task is a pure function of its arguments, so threads and interruptions change nothing.
import { keyOf } from '../../base/key.js';
import { Stream } from '../../base/stream.js';
import { shippedNet } from '../../games/model.js';
import { grow } from '../../net/grow.js';
import { Net } from '../../net/net.js';
import type { Course } from './course.js';
import { learn, pacesFor, Samples } from './samples.js';
import { SelfPlay } from './self-play.js';

/** How far a net has come. */
export interface Checkpoint {
  readonly round: number;
  readonly weights: Float32Array;
  /** The games so far, where a shorter course ended within this round. */
  readonly played?: number;
}

export interface Round extends Checkpoint {
  readonly seed: string;
}

export interface Shard extends Round {
  readonly shard: number;
  /** The pack of an earlier round, to write over. */
  readonly spare?: Int32Array;
}

export interface Lesson extends Round {
  readonly packs: readonly Int32Array[];
}

export interface Learnt extends Checkpoint {
  /** The root-mean-square gap between the net's chances and their targets. */
  readonly error: number;
}

/** A round is always cut into this many tasks, whatever the cores. */
export const SHARDS = 8;

export const roundsOf = ({ games, gamesPerRound }: Course): number => Math.ceil(games / gamesPerRound);

export function gamesBefore({ games, gamesPerRound }: Course, round: number): number {
  return Math.min(games, round * gamesPerRound);
}

export function untrained({ name, model, spread, grownFrom }: Course, seed: string): Checkpoint {
  const { inputs, hidden, outputs } = model.shape;
  const stream = new Stream().seed(keyOf(seed, `${name} weights`), 0, 0);
  const weightAt = (_: unknown, index: number): number =>
    (stream.fraction() - 0.5) * (index < inputs * hidden ? spread : 0.3);
  const weights = Float32Array.from({ length: (inputs + outputs) * hidden }, weightAt);
  if (grownFrom !== undefined) grow(shippedNet(grownFrom).weights, grownFrom.shape, weights, model.shape);
  return { round: 0, weights };
}

/** What a thread keeps between the tasks of a course: its net, and a player for each setup. */
const kept = new WeakMap<Course, { net: Net; players: Map<string, SelfPlay> }>();

function keptFor(course: Course, weights: Float32Array): { net: Net; players: Map<string, SelfPlay> } {
  const state = kept.get(course) ?? { net: new Net(course.model.shape), players: new Map() };
  kept.set(course, state);
  state.net.weights.set(weights);
  return state;
}

/** Plays one share of a round's games, and returns their samples. */
export function playShard(course: Course, { seed, round, shard, weights, played = 0, spare }: Shard): Int32Array {
  const { net, players } = keptFor(course, weights);
  const stream = new Stream().seed(keyOf(seed, course.name), round, 1 + shard);
  const samples = new Samples(spare);
  if (course.model.rounded) net.round();
  if (players.size > 200) players.clear();
  const first = Math.max(played, gamesBefore(course, round));
  for (let game = first + shard; game < gamesBefore(course, round + 1); game += SHARDS) {
    const setup = course.drawSetup(stream);
    const id = JSON.stringify(setup);
    const player = players.get(id) ?? new SelfPlay(course, setup, net);
    players.set(id, player);
    player.play(stream, round / roundsOf(course) >= course.averagesFrom, samples);
  }
  return samples.pack();
}

function rateIn(course: Course, round: number): number {
  const [first, last] = course.rates;
  const { games, cooling } = course.schedule ?? { games: course.games, cooling: 0 };
  const left = course.games - gamesBefore(course, round);
  return first * (last / first) ** (round / roundsOf({ ...course, games })) * (left < cooling ? left / cooling : 1);
}

export function learnLesson(course: Course, { seed, round, weights, packs }: Lesson): Learnt {
  const { net } = keptFor(course, weights);
  const stream = new Stream().seed(keyOf(seed, course.name), round, 0);
  const paces = course.paced ? pacesFor(net, course.model.shape.inputs, packs) : undefined;
  const pass = (): number => learn(net, packs, rateIn(course, round), stream, paces);
  // Only the first pass meets samples that are new, so only its error is honest.
  const [error] = Array.from({ length: course.passes ?? 1 }, pass);
  return { round: round + 1, weights: net.weights.slice(), error };
}
