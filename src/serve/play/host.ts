// Keeps the game that is being played, on a thread of its own, and outlives whatever goes wrong in it.
import { InputError, messageOf, RunError } from '../../base/errors.js';
import { GameError } from '../../games/file/calls.js';
import { forgetGames } from '../../games/file/load.js';
import { chooseJudge } from '../../plan/judge.js';
import type { Options } from '../../plan/read-options.js';
import { faultSentence } from '../../play/fault.js';
import { Heartbeat } from '../../play/heartbeat.js';
import type { Matchup } from '../../play/matchup.js';
import { Local } from '../../run/local.js';
import { Stall } from '../../run/threads/watched-threads.js';
import { matchupFor } from './seating.js';
import type { Order, Reply } from './thread.js';
import type { Action, View } from './view.js';

/** A game in which no person gets a turn must still show itself now and then. */
const MOST_RUSHED = 200;

interface Game {
  readonly local: Local;
  readonly matchup: Matchup;
  readonly number: number;
  reply: Reply;
  /** What cut it short. */
  fault?: string;
}

function ask({ local, matchup }: Pick<Game, 'local' | 'matchup'>, order: Order): Promise<Reply> {
  const input = { module: new URL('./thread.js', import.meta.url).href, matchup, order };
  return local.run('served', input) as Promise<Reply>;
}

function troubleOf(error: unknown): string {
  if (error instanceof InputError || error instanceof RunError || error instanceof Stall) return error.message;
  return `ludolab has a bug; please report this.\n${error instanceof Error ? error.stack : messageOf(error)}`;
}

/** A thread that was ended cannot say where it was, but each task is one step from the last reply. */
function faultIn({ matchup, reply: { position, dice } }: Game, error: unknown): string {
  if (error instanceof GameError && !error.message.includes('\nPosition: ')) {
    return `${error.message}\nThat was in the step after this position: ${position}`;
  }
  if (!(error instanceof Stall)) return troubleOf(error);
  // Seats are fixed, so the seat that was choosing is the entrant.
  const { label, source } = matchup.entrants[error.heartbeat[Heartbeat.Choice] & 3];
  const hint = source.kind === 'program' ? '; does it flush its output?' : '';
  return faultSentence({ strategy: label, cause: error.message + hint, position, dice });
}

export class Host {
  private game!: Game;
  private version = 0;
  /** Why the last new game could not begin. */
  private refusal: string | undefined;
  private latest: Promise<unknown> = Promise.resolve();
  private readonly locals = new Set<Local>();

  constructor(private readonly options: Options) {}

  get view(): View {
    const { version, refusal } = this;
    const { reply, fault } = this.game;
    if (fault === undefined) return { ...reply.view, version, trouble: refusal };
    const parts = { ...reply.view.parts, status: 'The game was cut short', moves: '' };
    return {
      ...reply.view,
      parts,
      waitsFor: 'nothing',
      options: [],
      canUndo: false,
      version,
      trouble: refusal ?? fault,
    };
  }

  /** Reads every file afresh. If that fails, the game before stays as it is. */
  async begin(number: number): Promise<void> {
    const { options } = this;
    const local = new Local(1, options.moveTimeout, undefined, { onNotice: options.onNotice });
    this.locals.add(local);
    try {
      forgetGames();
      const matchup = await matchupFor(options, local);
      const reply = await ask({ local, matchup }, { do: 'begin', number, judge: chooseJudge(options, [matchup]) });
      this.game = { local, matchup, number, reply };
    } finally {
      await this.close(this.game?.local);
    }
  }

  /** Actions take turns. One that answers a view which is no longer the latest is dropped. */
  act(action: Action, version: number): Promise<View> {
    return this.inTurn(async () => {
      if (version !== this.version) return this.view;
      if (action.do === 'new' || action.do === 'again') {
        this.refusal = await this.begin(this.game.number + Number(action.do === 'new')).then(
          () => undefined,
          (error: unknown) => `No new game could begin. ${troubleOf(error)}`,
        );
      } else if (action.do !== 'rush') {
        await this.order(action as Order);
      } else {
        for (let step = 0; step < MOST_RUSHED && this.view.waitsFor === 'step'; step++)
          await this.order({ do: 'step' });
      }
      this.version++;
      return this.view;
    });
  }

  /** The replay page of a game that is over. */
  replay(): Promise<string | undefined> {
    return this.inTurn(async () => (this.game.fault ? undefined : (await ask(this.game, { do: 'replay' })).page));
  }

  /** Ends the threads and their programs, but for one that is `kept`. */
  async close(kept?: Local): Promise<void> {
    const ended = [...this.locals].filter((local) => local !== kept);
    await Promise.all(ended.map((local) => local.close().then(() => this.locals.delete(local))));
  }

  private inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.latest.then(work);
    this.latest = done.catch(() => undefined);
    return done;
  }

  private async order(order: Order): Promise<void> {
    const { game } = this;
    if (game.fault !== undefined) return;
    try {
      game.reply = await ask(game, order);
    } catch (error) {
      [game.fault, this.refusal] = [faultIn(game, error), undefined];
      await this.close();
    }
  }
}
