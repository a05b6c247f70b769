import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { lasting, ludolab, type Measured, ROOT, SCRATCH, timed } from './command.js';

export const TABLES = {
  ludo: { title: 'four-player Ludo', players: '4' },
  andarraya: { title: 'Andarraya', players: '2' },
};

export type GameName = keyof typeof TABLES;

type Timed = Pick<Measured, 'games' | 'seconds'>;

export const speedOf = ({ games, seconds }: Timed): number => games / seconds;

/** Measures commands, each once until it is told to forget, so that what is compared was measured close in time. */
export class Yardsticks {
  private readonly inC = new Map<GameName, number>();
  private readonly runs = new Map<string, Measured>();
  /** How many games lasted long enough before. */
  private readonly sizes = new Map<string, number>();

  constructor(readonly seconds: number) {}

  forget(): void {
    this.inC.clear();
    this.runs.clear();
  }

  private lasting<Run extends Timed>(name: string, firstTry: number, play: (games: number) => Run): Run {
    const run = lasting(this.seconds, this.sizes.get(name) ?? firstTry, play);
    this.sizes.set(name, Math.ceil(1.2 * this.seconds * speedOf(run)));
    return run;
  }

  /** Games a second of playouts.c, which needs a C compiler. */
  baseline(game: GameName): number {
    const program = join(SCRATCH, 'playouts');
    const source = join(ROOT, 'scripts', 'bench', 'playouts.c');
    if (!existsSync(program)) timed(process.env.CC ?? 'cc', ['-O3', '-march=native', '-o', program, source]);
    const play = (games: number): Timed => ({ games, ...timed(program, [game, TABLES[game].players, `${games}`]) });
    const speed = this.inC.get(game) ?? speedOf(this.lasting(game, 100_000, play));
    this.inC.set(game, speed);
    return speed;
  }

  /** A whole command, page included, on one thread unless it says otherwise. */
  command(args: readonly string[], firstTry = 100_000): Measured {
    const play = (games: number): Measured => ludolab([args[0], '--threads', '1', ...args.slice(1)], games);
    const run = this.runs.get(args.join()) ?? this.lasting(args.join(), firstTry, play);
    this.runs.set(args.join(), run);
    return run;
  }

  advantage(game: GameName, strategy: string, ...flags: string[]): Measured {
    return this.command(['advantage', strategy, '--game', game, ...flags]);
  }
}
