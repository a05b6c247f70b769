import { createRequire } from 'node:module';
import type * as Matrices from 'ml-matrix';

const require = createRequire(import.meta.url);

/** Loaded when first needed, since it would add a tenth to the time of a small run that has no use for it. */
export const matrices = (): typeof Matrices => require('ml-matrix');
