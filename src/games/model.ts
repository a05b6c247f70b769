import { readFileSync } from 'node:fs';
import { Net, SCALE } from '../net/net.js';
import type { Board, Evaluation, Model, Setup } from './game.js';

/** A model with the weights that come with the package. */
export interface ShippedModel<Position extends Board = Board> extends Model<Position> {
  readonly file: URL;
}

/** A weights file is the rounded weights, little-endian. */
export function packWeights(weights: Float32Array): Uint8Array {
  const bytes = Buffer.alloc(2 * weights.length);
  weights.forEach((weight, index) => {
    bytes.writeInt16LE(Math.round(weight * SCALE), 2 * index);
  });
  return bytes;
}

const nets = new Map<string, Net>();

export function shippedNet({ file, shape }: ShippedModel): Net {
  let net = nets.get(file.href);
  if (net === undefined) {
    net = new Net(shape);
    const bytes = readFileSync(file);
    if (bytes.length !== 2 * net.weights.length) throw new Error(`${file.pathname} does not fit its net`);
    for (let index = 0; index < net.weights.length; index++) net.weights[index] = bytes.readInt16LE(2 * index) / SCALE;
    net.round();
    nets.set(file.href, net);
  }
  return net;
}

export function learntEvaluation(model: Model, setup: Setup, net: Net): Evaluation {
  const encoder = model.createEncoder(setup, net);
  const { players } = setup;
  const rounded = model.rounded === true;
  return (board, chances) => {
    net.length = 0;
    encoder.encode(board, net);
    for (let seat = 0; seat < players; seat++) net.outputs[seat] = encoder.output(board, seat);
    if (rounded) net.predictRounded(players, chances);
    else net.predict(players, chances);
  };
}

export function shippedEvaluation(model: ShippedModel, setup: Setup): Evaluation {
  return learntEvaluation(model, setup, shippedNet(model));
}
