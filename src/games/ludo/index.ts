import type { Game, Setup } from '../game.js';
import { learntEvaluation, type Model } from '../model.js';
import { LudoBoard } from './board.js';
import { diagram } from './diagram.js';
import { LUDO_INPUTS, LudoEncoder } from './encoder.js';
import { layOut } from './layout.js';
import { type LudoRules, OPTIONS, PRESETS } from './rules.js';

const rulesOf = (setup: Setup): LudoRules => setup.rules as LudoRules;

function model(name: string): Model<LudoBoard> {
  return {
    file: new URL(`./${name}.weights`, import.meta.url),
    shape: { inputs: LUDO_INPUTS, hidden: 128, outputs: 4 },
    createEncoder: (setup) => new LudoEncoder(rulesOf(setup), setup.players),
  };
}

/** Two players get a net of their own; three and four share one. */
export const LUDO_MODELS = { duel: model('duel'), table: model('table') };

export const ludo: Game = {
  name: 'ludo',
  title: 'Ludo',
  players: [2, 3, 4],
  options: OPTIONS,
  presets: PRESETS,
  endings: ['all-home'],
  drawsFirstMover: true,
  weights: Object.values(LUDO_MODELS).map(({ file }) => file),
  playersIn: (position) => position.split('/').length,
  createBoard: (setup) => new LudoBoard(layOut(rulesOf(setup), setup.players)),
  createEvaluation: (setup) => learntEvaluation(setup.players === 2 ? LUDO_MODELS.duel : LUDO_MODELS.table, setup),
  diagram: (setup) => diagram(rulesOf(setup), setup.players),
};
