import { afterAll, vi } from 'vitest';
import { leftovers } from './leftovers.js';

// Test files share a process, so that each does not load the package again.
afterAll(async () => {
  vi.restoreAllMocks();
  while (leftovers.length > 0) await leftovers.pop()();
});
