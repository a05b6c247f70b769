import type { GameDefinition } from './file/define.js';

/** The files in games/. They are written as a user's would be, and the build compiles them and writes this module. */
export const BUNDLED: readonly GameDefinition[];
