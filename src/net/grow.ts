import type { Shape } from './net.js';

/**
 * Puts a net into the random weights of a larger one, which then judges as it does. The old units ignore the
 * new inputs, and the new units come in twins whose outputs cancel, until training parts them.
 */
export function grow(old: Float32Array, from: Shape, weights: Float32Array, to: Shape): void {
  for (let row = 0; row < to.inputs + to.outputs; row++) {
    const units = weights.subarray(row * to.hidden, (row + 1) * to.hidden);
    const isOutput = row >= to.inputs;
    const oldRow = isOutput ? row - to.inputs + from.inputs : row;
    if (isOutput || row < from.inputs) units.set(old.subarray(oldRow * from.hidden, (oldRow + 1) * from.hidden));
    else units.fill(0, 0, from.hidden);
    for (let unit = from.hidden; unit < to.hidden; unit += 2) units[unit + 1] = isOutput ? -units[unit] : units[unit];
  }
}
