// The file that `train` writes: JSON, with the weights as little-endian 32-bit floats in base 64.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { fileProblem, InputError } from '../base/errors.js';
import { quoted } from '../base/text.js';
import type { Shape } from '../net/net.js';
import type { Setup } from './game.js';

const FORMAT = 'ludolab net 1';

export interface NetFile {
  /** What it was trained on. */
  readonly setup: Setup;
  readonly shape: Shape;
  /** The training that was asked for, and how many of its games have been played. */
  readonly training: { readonly seed: string; readonly games: number; readonly played: number };
  readonly weights: Float32Array;
}

export function netFileText({ weights, ...about }: NetFile): string {
  const bytes = Buffer.alloc(4 * weights.length);
  for (const [index, weight] of weights.entries()) bytes.writeFloatLE(weight, 4 * index);
  return `${JSON.stringify({ format: FORMAT, ...about, weights: bytes.toString('base64') }, null, 2)}\n`;
}

function parse(text: string): NetFile | undefined {
  try {
    const { format, setup, shape, training, weights: encoded } = JSON.parse(text.trim());
    const bytes = Buffer.from(encoded, 'base64');
    const weights = new Float32Array(bytes.length >> 2).map((_, index) => bytes.readFloatLE(4 * index));
    const whole =
      format === FORMAT &&
      [setup.game, training.seed].every((name) => typeof name === 'string') &&
      [setup.players, training.games, training.played].every(Number.isInteger) &&
      setup.rules.constructor === Object &&
      weights.length === (shape.inputs + shape.outputs) * shape.hidden &&
      weights.every(Number.isFinite);
    return whole ? { setup, shape, training, weights } : undefined;
  } catch {
    return undefined;
  }
}

/** The last file read, since each seat of each matchup asks again. */
let latest: { text: string; net: NetFile; fingerprint: string } | undefined;

/** The fingerprint covers all that decides how the net plays, and not where it is kept. */
export function readNetFile(path: string): { net: NetFile; fingerprint: string } {
  let text: string;
  try {
    text = legacyHookDecode(readFileSync(path), 'utf-8');
  } catch (error) {
    throw new InputError(`Cannot read the net ${quoted(path)}: ${fileProblem(error)}.`);
  }
  if (latest?.text === text) return latest;
  const net = parse(text);
  if (net === undefined) throw new InputError(`${quoted(path)} is not a net that ludolab train wrote, or is damaged.`);
  latest = { text, net, fingerprint: createHash('sha256').update(netFileText(net)).digest('hex').slice(0, 20) };
  return latest;
}

/** `train` may be writing to a net while it is in use. */
export function checkUnchanged(net: string, fingerprint: string): void {
  if (readNetFile(net).fingerprint !== fingerprint) throw new InputError(`${quoted(net)} was changed during the run.`);
}
