import type { CliCommand } from '../command.js';
import { advantage } from './advantage.js';
import { analyze } from './analyze.js';
import { check } from './check.js';
import { compare } from './compare.js';
import { list } from './list.js';
import { replay } from './replay.js';
import { report } from './report.js';
import { resume } from './resume.js';
import { review } from './review.js';
import { run } from './run.js';
import { solve } from './solve.js';
import { tournament } from './tournament.js';
import { train } from './train.js';
import { tune } from './tune.js';
import { worker } from './worker.js';

/** In the order of the help. */
export const CLI_COMMANDS: readonly CliCommand[] = [
  compare,
  advantage,
  tournament,
  run,
  resume,
  report,
  replay,
  review,
  analyze,
  solve,
  train,
  check,
  tune,
  list,
  worker,
];
