import { isIP } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { InputError } from '../../base/errors.js';
import { type Address, serverProblem } from './address.js';
import { ignore, within } from './timeout.js';

/** Every key starts with this. */
export const PREFIX = 'ludolab';

/** A server that is silent for this many milliseconds is said to be out of reach. */
const SILENCE = 4000;

/** A Redis or Valkey server. Once it has been reached, its connections come back by themselves, however long it takes. */
export class Server {
  readonly redis: Redis;
  private readonly copies = new Set<Redis>();
  private closed = false;
  private trouble: string | undefined;

  constructor(
    readonly address: Address,
    private readonly notice: (text: string) => void,
  ) {
    const { host, port, db, username, password, secure } = address;
    this.redis = new Redis({
      host,
      port,
      db,
      username,
      password,
      ...(secure && { tls: isIP(host) ? {} : { servername: host } }),
      lazyConnect: true,
      maxRetriesPerRequest: null,
      retryStrategy: (attempt) => Math.min(100 * attempt, 1000),
      disconnectTimeout: 100,
    }).on('error', ignore);
    // BullMQ copies the connection for its blocking reads, and cannot close a copy that has never been ready.
    const duplicate = this.redis.duplicate.bind(this.redis);
    this.redis.duplicate = ((options) => this.track(duplicate(options))) as Redis['duplicate'];
  }

  private track(copy: Redis): Redis {
    return copy
      .on('error', ignore)
      .on('connecting', () => this.copies.add(copy))
      .on('end', () => this.copies.delete(copy));
  }

  /** What BullMQ's classes take. Their check of the version would print to the console. */
  get options() {
    return { connection: this.redis, prefix: PREFIX, skipVersionCheck: true, skipMetasUpdate: true };
  }

  /** Connects and tries some first work, so that a server that will not do is refused before any play. */
  async open<Value>(first: () => Promise<Value>, signal?: AbortSignal): Promise<Value> {
    // The cause comes as an event; `connect` itself says only that the connection closed.
    const failed = new Promise<never>((_, reject) => this.redis.once('error', reject));
    try {
      return await within(SILENCE, Promise.race([failed, this.redis.connect().then(first)]), signal);
    } catch (error) {
      this.close();
      signal?.throwIfAborted();
      throw new InputError(`Cannot use the queue at ${this.address.shown}: ${serverProblem(this.address, error)}.`);
    }
  }

  /** Does a chore over and over until the signal, and says when the server stops answering it and starts again. */
  async repeat(milliseconds: number, chore: () => Promise<void>, signal: AbortSignal): Promise<void> {
    const lost = (): void => this.report('the connection was lost');
    this.redis.on('close', lost);
    while (!signal.aborted && !this.closed) {
      const silence = setTimeout(() => this.trouble ?? this.report('it does not answer'), SILENCE).unref();
      await chore().then(
        () => this.report(undefined),
        (error: unknown) => this.report(serverProblem(this.address, error)),
      );
      clearTimeout(silence);
      await sleep(milliseconds, undefined, { signal }).catch(ignore);
    }
    this.redis.off('close', lost);
  }

  private report(trouble: string | undefined): void {
    if (this.closed || trouble === this.trouble) return;
    this.trouble = trouble;
    const queue = `The queue at ${this.address.shown}`;
    this.notice(trouble === undefined ? `${queue} is back.` : `${queue} is out of reach: ${trouble}. Waiting for it.`);
  }

  close(): void {
    this.closed = true;
    for (const connection of [this.redis, ...this.copies]) connection.disconnect();
  }
}
