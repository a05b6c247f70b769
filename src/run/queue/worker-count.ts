import { counted } from '../../base/text.js';
import { sumOf } from '../../stats/sample.js';

/** Keeps what a run has on the server, and in memory, bounded however many workers come. */
const MOST_BATCHES = 2048;
const LEAST_BATCHES = 8;

/** Workers need a moment to find a new run, in milliseconds. */
const GRACE = 2500;

/** BullMQ puts a worker's name on its connection, so telling its threads this way takes no key. */
export function workerName(threads: number): string {
  return `threads-${threads}`;
}

/** The workers that serve a run. */
export class WorkerCount {
  window = LEAST_BATCHES;
  private lastSeen = performance.now();
  private said = '';

  constructor(
    private readonly server: string,
    private readonly notice: (text: string) => void,
  ) {}

  /** Takes the names of the connections to the run's queue, and how many batches are being played. */
  update(connections: readonly string[], playing = 0): void {
    const workers = connections.flatMap((name) => /:w:threads-(\d{1,6})$/.exec(name)?.[1] ?? []);
    const threads = sumOf(workers, Number);
    this.window = Math.min(MOST_BATCHES, Math.max(LEAST_BATCHES, 3 * threads + workers.length || 2 * playing));
    if (workers.length > 0) {
      this.lastSeen = performance.now();
      this.say(`Playing on ${counted(workers.length, 'worker')} with ${counted(threads, 'thread')}.`);
    } else if (playing > 0) {
      this.expect();
    } else if (performance.now() - this.lastSeen > GRACE) {
      this.say(`There are no workers at ${this.server}. Waiting for one: start it with ludolab worker --queue URL`);
    }
  }

  /** After a sign of life, or after the server was away, workers get their moment again. */
  expect(): void {
    this.lastSeen = performance.now();
  }

  private say(text: string): void {
    if (text !== this.said) this.notice(text);
    this.said = text;
  }
}
