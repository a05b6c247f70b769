import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileProblem, InputError } from '../base/errors.js';
import { quoted } from '../base/text.js';
import { netOfRun } from '../plan/nets.js';
import type { JudgeOptions } from '../play/judge/judge.js';
import type { Matchup } from '../play/matchup.js';
import type { Transcript } from '../play/transcript.js';
import { replayPage } from '../report/html/replay/page.js';

/** Writes one game's page to `out`, or else into the run's folder, which it does not lock. Gives the page's path. */
export function writeReplayPage(
  { matchup, transcript }: { matchup: Matchup; transcript: Transcript },
  folder: string,
  { out, move, depth, net }: JudgeOptions & { out?: string; move?: number },
): string {
  const page = replayPage(matchup, transcript, { depth, net: net ?? netOfRun([matchup]) }, move);
  const path = out ?? join(folder, `replay-${transcript.matchup}-${transcript.number}.html`);
  try {
    writeFileSync(path, page);
  } catch (error) {
    throw new InputError(`Cannot write ${quoted(path)}: ${fileProblem(error)}.\nChoose another file with --out.`);
  }
  return path;
}
