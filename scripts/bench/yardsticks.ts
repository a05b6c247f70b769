import { join } from 'node:path';
import { lasting, ludolab, type Measured, ROOT, SCRATCH, timed } from './command.js';

export const TABLES = {
  ludo: { title: 'four-player Ludo', players: '4' },
  andarraya: { title: 'Andarraya', players: '2' },
};

export type GameName = keyof typeof TABLES;

export const speedOf = ({ games, seconds }: Pick<Measured, 'games' | 'seconds'>): number => games / seconds;

/** What other figures are set against. Each is measured once a run. */
export class Yardsticks {
  private readonly inC = new Map<GameName, number>();
  private readonly runs = new Map<string, Measured>();

  constructor(readonly seconds: number) {}

  /** Games a second of playouts.c, which needs a C compiler. */
  baseline(game: GameName): number {
    const program = join(SCRATCH, 'playouts');
    const source = join(ROOT, 'scripts', 'bench', 'playouts.c');
    if (this.inC.size === 0) timed(process.env.CC ?? 'cc', ['-O3', '-march=native', '-o', program, source]);
    const play = (games: number) => ({ games, ...timed(program, [game, TABLES[game].players, `${games}`]) });
    const speed = this.inC.get(game) ?? speedOf(lasting(this.seconds, 100_000, play));
    this.inC.set(game, speed);
    return speed;
  }

  /** A whole command, page included, on one thread unless it says otherwise. */
  command(args: readonly string[], firstTry = 100_000): Measured {
    const play = (games: number): Measured => ludolab([args[0], '--threads', '1', ...args.slice(1)], games);
    const run = this.runs.get(args.join()) ?? lasting(this.seconds, firstTry, play);
    this.runs.set(args.join(), run);
    return run;
  }

  advantage(game: GameName, strategy: string, ...flags: string[]): Measured {
    return this.command(['advantage', strategy, '--game', game, ...flags]);
  }
}
