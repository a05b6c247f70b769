// A fingerprint changes when an entrant's code does, or the weights that it plays with. Where they are kept is no part.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Setup } from '../games/game.js';
import { gameOf } from '../games/registry.js';
import type { Params } from '../play/strategy.js';

/** What a fingerprint needs to know of a strategy's code. */
export interface Code {
  readonly digest: string;
  /** Whether it may use the learnt evaluation. */
  readonly usesWeights: boolean;
}

type Part = Buffer | string;

export function digestOf(parts: readonly Part[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest('hex').slice(0, 20);
}

/** For code that runs in our process, and so can call the package. */
export function codeFrom(parts: readonly Part[]): Code {
  const usesWeights = parts.some((part) => part.includes('expectimax') || part.includes('createEvaluation'));
  return { digest: digestOf(parts), usesWeights };
}

/** The package's own weights do not change while it runs. */
const weightDigests = new Map<string, string>();

function weightDigest(file: URL): string {
  const digest = weightDigests.get(file.href) ?? digestOf([readFileSync(file)]);
  weightDigests.set(file.href, digest);
  return digest;
}

/** Without a setup it covers the code alone. */
export function fingerprintOf(code: Code, { setup }: { readonly params: Params; readonly setup?: Setup }): string {
  if (!code.usesWeights || setup === undefined) return code.digest;
  return digestOf([code.digest, ...gameOf(setup).weights(setup).map(weightDigest)]);
}
