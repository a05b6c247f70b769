import { RunError } from '../../base/errors.js';
import { quoted } from '../../base/text.js';
import type { LoadEntrant } from '../../plan/entrants.js';
import type { Entrant } from '../../play/matchup.js';
import type { Params } from '../../play/strategy.js';
import { BUILT_INS } from '../../strategy/built-ins.js';
import { fingerprintOf } from '../../strategy/fingerprint.js';
import { parseSpec } from '../../strategy/spec.js';
import type { Wanted } from './job.js';

/** All the code that a worker will run, by fingerprint. */
export type WorkerCode = ReadonlyMap<string, Entrant>;

/** The built-ins, and the strategies on the worker's own command line. */
export async function loadWorkerCode(given: readonly string[], loadEntrant: LoadEntrant): Promise<WorkerCode> {
  const workerCode = new Map<string, Entrant>();
  for (const spec of [...Object.keys(BUILT_INS), ...given].map((text) => parseSpec(text, process.cwd()))) {
    const { entrant } = await loadEntrant({ spec, fingerprint: fingerprintOf(spec.source) });
    if (!workerCode.has(entrant.fingerprint)) workerCode.set(entrant.fingerprint, entrant);
  }
  return workerCode;
}

function fits(params: Params, declared: Params): boolean {
  const names = Object.keys(declared);
  return (
    Object.keys(params).length === names.length &&
    names.every((name) => Object.hasOwn(params, name) && typeof params[name] === typeof declared[name])
  );
}

/** This machine's code, under the run's label and with the run's parameters. */
export function findEntrant(workerCode: WorkerCode, { label, params, fingerprint }: Wanted): Entrant {
  const own = workerCode.get(fingerprint);
  if (own === undefined) {
    throw new RunError(
      `It does not have the strategy ${quoted(label)} (fingerprint ${fingerprint}). ` +
        'Give every worker the same file or command: ludolab worker STRATEGY --queue URL',
    );
  }
  if (!fits(params, own.params)) {
    throw new RunError(`The parameters ${quoted(params)} are not those that ${quoted(label)} declares.`);
  }
  return { label, source: own.source, params, fingerprint };
}
