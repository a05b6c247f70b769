import { isIP } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../../base/errors.js';
import { type Address, replyCode, serverProblem } from './address.js';
import { Connections } from './connections.js';
import { checkServer } from './requirements.js';
import { ignore, within } from './timeout.js';

/** Every key starts with this. */
export const PREFIX = 'ludolab';

/** A server that is silent for this many milliseconds is said to be out of reach. */
const SILENCE = 4000;

/** A Redis or Valkey server. Once it has been reached, its connections come back by themselves, however long it takes. */
export class Server {
  readonly redis: Connections;
  /** Whether it is older than Redis 6.2. */
  isOld = false;
  private closed = false;
  private trouble: string | undefined;

  constructor(
    readonly address: Address,
    private readonly notice: (text: string) => void,
  ) {
    const { host, port, db, username, password, secure } = address;
    this.redis = new Connections({
      host,
      port,
      db,
      username,
      password,
      ...(secure && { tls: isIP(host) ? {} : { servername: host } }),
      lazyConnect: true,
      maxRetriesPerRequest: null,
      retryStrategy: (attempt) => Math.min(100 * attempt, 1000),
      reconnectOnError: (error) => this.followFailover(error),
      disconnectTimeout: 100,
    }).on('error', ignore);
  }

  /** After a failover the address leads to the new primary, but open connections still lead to the old one. */
  private followFailover(error: Error): 2 | false {
    if (replyCode(error) !== 'READONLY') return false;
    this.redis.reconnectCopies();
    // For ioredis: reconnect, and send the command again.
    return 2;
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
      const checked = this.redis
        .connect()
        .then(() => checkServer(this.redis, PREFIX))
        .then((old) => {
          this.isOld = old !== undefined;
          if (this.isOld) this.notice(`Warning: the server is Redis ${old}. BullMQ advises 6.2 or later.`);
        });
      return await within(SILENCE, Promise.race([failed, checked.then(first)]), signal);
    } catch (error) {
      this.close();
      signal?.throwIfAborted();
      throw new InputError(`Cannot use the queue at ${this.address.shown}: ${serverProblem(this.address, error)}.`);
    }
  }

  /** Does a task over and over until the signal, and says when the server stops answering it and starts again. */
  async repeat(milliseconds: number, task: () => Promise<void>, signal: AbortSignal): Promise<void> {
    const lost = (): void => this.report('the connection was lost');
    this.redis.on('close', lost);
    while (!signal.aborted && !this.closed) {
      const silence = setTimeout(() => this.trouble ?? this.report('it does not answer'), SILENCE).unref();
      await task().then(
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
    this.redis.disconnectAll();
  }
}
