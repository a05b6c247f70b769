import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { listed, quoted } from '../../base/text.js';
import { StrategyError } from '../../play/fault.js';
import type { BridgeData, News, Order } from './bridge.js';
import { type Pipes, readFrom, writeTo } from './pipes.js';

/** The most bytes of an answer that are read. */
const MOST_ANSWER = 4096;

/** Waking a thread takes longer than a quick program does to answer, so it stays awake this long. */
const AWAKE_MILLISECONDS = 0.3;

/** How long a program that has answered wrongly is heard out, if it does not end with its input. */
const HEARING_MILLISECONDS = 200;

const NEW_LINE = 10;

function unasked(text: string): StrategyError {
  return new StrategyError(`printed ${quoted(text)} unasked; other output belongs on standard error`, true);
}

/** A playing thread's side of the talk with one program, which starts at its first question. */
export class Conversation {
  private readonly bridge: Worker;
  private readonly port: MessagePort;
  private readonly bell = new Int32Array(new SharedArrayBuffer(4));
  private line: Pipes | 'relayed' | undefined;
  private game = '';
  private ending: StrategyError | undefined;
  private readonly printed = Buffer.alloc(MOST_ANSWER);
  private length = 0;

  constructor(command: string, folder: string, children: Int32Array) {
    const { port1, port2: port } = new MessageChannel();
    const workerData: BridgeData = { command, folder, port, bell: this.bell, children };
    this.port = port1;
    this.bridge = new Worker(new URL('./bridge.js', import.meta.url), {
      workerData,
      transferList: [port],
      execArgv: [],
    });
    this.bridge.unref();
  }

  /** Blocks until the program names one of the `moves`, and gives its index. Throws `StrategyError` for anything else. */
  ask(game: string, question: string, moves: readonly string[]): number {
    const inherited = this.line !== undefined && game !== this.game;
    this.game = game;
    try {
      const answer = this.answerTo(question);
      const move = moves.indexOf(answer);
      if (move < 0) throw this.wrongAnswer(answer, moves);
      this.refuseUnasked();
      return move;
    } catch (error) {
      this.order('end');
      this.line = undefined;
      // It may have died of the game before, which is whichever this thread happened to play. A fresh one will tell.
      if (inherited && error === this.ending && !this.ending?.stops) return this.ask(game, question, moves);
      throw error;
    }
  }

  private answerTo(question: string): string {
    const line = this.line ?? this.start();
    this.listen();
    this.refuseUnasked();
    if (line === 'relayed') this.order({ question });
    let unsent = Buffer.from(question);
    for (const began = performance.now(); ; ) {
      const rung = Atomics.load(this.bell, 0);
      if (line !== 'relayed' && unsent.length > 0) unsent = unsent.subarray(writeTo(line, unsent));
      this.listen();
      const answer = this.takeLine();
      if (answer !== undefined) return answer;
      if (this.length === MOST_ANSWER) throw new StrategyError('printed without ending its line');
      if (this.ending !== undefined) throw this.ending;
      // Nothing rings for a named pipe, so it is looked at again after a twentieth of the wait so far.
      const waited = performance.now() - began;
      if (waited > AWAKE_MILLISECONDS) Atomics.wait(this.bell, 0, rung, waited / 20);
    }
  }

  /** A line that a legal move follows was no answer but stray output, and which question meets that is a race. */
  private wrongAnswer(answer: string, moves: readonly string[]): StrategyError {
    this.order('end input');
    for (let waited = 0; waited < HEARING_MILLISECONDS; waited++) {
      this.listen();
      for (let line = this.takeLine(); line !== undefined; line = this.takeLine()) {
        if (moves.includes(line)) return unasked(answer);
      }
      if (this.ending !== undefined) break;
      Atomics.wait(this.bell, 0, Atomics.load(this.bell, 0), 1);
    }
    return new StrategyError(`answered ${quoted(answer)}, not ${listed(moves)}`);
  }

  async close(): Promise<void> {
    await this.bridge.terminate();
  }

  private order(order: Order): void {
    this.port.postMessage(order);
  }

  private nextNews(): News | undefined {
    return receiveMessageOnPort(this.port)?.message;
  }

  private start(): Pipes | 'relayed' {
    this.ending = undefined;
    this.length = 0;
    this.order('start');
    while (this.line === undefined) {
      const rung = Atomics.load(this.bell, 0);
      const news = this.nextNews();
      // Any other news is of the program before.
      if (news === undefined) Atomics.wait(this.bell, 0, rung);
      else if ('started' in news) this.line = news.started;
    }
    return this.line;
  }

  /** The news comes first, so that all that a program printed before its end is heard with it. */
  private listen(): void {
    for (let news = this.nextNews(); news !== undefined; news = this.nextNews()) {
      if ('ended' in news) this.ending ??= new StrategyError(news.ended, news.unruly);
      if ('printed' in news) this.length += Buffer.from(news.printed).copy(this.printed, this.length);
    }
    if (typeof this.line === 'object') this.length += readFrom(this.line, this.printed.subarray(this.length));
  }

  private takeLine(): string | undefined {
    const end = this.printed.subarray(0, this.length).indexOf(NEW_LINE);
    if (end < 0) return undefined;
    const line = this.printed.toString('utf8', 0, end).trim();
    this.length = this.printed.copy(this.printed, 0, end + 1, this.length);
    return line;
  }

  private refuseUnasked(): void {
    if (this.length > 0) throw unasked(this.takeLine() ?? this.printed.toString('utf8', 0, this.length));
  }
}
