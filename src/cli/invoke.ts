// Calls a command with a progress line and Ctrl-C in hand, and prints what it comes to.
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import type { Outcome } from '../api/outcome.js';
import { InputError, RunError } from '../base/errors.js';
import { commandLine, pathWord } from '../base/shell.js';
import { optionsOf } from '../plan/read-options.js';
import type { Request } from '../plan/request.js';
import { FaultError } from '../play/fault.js';
import { ProgressBar } from '../report/terminal/progress.js';
import { FolderLost } from '../store/folder.js';
import type { Invocation } from './arguments.js';
import { Interrupted, interruptible } from './console.js';

function newFolderName(command: string): string {
  const now = new Date(Date.now() - 60_000 * new Date().getTimezoneOffset());
  const time = now.toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');
  return join('results', 'runs', `${time}-${command}-${randomBytes(2).toString('hex')}`);
}

/** The list must be out before any of it runs, also through a pipe and with --quiet. */
async function listCode(request: Request, json: boolean): Promise<void> {
  const code = (await import('../api/dry-run.js')).namedCode(request);
  if (json && code.length === 0) return;
  const lines = (await import('../report/terminal/dry-run.js')).codeLines(code);
  await new Promise((resolve) => (json ? process.stderr : process.stdout).write(`${lines.join('\n')}\n\n`, resolve));
}

function withWayOn(error: unknown, folder: string | undefined): unknown {
  const isOurs = error instanceof Interrupted || error instanceof RunError || error instanceof InputError;
  if (folder === undefined || !isOurs || error instanceof FolderLost) return error;
  const isInGame = error instanceof FaultError && error.fault.game !== undefined;
  const when = isInGame ? 'Mend it and start again, or if it was only slow or killed' : 'To go on';
  error.message += `\nWhat was finished is kept. ${when}: ${commandLine(['resume', pathWord(folder)])}`;
  return error;
}

/** Resolves to the exit status. */
export async function invoke({ command, words, options, ...printing }: Invocation): Promise<number> {
  const bar = new ProgressBar();
  // A search alone has no threads to end, and is best left to the default Ctrl-C.
  const searchesAlone = command.name === 'analyze' && options.rollouts === undefined;
  const takes = (option: string): boolean => optionsOf(command.name).some(([name]) => name === option);
  const signal = takes('signal') && !searchesAlone ? interruptible() : undefined;
  const onProgress: typeof bar.show = (progress) => printing.quiet || bar.show(progress);
  const onNotice: typeof bar.notify = (notice) => printing.quiet || bar.notify(notice);
  const listeners = Object.entries({ signal, onProgress, onNotice }).filter(([name]) => takes(name));
  const caller = {
    out: newFolderName(command.name),
    async onRequest(request: Request): Promise<void> {
      // An experiment file may ask for these too.
      printing.json ||= request.options.json;
      printing.quiet ||= request.options.quiet;
      if (request.options.dryRun) await listCode(request, printing.json);
    },
  };
  const began = performance.now();
  let outcome: Outcome;
  try {
    outcome = await command.call(words, { ...options, ...Object.fromEntries(listeners) }, caller);
  } catch (error) {
    if (error instanceof Interrupted && command.name === 'train' && !options.dryRun) {
      error.message += `\nWhat was learnt is kept. To go on, give the same command${options.force ? ' without --force' : ''}.`;
    }
    throw error;
  } finally {
    bar.clear();
  }
  const seconds = (performance.now() - began) / 1000;
  // All is stored by now, and printing a large run takes long.
  signal?.addEventListener('abort', () => process.exit(signal.reason.status));
  const { failure, folder, text } = outcome;
  const { notesOn, printOutcome } = await import('./print.js');
  if (failure === undefined || failure.error instanceof Interrupted) await printOutcome(outcome, printing.json);
  if (failure !== undefined) throw withWayOn(failure.error, folder);
  if (printing.json || text !== undefined) notesOn(outcome).forEach(onNotice);
  if (outcome.kind === 'run' && !printing.quiet && command.name !== 'report') {
    (await import('../report/luck-hint.js')).luckHint(outcome.study, seconds).forEach(onNotice);
  }
  if (outcome.kind === 'replay' && outcome.results.fault) throw new FaultError(outcome.results.fault);
  return outcome.kind !== 'run' && 'sound' in outcome.results && !outcome.results.sound ? 1 : 0;
}
