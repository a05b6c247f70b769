import { forecast, namedCode } from '../api/dry-run.js';
import type { Prepared } from '../api/run.js';
import { codeLines, forecastLines } from '../report/terminal/forecast.js';
import { interruptible, print, printJson } from './console.js';

export async function dryRun(prepared: Prepared, json: boolean): Promise<void> {
  const code = namedCode(prepared);
  if (!json || code.length > 0) {
    // The list must be out before any of it runs, also through a pipe and with --quiet.
    const stream = json ? process.stderr : process.stdout;
    await new Promise((resolve) => stream.write(`${codeLines(code).join('\n')}\n\n`, resolve));
  }
  const found = await forecast(prepared, interruptible());
  if (json) printJson(found);
  else print(forecastLines(found));
}
