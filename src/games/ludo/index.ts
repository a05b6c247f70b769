import type { Evaluation, Game, Setup } from '../game.js';
import { type ShippedModel, shippedEvaluation } from '../model.js';
import { LudoBoard } from './board.js';
import { diagram } from './diagram.js';
import { inputCount, LudoEncoder } from './encoder.js';
import { layOut } from './layout.js';
import { playOnEvaluation, withFinishedInBase } from './play-on.js';
import { type LudoRules, OPTIONS, PRESETS, squareKinds } from './rules.js';

const rulesOf = (setup: Setup): LudoRules => setup.rules as LudoRules;

function model(name: string, duel: boolean, hidden: number, outlook = false): ShippedModel<LudoBoard> {
  return {
    file: new URL(`./${name}.weights`, import.meta.url),
    shape: { inputs: inputCount(duel, outlook), hidden, outputs: 4 },
    rounded: outlook,
    createEncoder: (setup, inputs) => new LudoEncoder(rulesOf(setup), setup.players, inputs, outlook),
  };
}

export const LUDO_MODELS = {
  /** Two players with one or two pawns each, where the choices are few and close. */
  pair: model('pair', true, 128),
  /** Two players with more. */
  duel: model('duel', true, 128),
  /** Three or four players. */
  crowd: model('crowd', false, 96),
  expertDuel: model('expert-duel', true, 224, true),
  expertCrowd: model('expert-crowd', false, 192, true),
};

function modelFor(setup: Setup): ShippedModel<LudoBoard> {
  if (setup.players > 2) return LUDO_MODELS.crowd;
  return rulesOf(setup).pawns > 2 ? LUDO_MODELS.duel : LUDO_MODELS.pair;
}

/** With one or two pawns the pair net is all but perfect, and the expert has no other. */
function expertFor(setup: Setup): ShippedModel<LudoBoard> {
  if (setup.players > 2) return LUDO_MODELS.expertCrowd;
  return rulesOf(setup).pawns > 2 ? LUDO_MODELS.expertDuel : LUDO_MODELS.pair;
}

function netsBy(modelOf: typeof modelFor): NonNullable<Game['expert']> {
  const evaluationOf = (setup: Setup): Evaluation => shippedEvaluation(modelOf(setup), setup);
  return {
    // When a larger table plays on, its last two players are rated as a game of two.
    weights: (setup) => [...new Set([setup, { ...setup, players: 2 }].map((each) => modelOf(each).file))],
    createEvaluation: (setup) => (setup.players > 2 ? playOnEvaluation(setup, evaluationOf) : evaluationOf(setup)),
  };
}

export const ludo: Game = {
  name: 'ludo',
  title: 'Ludo',
  players: [2, 3, 4],
  options: OPTIONS,
  presets: PRESETS,
  endings: ['all-home'],
  drawsFirstMover: true,
  playersIn: (position) => position.split('/').length,
  createBoard: (setup) => new LudoBoard(layOut(rulesOf(setup), setup.players)),
  model: modelFor,
  ...netsBy(modelFor),
  expert: netsBy(expertFor),
  withFinishedInBase,
  diagram: (setup) => diagram(rulesOf(setup), setup.players),
  squareKinds: (setup) => squareKinds(rulesOf(setup)),
};
