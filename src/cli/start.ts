// What the commands that start a run have in common.

import { forecast, namedCode } from '../api/dry-run.js';
import { startRun } from '../api/play.js';
import type { StoredOutcome } from '../api/stored.js';
import type { RawOptions } from '../plan/options.js';
import type { Command } from '../plan/plan.js';
import { commandRequest, type Request } from '../plan/request.js';
import { codeLines } from '../report/terminal/dry-run.js';
import type { Invocation } from './command.js';
import { interruptible } from './console.js';
import { printEstimate } from './dry-run.js';
import { newFolderName, playAndPresent } from './present.js';

async function dryRun(request: Request, json: boolean): Promise<void> {
  const code = namedCode(request);
  if (!json || code.length > 0) {
    // The list must be out before any of it runs, also through a pipe and with --quiet.
    const stream = json ? process.stderr : process.stdout;
    await new Promise((resolve) => stream.write(`${codeLines(code).join('\n')}\n\n`, resolve));
  }
  printEstimate(await forecast({ ...request, options: { ...request.options, signal: interruptible() } }), json);
}

function start(
  request: Request,
  invocation: Invocation,
  play: (request: Request) => Promise<StoredOutcome> = startRun,
): Promise<void> {
  const { options } = request;
  const printing = { json: invocation.json || options.json, quiet: invocation.quiet || options.quiet };
  if (options.dryRun) return dryRun(request, printing.json);
  return playAndPresent(printing, (listeners) => play({ ...request, options: { ...options, ...listeners } }));
}

export function startCommand(command: Command, invocation: Invocation, entrants: RawOptions): Promise<void> {
  return start(
    commandRequest(command, { out: newFolderName(command), ...invocation.options, ...entrants }),
    invocation,
  );
}

export async function startFile(invocation: Invocation): Promise<void> {
  const { fileRequest } = await import('../plan/file/request.js');
  return start(fileRequest(invocation.words[0], invocation.options, newFolderName('run')), invocation);
}

export async function startTune(invocation: Invocation): Promise<void> {
  const [{ tuningRequest }, { startTuning }] = await Promise.all([
    import('../plan/tuning.js'),
    import('../api/tune.js'),
  ]);
  const given = { out: newFolderName('tune'), ...invocation.options, strategy: invocation.words[0] };
  return start(tuningRequest(given), invocation, startTuning);
}
