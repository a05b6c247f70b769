// `train`: learns a net by self-play, and keeps it in its file and measures it as it goes.
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { InputError, messageOf } from '../base/errors.js';
import { makeFolder, replaceFile, writeOut } from '../base/files.js';
import { counted, grouped, quoted } from '../base/text.js';
import { checkFit, trainedOtherwise } from '../games/evaluation.js';
import type { Setup } from '../games/game.js';
import { type NetFile, netFileText, readNetFile } from '../games/net-file.js';
import { gameOf } from '../games/registry.js';
import { resolveSetup } from '../games/setup.js';
import { type Options, readOptions } from '../plan/read-options.js';
import { percent } from '../report/format.js';
import type { Cost } from '../results/dry-run.js';
import type { TrainedAgainst, TrainedPoint } from '../results/trained.js';
import { coresOf, timeUnits } from '../run/dry-run/units.js';
import { runJob } from '../run/job.js';
import { type Trainers, type Training, trainingJob } from '../run/jobs/training.js';
import { type Local, withLocal } from '../run/local.js';
import { courseFor } from '../search/training/course.js';
import { type Checkpoint, gamesBefore, roundsOf, untrained } from '../search/training/rounds.js';
import { strategyText } from '../strategy/spec.js';
import type { Outcome } from './outcome.js';
import { againstBuiltIn, againstEarlier, type Trial } from './train-trials.js';

/** The opponent of the curve. */
const YARDSTICK = 'weighted';
const OPPONENTS = ['random', 'greedy-capture', 'safe-stack', YARDSTICK];
/** The games of self-play before which a net is not worth a point of the curve. */
const FEWEST_TO_MEASURE = 100;
/** About what measuring takes: seconds to start each opponent's threads, and a game as a share of one of self-play. */
const MEASURING = { start: 0.4, game: 0.2 };

/** The net in a file, if training can go on from it. */
function netToContinue(path: string, setup: Setup, { given, seed, games }: Options): NetFile {
  try {
    const { net } = readNetFile(path);
    checkFit(path, net, gameOf(setup), setup);
    const others = trainedOtherwise(net.setup, setup);
    if (given.seed !== undefined && seed !== net.training.seed) others.push(`the seed ${quoted(net.training.seed)}`);
    if (others.length > 0) throw new InputError(`The net ${quoted(path)} was trained with ${others.join(', ')}.`);
    if (given.games === undefined) return net;
    if (games >= net.training.played) return { ...net, training: { ...net.training, games } };
    throw new InputError(`The net ${quoted(path)} has already had ${counted(net.training.played, 'game')}.`);
  } catch (error) {
    throw new InputError(`${messageOf(error)} To start afresh, give another --out, or --force to replace it.`);
  }
}

function newNet(setup: Setup, { seed, games }: Options): NetFile {
  const course = courseFor(setup, games);
  const { weights } = untrained(course, seed);
  return { setup, shape: course.model.shape, training: { seed, games, played: 0 }, weights };
}

function trainersOf(local: Local, training: Training): Trainers {
  return {
    play: (shard) => local.run('selfPlay', { ...shard, ...training }),
    learn: (lesson) => local.run('learn', { ...lesson, ...training }),
  };
}

/** Trains on until the net has had `upTo` games. Whatever cuts it short, the last whole round is in the file. */
async function trainUpTo(
  upTo: number,
  from: NetFile,
  { path, setup, packs }: Request,
  options: Options,
): Promise<NetFile> {
  const { seed, games, played } = from.training;
  const course = courseFor(setup, games);
  const checkpoint = { round: Math.floor(played / course.gamesPerRound), played, weights: from.weights };
  let net = from;
  const keep = ({ round, weights }: Checkpoint): void => {
    net = { ...net, weights, training: { seed, games, played: gamesBefore(course, round) } };
  };
  const saveNet = (): void => writeOut(path, () => replaceFile(path, netFileText(net)));
  writeOut(dirname(path), makeFolder);
  saveNet();
  // Its threads end before those that measure begin, which keeps the memory down.
  await withLocal(options, (local) => {
    const job = trainingJob(course, seed, checkpoint, trainersOf(local, { setup, games }), keep, { upTo, packs });
    return runJob({ ...job, save: saveNet }, local, options).finally(saveNet);
  });
  return net;
}

/** The games after which the net is measured on the way: whole rounds, about halving back from the end. */
function checkpointsOf({ setup, net, opponents }: Request): number[] {
  const { games, played } = net.training;
  const { gamesPerRound } = courseFor(setup, games);
  const stops = [16, 8, 4, 2].map((part) => gamesPerRound * Math.floor(games / part / gamesPerRound));
  return opponents.length === 0 ? [] : stops.filter((stop) => stop > played && stop >= FEWEST_TO_MEASURE);
}

