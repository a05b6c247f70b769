// `train`: learns a net by self-play, keeps it in its file as it goes, and then measures it.
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { InputError, messageOf } from '../base/errors.js';
import { makeFolder, replaceFile, writeOut } from '../base/files.js';
import { counted, grouped, quoted } from '../base/text.js';
import { checkFit, trainedOtherwise } from '../games/evaluation.js';
import type { Setup } from '../games/game.js';
import { type NetFile, netFileText, readNetFile } from '../games/net-file.js';
import { gameOf } from '../games/registry.js';
import { optionsFor, resolveSetup } from '../games/setup.js';
import type { Progress } from '../plan/options.js';
import { type Options, readOptions } from '../plan/read-options.js';
import type { Cost } from '../results/dry-run.js';
import type { Results } from '../results/rows.js';
import type { TrainedAgainst } from '../results/trained.js';
import { coresOf, timeUnits } from '../run/dry-run/units.js';
import { runJob } from '../run/job.js';
import { type Trainers, type Training, trainingJob } from '../run/jobs/training.js';
import { type Local, withLocal } from '../run/local.js';
import { courseFor } from '../search/training/course.js';
import { gamesBefore, roundsOf, untrained } from '../search/training/rounds.js';
import { strategyText } from '../strategy/spec.js';
import { type Outcome, resultsIn } from './outcome.js';
import { start } from './run.js';

const OPPONENTS = ['random', 'greedy-capture', 'safe-stack', 'weighted'];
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

/** Whatever cuts it short, the last whole round is in the file. */
async function finishTraining({ path, setup, net: from }: Request, local: Local, options: Options): Promise<void> {
  const { seed, games, played } = from.training;
  const course = courseFor(setup, games);
  const checkpoint = { round: Math.floor(played / course.gamesPerRound), played, weights: from.weights };
  let net = from;
  const job = trainingJob(course, seed, checkpoint, trainersOf(local, { setup, games }), ({ round, weights }) => {
    net = { ...net, weights, training: { seed, games, played: gamesBefore(course, round) } };
  });
  const saveNet = (): void => writeOut(path, () => replaceFile(path, netFileText(net)));
  writeOut(dirname(path), makeFolder);
  saveNet();
  await runJob({ ...job, save: saveNet }, local, options).finally(saveNet);
}

async function measure({ path, setup, net, opponents, trial }: Request, options: Options): Promise<TrainedAgainst[]> {
  const { threads, moveTimeout, signal } = options;
  const match = { ...optionsFor(setup), seed: net.training.seed, games: trial, maxCasts: 10_000 };
  const rows: TrainedAgainst[] = [];
  for (const [at, opponent] of opponents.entries()) {
    const strategies = [{ source: 'expectimax', label: 'net', params: { depth: 1, net: path } }, opponent];
    const onProgress = (progress: Progress): void =>
      options.onProgress?.({ ...progress, matchup: at + 1, matchups: opponents.length });
    const played = await start('compare', { ...match, strategies, threads, moveTimeout, signal, onProgress });
    const { standings, summary } = resultsIn<Results>(played);
    const [{ games, win_rate, ci_low, ci_high }] = standings.filter(({ strategy }) => strategy === 'net');
    rows.push({ opponent, games, unfinished: summary[0].unfinished, win_rate, ci_low, ci_high });
  }
  return rows;
}

interface Request {
  readonly path: string;
  readonly setup: Setup;
  readonly net: NetFile;
  readonly opponents: readonly string[];
  /** The games against each. */
  readonly trial: number;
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
  return { path, setup, net, opponents: options.measure ? [...OPPONENTS, ...shipped] : [], trial };
}

/** It plays the course's last rounds again and again, and keeps nothing. */
async function dryRun({ setup, net, opponents, trial }: Request, local: Local, options: Options): Promise<Cost> {
  const { seed, games, played } = net.training;
  const course = courseFor(setup, games);
  // The very last round may be a short one.
  const from = { round: Math.max(0, roundsOf(course) - 2), weights: net.weights };
  const upToLast = { ...course, games: gamesBefore(course, from.round + 1) };
  const trainers = trainersOf(local, { setup, games });
  const { each, warmUp } = await timeUnits(roundsOf(course), async (rounds) => {
    for (let round = 0; round < rounds; round++)
      await runJob(
        trainingJob(upToLast, seed, from, trainers, () => undefined),
        local,
        {},
      );
  });
  const perGame = each / Math.min(games, course.gamesPerRound);
  const measuring = opponents.length * (MEASURING.start + MEASURING.game * trial * perGame);
  const seconds = warmUp + (games - played) * perGame + measuring;
  return { games: games - played + opponents.length * trial, seconds, cores: coresOf(options.threads) };
}

export async function train(given: unknown): Promise<Outcome> {
  const options = readOptions('train', given);
  const request = readRequest(options);
  if (options.dryRun)
    return { kind: 'dryRun', results: await withLocal(options, (local) => dryRun(request, local, options)) };
  const [{ setup, net }, out] = [request, `${options.out}`];
  const { seed, games, played } = net.training;
  if (played > 0) options.onNotice?.(`${quoted(out)} has had ${grouped(played)} of its ${counted(games, 'game')}.`);
  if (played < games) await withLocal(options, (local) => finishTraining(request, local, options));
  if (options.measure)
    options.onNotice?.('Measuring the net against the built-ins. It is saved, so Ctrl-C skips this.');
  const against = await measure(request, options);
  const { inputs, hidden } = net.shape;
  const spec = strategyText({ source: 'expectimax', params: { net: out } });
  return { kind: 'training', results: { setup, file: out, seed, games, inputs, hidden, spec, against } };
}
