import { join } from 'node:path';
import { InputError, run } from 'ludolab';
import { expect } from 'vitest';
import { sandbox } from '../support/cli.js';

/** Plays a file of this content in the calling thread. */
export function play(content, options = {}, files = {}) {
  return run(join(sandbox({ 'e.yaml': content, ...files }), 'e.yaml'), { threads: 0, ...options });
}

/** The message that refuses a file, without its folder. Nothing may have been played. */
export async function refusal(content, options = {}, files = {}) {
  const progress = [];
  const error = await play(content, { ...options, onProgress: (it) => progress.push(it) }, files).catch((it) => it);
  expect(error).toBeInstanceOf(InputError);
  expect(progress).toEqual([]);
  expect(error.message.split('\n').length).toBeLessThanOrEqual(2);
  return error.message.replace(/^.*?e\.yaml:/, 'e.yaml:');
}

export const columns = (rows, ...names) => rows.map((row) => names.map((name) => row[name]));

export const DUEL = 'command: compare\nstrategies: [safe-stack, random]\ngames: 8\nseed: s\n';

/** A strategy file whose parameter picks its move. */
export const PICKER = `export default {
  name: 'picker',
  params: { pickLast: false, bias: 0 },
  create: ({ params }) => (turn) => (params.pickLast ? turn.count - 1 : 0),
};`;
