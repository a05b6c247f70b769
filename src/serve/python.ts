// `ludolab pipe`: what the Python package starts. It reads one request, serves it through the pipe, and leaves its
// answer in a file, since a thread that is ended may leave half a message in the pipe.
import { writeFileSync } from 'node:fs';
import { isatty } from 'node:tty';
import { resultsIn } from '../api/outcome.js';
import { start } from '../api/run.js';
import { InputError, RunError } from '../base/errors.js';
import { checkKeys } from '../base/names.js';
import { printable } from '../base/text.js';
import { matchupOf } from '../plan/plan.js';
import { commandRequest, planOf } from '../plan/request.js';
import { type RawOptions, readCount } from '../plan/values.js';
import { learnersIn } from '../play/matchup.js';
import { studyLines } from '../report/terminal/study.js';
import { withLocal } from '../run/local.js';
import { Stall } from '../run/threads/watched-threads.js';
import { openPipe, receive } from '../strategy/pipe.js';
import type { Curve } from './curve.js';
import type { Served } from './environments.js';

type Request = { readonly answerTo: string; readonly maxMoves?: unknown } & (
  | { readonly compare: RawOptions }
  | ({ readonly environments: RawOptions } & Omit<Served, 'matchup'>)
  | { readonly curve: Curve }
);

const MOST = { environments: 16_384, withProgram: 32, moves: 1024 };
const ENVIRONMENT_OPTIONS =
  'strategies game players preset rules position fixedSeats maxCasts onFault moveTimeout'.split(' ');

function serveEnvironments(given: RawOptions, { count, autoreset }: Omit<Served, 'matchup'>, signal: AbortSignal) {
  const request = commandRequest('compare', { ...checkKeys(given, ENVIRONMENT_OPTIONS), threads: 1, signal });
  return withLocal(request.options, async (local) => {
    const [variant] = (await planOf(request, local.loadEntrant)).variants;
    const matchup = matchupOf(variant, variant.matchups[0]);
    const hasProgram = matchup.entrants.some(({ source }) => source.kind === 'program');
    const most = hasProgram ? MOST.withProgram : MOST.environments;
    if (count > most) throw new InputError(`num_envs can be ${most} at most${hasProgram ? ' against a program' : ''}.`);
    if (learnersIn(matchup).length > 0) throw new InputError('An opponent must have its learning off.');
    const served = { module: new URL('./environments.js', import.meta.url).href, matchup, count, autoreset };
    await local.run('served', served).catch((error: unknown) => {
      throw error instanceof Stall ? new RunError(`An opponent ${printable(error.message)}.`) : error;
    });
    return {};
  });
}

async function compare(options: RawOptions, signal: AbortSignal): Promise<object> {
  const notices: string[] = [];
  const outcome = await start('compare', { ...options, signal, onNotice: (notice: string) => notices.push(notice) });
  const text = outcome.kind === 'run' ? studyLines(outcome.study, outcome.folder).join('\n') : undefined;
  return { results: resultsIn(outcome), folder: outcome.folder, text, notices };
}

async function answer(request: Request, signal: AbortSignal): Promise<object> {
  const { maxMoves } = request;
  openPipe(maxMoves == null ? undefined : readCount('maxMoves', maxMoves, 2, MOST.moves));
  if ('compare' in request) return compare(request.compare, signal);
  if ('environments' in request) return serveEnvironments(request.environments, request, signal);
  return (await import('./curve.js')).writeCurve(request.curve);
}

/** `describe` puts an error into words. */
export async function servePython(signal: AbortSignal, describe: (error: unknown) => string): Promise<void> {
  if (isatty(0)) throw new InputError('ludolab pipe is for the Python package, which starts it itself.');
  const request = receive<Request>() as Request;
  const found = await answer(request, signal).catch((error: unknown) => ({
    error: { isInput: error instanceof InputError, message: describe(error) },
  }));
  writeFileSync(request.answerTo, JSON.stringify(found));
}
