// `train`: learns a net by self-play, keeps it in its file as it goes, and then measures it.
import { existsSync, mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileProblem, InputError, messageOf, RunError } from '../base/errors.js';
import { replaceFile } from '../base/files.js';
import { counted, grouped, quoted } from '../base/text.js';
import { checkFit, trainedOtherwise } from '../games/evaluation.js';
import type { Setup } from '../games/game.js';
import { type NetFile, netFileText, readNetFile } from '../games/net-file.js';
import { gameOf } from '../games/registry.js';
import { optionsFor, resolveSetup } from '../games/setup.js';
import { type Options, readOptions } from '../plan/read-options.js';
import { commandRequest } from '../plan/request.js';
import type { Cost } from '../results/dry-run.js';
import { resultsOf } from '../results/study.js';
import type { Trained, TrainedAgainst } from '../results/trained.js';
import { coresOf, timeUnits } from '../run/dry-run/units.js';
import type { Training } from '../run/jobs/training.js';
import { type Local, withLocal } from '../run/local.js';
import { courseFor } from '../search/training/course.js';
import { gamesBefore, roundsOf, type Trainers, trainRounds, untrained } from '../search/training/rounds.js';
import { strategyText } from '../strategy/spec.js';
import { startRun } from './play.js';

const SAVE_EVERY = 3000;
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

function save(path: string, net: NetFile): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    replaceFile(path, netFileText(net));
  } catch (error) {
    throw new InputError(`Cannot write the net ${quoted(path)}: ${fileProblem(error)}.`);
  }
}

function trainersOf(local: Local, training: Training): Trainers {
  return {
    play: (shard) => local.run('selfPlay', { ...shard, ...training }),
    learn: (lesson) => local.run('learn', { ...lesson, ...training }),
  };
}

/** Whatever cuts it short, the last whole round is in the file. */
async function finishTraining(
  path: string,
  from: NetFile,
  setup: Setup,
  local: Local,
  options: Options,
): Promise<void> {
  const { seed, games, played: before } = from.training;
  const course = courseFor(setup, games);
  const trainers = trainersOf(local, { setup, games });
  const checkpoint = { round: Math.floor(before / course.gamesPerRound), played: before, weights: from.weights };
  const began = performance.now();
  let saved = began;
  let net = from;
  save(path, net);
  try {
    for await (const { round, weights, error } of trainRounds(course, seed, checkpoint, trainers)) {
      if (!(error < 1) || !weights.every(Number.isFinite)) {
        throw new RunError("The net's weights grew without bound. If the game gives inputs, keep them near 0 to 1.");
      }
      const played = gamesBefore(course, round);
      net = { ...net, weights, training: { seed, games, played } };
      const gamesPerSecond = (1000 * (played - before)) / (performance.now() - began);
      const secondsLeft = (games - played) / gamesPerSecond;
      options.onProgress?.({ games: played, total: games, gamesPerSecond, secondsLeft, matchup: 1, matchups: 1 });
      options.signal?.throwIfAborted();
      if (performance.now() - saved < SAVE_EVERY) continue;
      save(path, net);
      saved = performance.now();
    }
  } finally {
    save(path, net);
  }
}

async function measure(
  path: string,
  opponent: string,
  seed: string,
  games: number,
  options: Options,
): Promise<TrainedAgainst> {
  const { threads, moveTimeout, signal } = options;
  const strategies = [{ source: 'expectimax', label: 'net', params: { depth: 1, net: path } }, opponent];
  const match = { ...optionsFor(resolveSetup(options)), strategies, seed, games, maxCasts: 10_000 };
  const { study, failure } = await startRun(commandRequest('compare', { ...match, threads, moveTimeout, signal }));
  if (failure !== undefined) throw failure.error;
  const { standings, summary } = resultsOf(study);
  const [row] = standings.filter(({ strategy }) => strategy === 'net');
  return {
    opponent,
    games: row.games,
    unfinished: summary[0].unfinished,
    win_rate: row.win_rate,
    ci_low: row.ci_low,
    ci_high: row.ci_high,
  };
}

interface Request {
  readonly out: string;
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
  return { out, path, setup, net, opponents: [...OPPONENTS, ...shipped], trial };
}

/** `train --dry-run`. It plays the course's last round again and again, and keeps nothing. */
export function forecastTraining(given: unknown): Promise<Cost> {
  const options = readOptions('train', given);
  const { setup, net, opponents, trial } = readRequest(options);
  const { seed, games, played } = net.training;
  const course = courseFor(setup, games);
  return withLocal(options, async (local) => {
    const trainers = trainersOf(local, { setup, games });
    // The very last round may be a short one.
    const from = { round: Math.max(0, roundsOf(course) - 2), weights: net.weights };
    const { each, warmUp } = await timeUnits(roundsOf(course), async (rounds) => {
      for (let round = 0; round < rounds; round++) await trainRounds(course, seed, from, trainers).next();
    });
    const perGame = each / Math.min(games, course.gamesPerRound);
    const measuring = opponents.length * (MEASURING.start + MEASURING.game * trial * perGame);
    const seconds = warmUp + (games - played) * perGame + measuring;
    return { games: games - played + opponents.length * trial, seconds, cores: coresOf(options.threads) };
  });
}

export async function trainNet(given: unknown): Promise<Trained> {
  const options = readOptions('train', given);
  const { onNotice } = options;
  const { out, path, setup, net, opponents, trial } = readRequest(options);
  const { seed, games, played } = net.training;
  if (played > 0) onNotice?.(`${quoted(out)} has had ${grouped(played)} of its ${counted(games, 'game')}.`);
  if (played < games) await withLocal(options, (local) => finishTraining(path, net, setup, local, options));
  const against: TrainedAgainst[] = [];
  onNotice?.('Measuring the net against the built-ins.');
  for (const opponent of opponents) against.push(await measure(path, opponent, seed, trial, options));
  const { inputs, hidden } = net.shape;
  const spec = strategyText({ source: 'expectimax', params: { net: out } });
  return { setup, file: out, seed, games, inputs, hidden, spec, against };
}
