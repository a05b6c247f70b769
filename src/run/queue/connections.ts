import { Redis } from 'ioredis';
import { ignore } from './timeout.js';

/**
 * A connection that knows its copies. BullMQ makes one for each blocking read and does not hand it out, but all must
 * reconnect after a failover, and one that has never been ready would keep the process from ending.
 */
export class Connections extends Redis {
  private readonly copies = new Set<Redis>();

  override duplicate: Redis['duplicate'] = ((options) => {
    const copy: Redis = new Redis({ ...this.options, ...(options as object) })
      .on('error', ignore)
      .on('connecting', () => this.copies.add(copy))
      .on('end', () => this.copies.delete(copy));
    // BullMQ names a connection only to list it, but gives up if a server denies that.
    return Object.assign(copy, { client: (...words: string[]) => copy.call('CLIENT', ...words).catch(ignore) });
  }) as Redis['duplicate'];

  reconnectCopies(): void {
    for (const copy of this.copies) if (copy.status === 'ready') copy.disconnect(true);
  }

  disconnectAll(): void {
    for (const connection of [this, ...this.copies]) connection.disconnect();
  }
}
