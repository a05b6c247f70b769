import { checkKeys } from '../base/names.js';
import type { Pool, PoolOptions } from '../plan/options.js';
import { readOptions } from '../plan/read-options.js';
import { refuse } from '../plan/values.js';
import { SharedThreads } from '../run/threads/shared-pool.js';

/** Threads for many short calls to share: give it to each as `pool`, and `close` it after the last. */
export function createPool(options: PoolOptions = {}): Pool {
  const { threads, moveTimeout } = readOptions('compare', checkKeys(options, ['threads', 'moveTimeout']));
  if (threads === 0) refuse('threads', options.threads, 'at least 1 for a pool');
  return new SharedThreads(threads, moveTimeout);
}
