import { readOptions } from '../plan/read-options.js';
import { catalogue } from '../report/terminal/catalogue.js';
import type { Outcome } from './outcome.js';

export async function list(given: unknown): Promise<Outcome> {
  return { kind: 'list', results: await catalogue(readOptions('list', given).game) };
}
