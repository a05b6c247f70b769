// A fingerprint changes when an entrant's code does, or the weights that it plays with. Where they are kept is no part.
import { readFileSync } from 'node:fs';
import { digestOf, type Part } from '../base/digest.js';
import type { Setup } from '../games/game.js';
import { gameOf } from '../games/registry.js';

/** What a fingerprint needs to know of a strategy's code. */
export interface Code {
  readonly digest: string;
  /** Whether it may use the learnt evaluation. */
  readonly usesWeights: boolean;
  /** Whether it may use the expert's. */
  readonly usesExpert?: boolean;
}

/** The built-in's revision, and the ways to ask for its nets. The bare word may be in code that older runs hold. */
const EXPERT = /^expert \d+$|(?:builtIn\(|net:|createEvaluation\(.*,)\s*['"`]expert['"`]|expert: true/;

/** For code that runs in our process, and so can call the package. */
export function codeFrom(parts: readonly Part[]): Code {
  const usesWeights = parts.some((part) => part.includes('expectimax') || part.includes('createEvaluation'));
  return { digest: digestOf(parts), usesWeights, usesExpert: parts.some((part) => EXPERT.test(part.toString())) };
}

/** The package's own weights do not change while it runs. */
const weightDigests = new Map<string, string>();

function weightDigest(file: URL): string {
  const digest = weightDigests.get(file.href) ?? digestOf([readFileSync(file)]);
  weightDigests.set(file.href, digest);
  return digest;
}

/** Without a setup it covers the code alone. */
export function fingerprintOf(code: Code, setup?: Setup): string {
  if (!(code.usesWeights || code.usesExpert) || setup === undefined) return code.digest;
  const game = gameOf(setup);
  const nets = [...(code.usesWeights ? [game] : []), ...(code.usesExpert ? [game.expert ?? game] : [])];
  return digestOf([code.digest, ...nets.flatMap((net) => net.weights(setup)).map(weightDigest)]);
}
