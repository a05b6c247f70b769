// Where an evaluation comes from: the game's own net, the expert's, or one that `train` wrote.
import { resolve } from 'node:path';
import { InputError } from '../base/errors.js';
import { isFile } from '../base/is-file.js';
import { commandLine } from '../base/shell.js';
import { printable, quoted } from '../base/text.js';
import { Net } from '../net/net.js';
import { isSameGame } from './file/load.js';
import type { Board, Evaluation, Game, Model, Setup } from './game.js';
import { learntEvaluation } from './model.js';
import { type NetFile, readNetFile } from './net-file.js';

const EXPERT = 'expert';

/** Whether a net's name means the expert's nets. A file of that name comes first. */
export function isExpert(net: string | undefined, folder = ''): boolean {
  return net === EXPERT && !isFile(resolve(folder, net));
}

/** A net's name as it is stored: `expert`, or a path that does not depend on the working folder. */
export function locateNet(net: string, folder = ''): string {
  return isExpert(net, folder) ? net : resolve(folder, net);
}

/** How the setup that a net was trained on differs from another, as `pawns=2`. */
export function trainedOtherwise(trained: Setup, setup: Setup): string[] {
  const rules = Object.entries(trained.rules).filter(([name, value]) => setup.rules[name] !== value);
  return [
    ...(trained.players === setup.players ? [] : [`${trained.players} players`]),
    ...rules.map((rule) => printable(rule.join('='))),
    ...(isSameGame(trained.file, setup.file) ? [] : ["another version of the game's file"]),
  ];
}

export function modelOf(game: Game, setup: Setup): Model {
  if (game.model === undefined) throw new InputError(`${game.title} has no inputs for a net.`);
  return game.model(setup);
}

/** Refuses a net whose inputs are not those of this game and setup. */
export function checkFit(path: string, net: NetFile, game: Game, setup: Setup): void {
  if (net.setup.game !== game.name) {
    throw new InputError(
      `The net ${quoted(path)} is for the game ${quoted(net.setup.game)}, not ${quoted(game.name)}.`,
    );
  }
  const { inputs, hidden, outputs } = modelOf(game, setup).shape;
  if (net.shape.inputs === inputs && net.shape.hidden === hidden && net.shape.outputs === outputs) return;
  const others = trainedOtherwise(net.setup, setup);
  const was = others.length > 0 ? `with ${others.join(', ')}` : `on another version of ${game.name}`;
  throw new InputError(`The net ${quoted(path)} was trained ${was}, and does not fit this board. Train another.`);
}

function trainingCommand({ presets }: Game, { game, file, players, rules }: Setup): string {
  const [defaults] = Object.values(presets);
  const changed = Object.entries(rules).filter(([name, value]) => value !== defaults[name]);
  const flags = [
    '--game',
    file?.path ?? game,
    '--players',
    players,
    ...changed.flatMap((rule) => ['--rule', rule.join('=')]),
  ];
  return commandLine(['train', ...flags, '--out', 'my.net']);
}

/** Each net has a WebAssembly memory, of which a process can have only so many. */
const nets = new WeakMap<NetFile, Net>();

/** In a game with no nets for the expert, it judges by the game's own. */
export function expertEvaluation(game: Game, setup: Setup): Evaluation {
  return game.expert?.createEvaluation(setup) ?? evaluationFor(game, setup, undefined);
}

export function evaluationFor(game: Game, setup: Setup, path: string | undefined): Evaluation {
  if (isExpert(path)) return expertEvaluation(game, setup);
  if (path === undefined) {
    if (game.createEvaluation !== undefined) return game.createEvaluation(setup);
    throw new InputError(
      `${game.title} comes with no evaluation. To train one: ${trainingCommand(game, setup)}\n` +
        'Then play it as expectimax:net=my.net, or give --net my.net to analyze, review or --luck-adjust.',
    );
  }
  const { net: file } = readNetFile(path);
  checkFit(path, file, game, setup);
  const net = nets.get(file) ?? new Net(file.shape);
  nets.set(file, net);
  net.weights.set(file.weights);
  const evaluation = learntEvaluation(modelOf(game, setup), setup, net);
  return setup.players > 2 ? amongThoseLeft(evaluation, game.withFinishedInBase?.(setup)) : evaluation;
}

/** A net has never seen a game go on past its first win, so it is shown the finished seats as still at their start. */
function amongThoseLeft(evaluation: Evaluation, shown = (board: Board): Board => board): Evaluation {
  return (board, chances) => {
    const { finished } = board;
    if (!finished) return evaluation(board, chances);
    evaluation(shown(board), chances);
    for (const seat of chances.keys()) if (finished & (1 << seat)) chances[seat] = 0;
    const total = chances.reduce((sum, chance) => sum + chance);
    for (const seat of chances.keys()) chances[seat] /= total;
  };
}

/** What to tell someone who uses a net under other rules than it was trained on. */
export function netNotices(path: string | undefined, setup: Setup): string[] {
  const others = path === undefined || isExpert(path) ? [] : trainedOtherwise(readNetFile(path).net.setup, setup);
  if (others.length === 0) return [];
  return [`The net ${quoted(path)} was trained with ${others.join(', ')}, so it judges less well where that differs.`];
}
