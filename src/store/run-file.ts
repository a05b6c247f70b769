// run.json has a line for each matchup's totals, since a large one is longer than a string can be.
import { closeSync, openSync, readSync } from 'node:fs';
import { isTuning, type RunState, type TuningRun } from '../run/state.js';
import { tallyJson } from '../run/stored/packed.js';

export const RUN_FILE = 'run.json';

/** The latest state, while another program holds run.json. */
export const NEWER_RUN_FILE = 'run.newer.json';

const OPENING = ',"totals":[';
const CLOSING = ']}';

export function* runFileText(state: RunState | TuningRun): Generator<string> {
  if (isTuning(state)) return yield `${JSON.stringify(state)}\n`;
  const { totals, ...head } = state;
  yield `${JSON.stringify(head).slice(0, -1)}${OPENING}\n`;
  for (const [index, { tally, ...rest }] of totals.entries()) {
    yield `{"tally":${tallyJson(tally)},${JSON.stringify(rest).slice(1)}${index < totals.length - 1 ? ',' : ''}\n`;
  }
  yield `${CLOSING}\n`;
}

function* linesOf(path: string): Generator<string> {
  const handle = openSync(path, 'r');
  try {
    const decoder = new TextDecoder();
    const buffer = Buffer.alloc(1 << 16);
    let line = '';
    for (let size = readSync(handle, buffer); size > 0; size = readSync(handle, buffer)) {
      const [first, ...others] = decoder.decode(buffer.subarray(0, size), { stream: true }).split('\n');
      line += first;
      for (const next of others) {
        yield line.trimEnd();
        line = next;
      }
    }
    yield line.trimEnd();
  } finally {
    closeSync(handle);
  }
}

/** Gives a run without its totals, and then each matchup's. JSON that is laid out otherwise is parsed whole. */
export function* runFileParts(path: string): Generator<unknown> {
  const lines = linesOf(path);
  try {
    const first: string = lines.next().value;
    if (!first.endsWith(OPENING)) {
      const json = JSON.parse([first, ...lines].join('\n'));
      const totals = Array.isArray(json?.totals) ? json.totals.splice(0) : [];
      yield json;
      yield* totals;
      return;
    }
    yield JSON.parse(first + CLOSING);
    for (const line of lines) {
      if (line === CLOSING) return;
      yield JSON.parse(line.replace(/,$/, ''));
    }
    throw new SyntaxError('It ends early.');
  } finally {
    lines.return(undefined);
  }
}
