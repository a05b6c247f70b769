// What the commands that play or report a run have in common.

import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { StoppedByFault } from '../api/play.js';
import type { StoredOutcome } from '../api/stored.js';
import { InputError, RunError } from '../base/errors.js';
import { commandLine, pathWord } from '../base/shell.js';
import { printable } from '../base/text.js';
import type { Machine } from '../plan/read-options.js';
import { roundingNote, warningsOf } from '../report/findings.js';
import { luckHint } from '../report/luck-hint.js';
import { ProgressBar } from '../report/terminal/progress.js';
import { studyLines } from '../report/terminal/study.js';
import { tuningLines } from '../report/terminal/tuning.js';
import { resultsAs } from '../results/study.js';
import { FolderLost } from '../store/folder.js';
import type { Invocation } from './command.js';
import { Interrupted, interruptible, notify, print, printJson, printJsonTables } from './console.js';

type Printing = Pick<Invocation, 'json' | 'quiet'>;

export function newFolderName(command: string): string {
  const now = new Date(Date.now() - 60_000 * new Date().getTimezoneOffset());
  const time = now.toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');
  return join('results', 'runs', `${time}-${command}-${randomBytes(2).toString('hex')}`);
}

async function show(outcome: StoredOutcome, { json, quiet }: Printing): Promise<void> {
  const { folder, failure } = outcome;
  if ('tuning' in outcome) {
    if (json) printJson(outcome.tuning);
    else print(tuningLines(outcome.tuning, outcome.plan.variants[0], folder));
    return;
  }
  const { study, engines, text } = outcome;
  if (json) await printJsonTables({ ...resultsAs(study, (rows) => rows), ...(text !== undefined && { text }) });
  else print(text === undefined ? studyLines(study, folder, engines) : [text]);
  if ((json || text !== undefined) && !quiet && failure === undefined) {
    const notes = study.experiments
      .flat()
      .flatMap((section) => [...roundingNote(section.variant), ...warningsOf(section)]);
    for (const note of [...new Set(notes), `Files: ${folder}`]) notify(printable(note));
  }
}

export async function present(outcome: StoredOutcome, printing: Printing): Promise<void> {
  const { folder, failure } = outcome;
  if (failure === undefined || failure.error instanceof Interrupted) await show(outcome, printing);
  if (failure === undefined) return;
  const { error } = failure;
  if (
    folder !== undefined &&
    !(error instanceof FolderLost) &&
    (error instanceof Interrupted || error instanceof RunError || error instanceof InputError)
  ) {
    const when =
      error instanceof StoppedByFault ? 'Mend it and start again, or if it was only slow or killed' : 'To go on';
    error.message += `\nWhat was finished is kept. ${when}: ${commandLine(['resume', pathWord(folder)])}`;
  }
  throw error;
}

/** Plays with a progress bar and Ctrl-C in hand, then prints the outcome. */
export async function playAndPresent(
  printing: Printing,
  play: (listeners: Partial<Machine>) => Promise<StoredOutcome>,
): Promise<void> {
  const bar = new ProgressBar();
  const onNotice = (notice: string): void => {
    bar.clear();
    notify(notice);
  };
  const listeners = printing.quiet ? {} : { onProgress: bar.show, onNotice };
  const signal = interruptible();
  const began = performance.now();
  const outcome = await play({ ...listeners, signal }).finally(() => bar.clear());
  // All is stored by now, and printing a large run takes long.
  signal.addEventListener('abort', () => process.exit(signal.reason.status));
  const seconds = (performance.now() - began) / 1000;
  await present(outcome, printing);
  if (!printing.quiet && 'study' in outcome) for (const hint of luckHint(outcome.study, seconds)) notify(hint);
}
