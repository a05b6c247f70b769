/** What the bridge has to say of a question. */
export const enum Reply {
  None,
  Answer,
  /** The program has failed, in a way that a repeat would show again. */
  Failed,
  /** The program has failed, in a way that depends on timing or on the machine. */
  Unruly,
}

/** The longest answer that is read. */
export const MOST_ANSWER = 4096;

/** Waking a thread takes longer than a quick program does to answer, so it stays awake this long. */
const SPIN_MILLISECONDS = 0.25;

/** Shared memory through which the bridge's thread answers a playing thread that is blocked. */
export class Mailbox {
  private readonly header: Int32Array;
  private readonly text: Buffer;

  constructor(readonly memory = new SharedArrayBuffer(8 + MOST_ANSWER)) {
    this.header = new Int32Array(memory, 0, 2);
    this.text = Buffer.from(memory, 8);
  }

  post(reply: Reply, text: string): void {
    this.header[1] = this.text.write(text);
    Atomics.store(this.header, 0, reply);
    Atomics.notify(this.header, 0);
  }

  wait(): { reply: Reply; text: string } {
    const patience = performance.now() + SPIN_MILLISECONDS;
    while (Atomics.load(this.header, 0) === Reply.None && performance.now() < patience);
    while (Atomics.load(this.header, 0) === Reply.None) Atomics.wait(this.header, 0, Reply.None);
    const text = this.text.toString('utf8', 0, this.header[1]);
    return { reply: Atomics.exchange(this.header, 0, Reply.None), text };
  }
}
