import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { RunError } from '../../base/errors.js';
import { listed, quoted } from '../../base/text.js';
import { StrategyError } from '../../play/fault.js';
import { createHeartbeat, Heartbeat } from '../../play/heartbeat.js';
import type { Limits } from '../../play/matchup.js';
import { MOST_LINE, type Pipes, readFrom, sleepAfter, writeTo } from './pipes.js';
import { GRACE } from './process-list.js';
import type { ProgramEvent, ProgramRequest, StartRequest, SupervisorData } from './supervisor.js';

/** How long a program that has answered wrongly is still read, if it does not end with its input. */
const AFTER_WRONG_MILLISECONDS = 200;

/** A supervisor that takes longer to start a program has itself failed to start. */
const SUPERVISOR_SECONDS = 60;

const NEW_LINE = 10;

export interface Supervisor {
  readonly thread: Worker;
  readonly heartbeat: Int32Array;
}

export function startSupervisor(processes: Int32Array): Supervisor {
  const workerData: SupervisorData = { processes, heartbeat: createHeartbeat() };
  const thread = new Worker(new URL('./supervisor.js', import.meta.url), { workerData, execArgv: [] });
  thread.unref();
  return { thread, heartbeat: workerData.heartbeat };
}

/** A program has ended with a question open. */
export class ProgramEnded extends StrategyError {
  constructor(
    cause: string,
    stops: boolean,
    readonly lastError: string,
  ) {
    super(cause, stops);
  }
}

function unasked(text: string): StrategyError {
  return new StrategyError(`printed ${quoted(text)} unasked; other output belongs on standard error`, true);
}

/** A playing thread's lines to and from one process. Every call blocks. */
export class Connection {
  private readonly port: MessagePort;
  private readonly eventCount = new Int32Array(new SharedArrayBuffer(4));
  private pipes: Pipes | 'relayed' | undefined;
  private outputOpen = true;
  private ended: ProgramEnded | undefined;
  private readonly printed = Buffer.alloc(MOST_LINE);
  private length = 0;

  constructor(
    private readonly supervisor: Supervisor,
    command: string,
    folder: string,
    { onFault, memoryLimit }: Limits,
  ) {
    const { port1, port2: port } = new MessageChannel();
    this.port = port1;
    const isSilenced = onFault === 'disqualify';
    const request: StartRequest = { command, folder, port, eventCount: this.eventCount, memoryLimit, isSilenced };
    supervisor.thread.postMessage(request, [port]);
  }

  /** Sends a line, and gives the index of the answer among `answers`. Throws a `StrategyError` for anything else. */
  choose(question: string, answers: readonly string[], heartbeat: Int32Array): number {
    const answer = this.ask(question, heartbeat);
    const index = answers.indexOf(answer);
    if (index < 0) throw this.wrongAnswer(answer, answers);
    this.refuseUnasked();
    return index;
  }

  /** Sends a line, and gives the line that answers it. */
  ask(question: string, heartbeat: Int32Array): string {
    const pipes = this.pipes ?? this.awaitStart(heartbeat);
    this.receive();
    this.refuseUnasked();
    if (pipes === 'relayed') this.request({ write: question });
    let unsent = Buffer.from(question);
    for (const began = performance.now(); ; ) {
      const events = Atomics.load(this.eventCount, 0);
      if (pipes !== 'relayed' && unsent.length > 0) unsent = unsent.subarray(writeTo(pipes, unsent));
      this.receive();
      const answer = this.takeLine();
      if (answer !== undefined) return answer;
      if (this.length === MOST_LINE) throw new StrategyError('printed without ending its line');
      if (this.ended !== undefined) throw this.ended;
      const sleep = sleepAfter(performance.now() - began);
      if (sleep === 0) continue;
      heartbeat[Heartbeat.Blocked] = this.supervisor.heartbeat[Heartbeat.Blocked];
      Atomics.wait(this.eventCount, 0, events, sleep);
      heartbeat[Heartbeat.Blocked] = 0;
    }
  }

  /** Closes its input and waits while it saves its work, which its next process may want to read. */
  close(): void {
    this.request('close input');
    for (const until = performance.now() + 1000 * GRACE.done; !this.ended && performance.now() < until; ) {
      this.length = 0;
      this.receive();
      this.sleep();
    }
    this.kill();
  }

  kill(): void {
    this.request('kill');
  }

  /** A line that a right answer follows was no answer but stray output, and which question meets that is a race. */
  private wrongAnswer(answer: string, answers: readonly string[]): StrategyError {
    this.request('close input');
    for (let waited = 0; waited < AFTER_WRONG_MILLISECONDS; waited++) {
      this.receive();
      for (let line = this.takeLine(); line !== undefined; line = this.takeLine()) {
        if (answers.includes(line)) return unasked(answer);
      }
      if (this.ended !== undefined) break;
      this.sleep();
    }
    return new StrategyError(`answered ${quoted(answer)}, not ${listed(answers)}`);
  }

  /** The time until the process exists is ours, not the program's. */
  private awaitStart(heartbeat: Int32Array): Pipes | 'relayed' {
    heartbeat[Heartbeat.Blocked] = -1;
    for (let waited = 0; this.pipes === undefined; this.receive()) {
      if (this.supervisor.heartbeat[Heartbeat.Blocked] === 0 && ++waited > 1000 * SUPERVISOR_SECONDS) {
        throw new RunError('Could not start the thread that runs programs. The machine may be short of memory.');
      }
      this.sleep();
    }
    heartbeat[Heartbeat.Blocked] = 0;
    return this.pipes;
  }

  private sleep(): void {
    Atomics.wait(this.eventCount, 0, Atomics.load(this.eventCount, 0), 1);
  }

  private request(request: ProgramRequest): void {
    this.port.postMessage(request);
  }

  /** The events come first, so that all that a program printed before its end is read with it. */
  private receive(): void {
    for (let next = receiveMessageOnPort(this.port); next !== undefined; next = receiveMessageOnPort(this.port)) {
      const event: ProgramEvent = next.message;
      if ('failed' in event) throw event.failed;
      if ('started' in event) this.pipes = event.started;
      if ('ended' in event) this.ended ??= new ProgramEnded(event.ended, !event.repeatable, event.lastError);
      if ('printed' in event) this.length += Buffer.from(event.printed).copy(this.printed, this.length);
    }
    if (typeof this.pipes !== 'object' || !this.outputOpen) return;
    const bytes = readFrom(this.pipes, this.printed.subarray(this.length));
    this.length += bytes ?? 0;
    this.outputOpen = bytes !== null;
    if (!this.outputOpen) this.request('output closed');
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
