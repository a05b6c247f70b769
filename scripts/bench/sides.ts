// The things that a row compares.
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import type { Results } from 'ludolab';
import { endProcess } from '../redis.js';
import { ludolab, mainOf, outputOf, ROOT, SCRATCH, scratchFile } from './command.js';
import { afterRow, type Side } from './measure.js';
import { settings } from './settings.js';

/** How much work a run did. It must grow in step with the games. */
export type Work = (results: Results) => number;

const games: Work = ({ summary }) => summary[0].games;
export const casts: Work = (results) => games(results) * results.summary[0].mean_casts;
export const choices: Work = (results) => casts(results) * results.summary[0].share_choice;

export interface Way {
  /** Games, unless it says otherwise. */
  readonly work?: Work;
  /** Processor time, unless threads or programs work side by side. */
  readonly clock?: 'processor' | 'wall';
  /** Runs the build that `--against` names. */
  readonly old?: boolean;
}

export const buildOf = (old?: boolean): string =>
  old ? resolve(process.env.INIT_CWD ?? '', settings.against ?? '') : ROOT;

type Played = Record<'games' | 'wall' | 'processor', number>;

/** A command's words as an experiment file. */
function experimentOf([command, ...words]: readonly string[]): string {
  const [strategies, ...flags] = words.join('\n').split('\n--');
  const options = flags.map((flag) => flag.split('\n')).map(([key, value = 'true']) => [key, value]);
  return JSON.stringify({ command, strategies: strategies.split('\n'), seed: 'bench', ...Object.fromEntries(options) });
}

let files = 0;

/** Starts a run that lasts until the row ends, and gives the function that plays a round of it. */
async function endlessRun(build: string, words: readonly string[]): Promise<() => Promise<Played>> {
  const file = scratchFile(`${++files}.json`, experimentOf(words));
  const args = [join(ROOT, 'build', 'bench', 'endless-run.js'), build, file, `${settings.seconds}`];
  const child = spawn(process.execPath, args, { cwd: SCRATCH, stdio: ['ignore', 'pipe', 'inherit', 'pipe'] });
  afterRow(() => endProcess(child, 'SIGTERM'));
  const lines = createInterface(child.stdout as Readable)[Symbol.asyncIterator]();
  const report = async (): Promise<Played> => {
    const { done, value } = await lines.next();
    if (done) throw new Error(`${words.join(' ')} failed.`);
    return JSON.parse(value);
  };
  // The first round warms the compiler up.
  await report();
  return () => {
    (child.stdio[3] as Writable).write('\n');
    return report();
  };
}

/** Work a second of a command of one matchup, such as `advantage random --game ludo`, on one thread unless it says. */
export function speed(command: string | readonly string[], { work, clock = 'processor', old }: Way = {}): Side {
  const given = typeof command === 'string' ? command.split(' ') : command;
  const words = given.includes('--threads') || given.includes('--queue') ? given : [...given, '--threads', '1'];
  const build = buildOf(old);
  let playRound: (() => Promise<Played>) | undefined;
  let pace: Played | undefined;
  let sample: Results | undefined;
  return async () => {
    playRound ??= await endlessRun(build, words);
    if (settings.whole !== undefined) {
      pace ??= await playRound();
      const run = ludolab(words, Math.ceil((settings.whole * pace.games) / pace.wall), mainOf(build));
      return (work ?? games)(run.results) / run[clock];
    }
    const round = await playRound();
    if (work === undefined) return round.games / round[clock];
    sample ??= ludolab([...words, '--no-report'], round.games, mainOf(build)).results;
    return (round.games * work(sample)) / games(sample) / round[clock];
  };
}

/** Games a second of processor time of playouts.c, which needs a C compiler. */
export function inC(game: string, players: number): Side {
  const program = join(SCRATCH, 'playouts');
  const source = join(ROOT, 'scripts', 'bench', 'playouts.c');
  const play = (count: number): number =>
    JSON.parse(outputOf(program, [game, `${players}`, `${Math.ceil(count)}`])).games_per_second;
  let rate: number | undefined;
  return () => {
    if (!existsSync(program)) outputOf(process.env.CC ?? 'cc', ['-O3', '-march=native', '-o', program, source]);
    rate ??= play(5000);
    return play(rate * (settings.whole ?? settings.seconds));
  };
}
