import type { Evaluation, Game, Setup } from '../game.js';
import { type ShippedModel, shippedEvaluation } from '../model.js';
import { LudoBoard } from './board.js';
import { diagram } from './diagram.js';
import { DUEL_INPUTS, DuelEncoder } from './duel-encoder.js';
import { LUDO_INPUTS, LudoEncoder } from './encoder.js';
import { layOut } from './layout.js';
import { playOnEvaluation, withFinishedInBase } from './play-on.js';
import { type LudoRules, OPTIONS, PRESETS, squareKinds } from './rules.js';

const rulesOf = (setup: Setup): LudoRules => setup.rules as LudoRules;

function model(name: string, inputs: number, hidden: number, Encoder: typeof LudoEncoder): ShippedModel<LudoBoard> {
  return {
    file: new URL(`./${name}.weights`, import.meta.url),
    shape: { inputs, hidden, outputs: 4 },
    createEncoder: (setup) => new Encoder(rulesOf(setup), setup.players),
  };
}

export const LUDO_MODELS = {
  /** Two players with one or two pawns each, where the choices are few and close. */
  pair: model('pair', DUEL_INPUTS, 128, DuelEncoder),
  /** Two players with more. */
  duel: model('duel', DUEL_INPUTS, 128, DuelEncoder),
  /** Three or four players. */
  crowd: model('crowd', LUDO_INPUTS, 96, LudoEncoder),
};

function modelFor(setup: Setup): ShippedModel<LudoBoard> {
  if (setup.players > 2) return LUDO_MODELS.crowd;
  return rulesOf(setup).pawns > 2 ? LUDO_MODELS.duel : LUDO_MODELS.pair;
}

const evaluationOf = (setup: Setup): Evaluation => shippedEvaluation(modelFor(setup), setup);

export const ludo: Game = {
  name: 'ludo',
  title: 'Ludo',
  players: [2, 3, 4],
  options: OPTIONS,
  presets: PRESETS,
  endings: ['all-home'],
  drawsFirstMover: true,
  // When a larger table plays on, its last two players are rated as a game of two.
  weights: (setup) => [...new Set([setup, { ...setup, players: 2 }].map((each) => modelFor(each).file))],
  playersIn: (position) => position.split('/').length,
  createBoard: (setup) => new LudoBoard(layOut(rulesOf(setup), setup.players)),
  model: modelFor,
  createEvaluation: (setup) => (setup.players > 2 ? playOnEvaluation(setup, evaluationOf) : evaluationOf(setup)),
  withFinishedInBase,
  diagram: (setup) => diagram(rulesOf(setup), setup.players),
  squareKinds: (setup) => squareKinds(rulesOf(setup)),
};