/** Trains to the end. Returns the curve on the way, and the net at the last of its points or else at the start. */
async function finishTraining(request: Request, trial: Trial, options: Options) {
  const curve: TrainedPoint[] = [];
  let earlier = request.net;
  for (const played of checkpointsOf(request)) {
    earlier = await trainUpTo(played, earlier, request, options);
    const point = await againstBuiltIn(trial, YARDSTICK);
    curve.push({ played, ...point });
    options.onNotice?.(
      `After ${counted(played, 'game')} it wins ${percent(point.win_rate ?? 0, 1)} against ${YARDSTICK}.`,
    );
  }
  await trainUpTo(earlier.training.games, earlier, request, options);
  return { curve, earlier };
}

interface Request {
  readonly path: string;
  readonly setup: Setup;
  readonly net: NetFile;
  readonly opponents: readonly string[];
  /** The games against each. */
  readonly trial: number;
  /** Room for the samples, kept from one stretch of training to the next. */
  readonly packs: Int32Array[];
}

function readRequest(options: Options): Request {
  const { out, force } = options;
  if (out === undefined) throw new InputError('train needs --out FILE, to write the net to.');
  const path = resolve(out);
  const setup = resolveSetup(options);
  const net = existsSync(path) && !force ? netToContinue(path, setup, options) : newNet(setup, options);
  const shipped = gameOf(setup).createEvaluation === undefined ? [] : ['expectimax:depth=1'];
  // Measuring should take a small part of the time that training took.
  const trial = Math.max(48, Math.min(2400, 24 * Math.round(net.training.games / 200)));
  return { path, setup, net, opponents: options.measure ? [...OPPONENTS, ...shipped] : [], trial, packs: [] };
}

/** It plays the course's last rounds again and again, and keeps nothing. */
async function dryRun(request: Request, local: Local, options: Options): Promise<Cost> {
  const { setup, net, opponents, trial, packs } = request;
  const { seed, games, played } = net.training;
  const course = courseFor(setup, games);
  // The very last round may be a short one.
  const from = { round: Math.max(0, roundsOf(course) - 2), weights: net.weights };
  const upTo = gamesBefore(course, from.round + 1);
  const trainers = trainersOf(local, { setup, games });
  const { each, warmUp } = await timeUnits(roundsOf(course), async (rounds) => {
    for (let round = 0; round < rounds; round++)
      await runJob(
        trainingJob(course, seed, from, trainers, () => undefined, { upTo, packs }),
        local,
        {},
      );
  });
  const perGame = each / Math.min(games, course.gamesPerRound);
  const matches = opponents.length + checkpointsOf(request).length;
  // A game against the earlier net costs about as much as one of self-play.
  const lately = options.measure && played < games ? trial : 0;
  const measuring = matches * (MEASURING.start + MEASURING.game * trial * perGame) + lately * perGame;
  const seconds = warmUp + (games - played) * perGame + measuring;
  return { games: games - played + matches * trial + lately, seconds, cores: coresOf(options.threads) };
}

export async function train(given: unknown): Promise<Outcome> {
  const options = readOptions('train', given);
  const request = readRequest(options);
  if (options.dryRun)
    return { kind: 'dryRun', results: await withLocal(options, (local) => dryRun(request, local, options)) };
  const [{ path, setup, net, opponents }, out] = [request, `${options.out}`];
  const { seed, games, played } = net.training;
  if (played > 0) options.onNotice?.(`${quoted(out)} has had ${grouped(played)} of its ${counted(games, 'game')}.`);
  const { threads, moveTimeout, signal } = options;
  const trial = { path, setup, seed, games: request.trial, threads, moveTimeout, signal };
  const { curve = [], earlier } = played < games ? await finishTraining(request, trial, options) : {};
  if (options.measure)
    options.onNotice?.('Measuring the net against the built-ins. It is saved, so Ctrl-C skips this.');
  const matchups = opponents.length + Number(earlier !== undefined);
  const numbered = (matchup: number): Trial => ({
    ...trial,
    onProgress: (progress) => options.onProgress?.({ ...progress, matchup, matchups }),
  });
  const against: TrainedAgainst[] = [];
  for (const opponent of opponents) against.push(await againstBuiltIn(numbered(against.length + 1), opponent));
  curve.push(...against.filter(({ opponent }) => opponent === YARDSTICK).map((row) => ({ played: games, ...row })));
  const lately = options.measure && earlier ? await againstEarlier(numbered(matchups), earlier) : null;
  const { inputs, hidden } = net.shape;
  const spec = strategyText({ source: 'expectimax', params: { net: out } });
  return { kind: 'training', results: { setup, file: out, seed, games, inputs, hidden, spec, against, curve, lately } };
}
