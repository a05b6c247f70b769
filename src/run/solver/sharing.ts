// `perfect` plays by a solution that one thread works out and all share.
import { loadedGame } from '../../games/file/load.js';
import type { Setup } from '../../games/game.js';
import type { Entrant } from '../../play/matchup.js';
import { isPerfect } from '../../play/solver/perfect.js';
import { openings } from '../../search/solver/graph.js';
import type { Solution } from '../../search/solver/solution.js';
import type { Inputs, Kind, Outputs } from '../threads/tasks.js';
import type { Runner } from '../threads/watched-threads.js';

/** What a task's input says of who plays what, if it plays at all. */
interface Playing {
  readonly setup?: Setup;
  readonly position?: string;
  readonly entrants?: readonly Entrant[];
}

const MOST_BYTES = 600e6;
const NOTICE_AFTER = 2000;

/** The solutions of this process, oldest first. A user's game is another object once its file has been run again. */
const solved = new Map<string, { solution: Solution; game: unknown }>();

function keep(id: string, solution: Solution, game: unknown): void {
  solved.set(id, { solution, game });
  for (const old of solved.keys()) {
    if ([...solved.values()].reduce((bytes, kept) => bytes + kept.solution.byteLength, 0) > MOST_BYTES)
      solved.delete(old);
  }
}

/** Sends a solution with every task in which `perfect` plays. */
export class SolutionSharing implements Runner {
  /** Solving takes much memory, so one game is solved at a time. */
  private solving: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly runner: Runner,
    private readonly onNotice?: (notice: string) => void,
  ) {}

  async run<K extends Kind>(kind: K, input: Inputs[K]): Promise<Outputs[K]> {
    const { setup, position, entrants } = ('matchup' in input ? input.matchup : input) as Playing;
    if (setup === undefined || !entrants?.some(isPerfect)) return this.runner.run(kind, input);
    const given = 'positions' in input ? input.positions : position === undefined ? undefined : [position];
    const solution = this.solving.then(() => this.solve(setup, given));
    // A failure is passed on to the tasks that wait, which would each meet it again.
    this.solving = solution;
    solution.catch(() => {
      this.solving = Promise.resolve();
    });
    return this.runner.run(kind, { ...input, solved: { setup, solution: await solution } });
  }

  private async solve(setup: Setup, given: readonly string[] | undefined): Promise<Solution> {
    const id = JSON.stringify([setup, given]);
    const known = solved.get(id);
    const game = setup.file && loadedGame(setup.file);
    if (known !== undefined && known.game === game) return known.solution;
    const notice = setTimeout(
      () => this.onNotice?.('Solving the game for perfect. The largest take minutes.'),
      NOTICE_AFTER,
    );
    try {
      const solution = await this.runner.run('solution', { setup, starts: given ?? openings(setup) });
      keep(id, solution, game);
      return solution;
    } finally {
      clearTimeout(notice);
    }
  }

  restart: Runner['restart'] = (reason) => this.runner.restart(reason);

  close(): Promise<void> {
    return this.runner.close();
  }
}
