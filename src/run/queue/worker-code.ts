import { InputError, RunError } from '../../base/errors.js';
import { quoted } from '../../base/text.js';
import { isExpert } from '../../games/evaluation.js';
import type { GameFile, Setup } from '../../games/game.js';
import { gameNamed } from '../../games/registry.js';
import { USUAL_MEMORY } from '../../plan/disqualify.js';
import type { LoadEntrant } from '../../plan/entrants.js';
import type { Entrant } from '../../play/matchup.js';
import type { Params } from '../../play/strategy.js';
import { isField, specsOf } from '../../strategy/field.js';
import { type Code, fingerprintOf } from '../../strategy/fingerprint.js';
import { BUILT_INS } from '../../strategy/revisions.js';
import { parseSpec } from '../../strategy/spec.js';
import { netOf } from '../../strategy/with-net.js';
import type { Wanted } from './job.js';

/** All the code that a worker will run. */
export interface WorkerCode {
  /** By their digests. */
  readonly strategies: ReadonlyMap<string, Entrant & { readonly code: Code }>;
  readonly games: readonly GameFile[];
  readonly nets: readonly string[];
}

/** The built-ins, and the strategies, games and nets on the worker's own command line. */
export async function loadWorkerCode(
  given: readonly string[],
  gameNames: readonly unknown[],
  loadEntrant: LoadEntrant,
  nets: readonly string[] = [],
  notice?: (text: string) => void,
): Promise<WorkerCode> {
  const games = gameNames.flatMap((name) => gameNamed(name).file ?? []);
  const strategies = new Map<string, Entrant & { code: Code }>();
  const entries = given.flatMap((text) => (isField(text, '.') ? specsOf(text, process.cwd(), notice) : []));
  const named = [...Object.keys(BUILT_INS), ...given.filter((text) => !isField(text, '.'))];
  const specs = [...named.map((text) => parseSpec(text, process.cwd())), ...entries];
  // The expert's nets need not be named, but a file of that name must be.
  for (const net of [...['expert'].filter((name) => isExpert(name)), ...nets])
    specs.push({ ...parseSpec('expectimax', process.cwd()), params: [['net', net]] });
  for (const spec of specs) {
    const limits = entries.includes(spec) ? ({ onFault: 'disqualify', memoryLimit: USUAL_MEMORY } as const) : undefined;
    try {
      const { entrant, code } = await loadEntrant({ spec, limits });
      if (!strategies.has(code.digest)) strategies.set(code.digest, { ...entrant, code });
    } catch (error) {
      if (limits === undefined || !(error instanceof InputError)) throw error;
      notice?.(`Left out ${quoted(spec.label)}. ${error.message}`);
    }
  }
  return { strategies, games, nets: [...strategies.values()].flatMap(({ source }) => netOf(source) ?? []) };
}

function fits(params: Params, declared: Params): boolean {
  const names = Object.keys(declared);
  return (
    Object.keys(params).length === names.length &&
    names.every((name) => Object.hasOwn(params, name) && typeof params[name] === typeof declared[name])
  );
}

/** This machine's code, under the run's label and with the run's parameters. */
export function findEntrant(workerCode: WorkerCode, wanted: Wanted, setup: Setup): Entrant {
  const { label, params, fingerprint } = wanted;
  const own = [...workerCode.strategies.values()].find(({ code }) => fingerprintOf(code, setup) === fingerprint);
  if (own === undefined) {
    throw new RunError(
      `It does not have the strategy ${quoted(label)} (fingerprint ${fingerprint}). ` +
        'Give every worker the same file, command or net: ludolab worker STRATEGY --queue URL',
    );
  }
  if (![params, wanted.behaviour?.params ?? params].every((given) => fits(given, own.params))) {
    throw new RunError(`The parameters ${quoted(params)} are not those that ${quoted(label)} declares.`);
  }
  return { ...wanted, source: own.source };
}
