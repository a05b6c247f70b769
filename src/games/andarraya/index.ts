import type { Game } from '../game.js';
import { type ShippedModel, shippedEvaluation } from '../model.js';
import { AndarrayaBoard } from './board.js';
import { diagram } from './diagram.js';
import { ANDARRAYA_INPUTS, AndarrayaEncoder } from './encoder.js';
import { EXPERT_INPUTS, ExpertEncoder } from './expert-encoder.js';
import { type AndarrayaRules, ENDING_MEANINGS, ENDINGS, OPTIONS, PRESETS, Track } from './rules.js';

export const ANDARRAYA_MODEL: ShippedModel<AndarrayaBoard> = {
  file: new URL('./andarraya.weights', import.meta.url),
  shape: { inputs: ANDARRAYA_INPUTS, hidden: 96, outputs: 2 },
  createEncoder: (setup) => new AndarrayaEncoder(setup.rules as AndarrayaRules),
};

/** Its inputs are all 1 and its shipped weights are rounded already, so they sum to the same bits either way. */
export const ANDARRAYA_SHIPPED: ShippedModel<AndarrayaBoard> = { ...ANDARRAYA_MODEL, rounded: true };

export const ANDARRAYA_EXPERT: ShippedModel<AndarrayaBoard> = {
  file: new URL('./expert.weights', import.meta.url),
  shape: { inputs: EXPERT_INPUTS, hidden: 352, outputs: 2 },
  rounded: true,
  createEncoder: (setup) => new ExpertEncoder(setup.rules as AndarrayaRules),
};

export const andarraya: Game = {
  name: 'andarraya',
  title: 'Andarraya',
  players: [2],
  options: OPTIONS,
  presets: PRESETS,
  endings: ENDINGS,
  endingMeanings: ENDING_MEANINGS,
  drawsFirstMover: false,
  weights: () => [ANDARRAYA_MODEL.file],
  playersIn: () => 2,
  createBoard: (setup) => new AndarrayaBoard(setup.rules as AndarrayaRules),
  model: () => ANDARRAYA_MODEL,
  createEvaluation: (setup) => shippedEvaluation(ANDARRAYA_SHIPPED, setup),
  expert: {
    weights: () => [ANDARRAYA_EXPERT.file],
    createEvaluation: (setup) => shippedEvaluation(ANDARRAYA_EXPERT, setup),
  },
  diagram,
  squareKinds: () => Array.from({ length: Track.Off + 1 }, (_, step) => (step === Track.Off ? 'home' : 'track')),
};
