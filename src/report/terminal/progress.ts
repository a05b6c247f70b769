import { grouped } from '../../base/text.js';
import type { Progress } from '../../plan/options.js';
import type { SolveProgress } from '../../results/solver/rows.js';
import { duration } from '../format.js';

const BAR = 20;
const PLAIN_EVERY = 10_000;

function describe({ games, total, gamesPerSecond, secondsLeft, matchup, matchups }: Progress): string {
  return [
    `${grouped(games)}${total === null ? '' : ` of ${grouped(total)}`} games`,
    ...(gamesPerSecond > 0
      ? [`${gamesPerSecond < 10 ? gamesPerSecond.toFixed(1) : grouped(gamesPerSecond)} games/s`]
      : []),
    ...(secondsLeft === null ? [] : [`${duration(Math.max(1, secondsLeft))} left`]),
    ...(matchups > 1 ? [`matchup ${matchup} of ${matchups}`] : []),
  ].join(', ');
}

function solverStatus({ positions, limit, sweeps, gap, goal }: SolveProgress): string {
  if (sweeps === 0) return `${grouped(positions)} positions found, of at most ${grouped(limit)}`;
  return `${grouped(positions)} positions, sweep ${sweeps}: bounds ${gap.toExponential(0)} apart (to ${goal})`;
}

/** Drops whole clauses from the end, since a line that wraps cannot be redrawn. */
function fitted(line: string, width: number): string {
  const comma = line.lastIndexOf(', ', width);
  return line.length <= width ? line : line.slice(0, comma > 0 ? comma : width);
}

/** Progress on standard error: a bar in a terminal, and an occasional plain line elsewhere. */
export class ProgressBar {
  private drawn = false;
  private nextLine = performance.now() + PLAIN_EVERY / 5;

  readonly show = (progress: Progress | SolveProgress): void => {
    if ('sweeps' in progress) this.write(solverStatus(progress));
    else this.showGames(progress);
  };

  private showGames(progress: Progress): void {
    const filled = progress.total === null ? undefined : Math.round((BAR * progress.games) / progress.total);
    this.write(describe(progress), filled === undefined ? '' : `${'█'.repeat(filled)}${'░'.repeat(BAR - filled)} `);
  }

  private write(status: string, bar = ''): void {
    const { stderr } = process;
    if (stderr.isTTY) {
      stderr.write(`\r${fitted(bar + status, (stderr.columns || 80) - 1)}\x1b[K`);
      this.drawn = true;
    } else if (performance.now() >= this.nextLine) {
      stderr.write(`${status}\n`);
      this.nextLine = performance.now() + PLAIN_EVERY;
    }
  }

  /** Prints a line that stays. */
  readonly notify = (notice: string): void => {
    this.clear();
    process.stderr.write(`${notice}\n`);
  };

  clear(): void {
    if (this.drawn) process.stderr.write('\r\x1b[K');
    this.drawn = false;
  }
}
