// What a server must be and allow. Finding out later would be a run that waits for ever.
import type { Redis } from 'ioredis';
import { listed, printable } from '../../base/text.js';
import { replyCode } from './address.js';

/** What we and BullMQ's scripts call, with enough arguments. `K` stands for one of our keys. */
export const COMMANDS = [
  ...'TIME,EVAL 0 0,EVALSHA 0 0,BZPOPMIN K 0,XREAD STREAMS K 0'.split(','),
  ...'RENAME K K,RPOPLPUSH K K'.split(','),
  ...'DEL EXISTS GET HGETALL INCR LLEN PERSIST PTTL RPOP SCARD SMEMBERS ZCARD ZPOPMIN'.split(' ').map(withArguments(0)),
  ...'HDEL HEXISTS HGET HMGET LINDEX LPUSH PEXPIRE RPUSH SADD SET SREM ZREM ZSCORE'.split(' ').map(withArguments(1)),
  ...'HINCRBY HMSET HSET LRANGE LREM LTRIM XTRIM ZADD ZRANGE ZRANGEBYSCORE'.split(' ').map(withArguments(2)),
  ...'ZREMRANGEBYRANK ZREMRANGEBYSCORE ZREVRANGE ZREVRANGEBYSCORE'.split(' ').map(withArguments(2)),
  'XADD K 0 0 0',
];

function withArguments(count: number): (name: string) => string {
  return (name) => `${name} K${' 0'.repeat(count)}`;
}

/** ERR is for a command that the server has had renamed or removed. */
export const isDenial = (error: unknown): boolean => ['NOPERM', 'ERR'].includes(replyCode(error) ?? '');

/** A server checks each command as it joins a transaction, so one that is then discarded tries all and runs none. */
async function deniedCommands(redis: Redis, key: string): Promise<string[]> {
  await redis.call('MULTI');
  const denied = await Promise.all(
    COMMANDS.map((command) => {
      const [name, ...words] = command.split(' ');
      return redis.call(name, ...words.map((word) => (word === 'K' ? key : word))).then(
        () => [],
        (error: unknown) => (isDenial(error) ? [name] : Promise.reject(error)),
      );
    }),
  );
  await redis.call('DISCARD');
  return denied.flat();
}

/** Rejects with what is wrong with a server, if anything is. Gives its version, if that is older than BullMQ advises. */
export async function checkServer(redis: Redis, prefix: string): Promise<string | undefined> {
  const info = new Map((await redis.info()).split('\r\n').map((line) => line.split(':', 2) as [string, string]));
  const version = printable(info.get('redis_version') ?? '');
  const isBefore = (least: string): boolean =>
    version !== '' && version.localeCompare(least, 'en', { numeric: true }) < 0;
  if (isBefore('5')) throw new Error(`it is Redis ${version}, and ludolab needs 5.0 or later`);
  if (info.get('cluster_enabled') === '1') throw new Error('it is a cluster, and ludolab needs a single server');
  if (info.get('role') === 'slave') throw new Error('it is a replica. Give the address of its primary');
  const policy = info.get('maxmemory_policy') ?? 'noeviction';
  if (policy !== 'noeviction' && info.get('maxmemory') !== '0') {
    throw new Error(`it evicts keys (maxmemory-policy ${policy}). Set that to noeviction`);
  }
  const denied = await deniedCommands(redis, `${prefix}:check`);
  if (denied.length === 0) return isBefore('6.2') ? version : undefined;
  const names = denied.length > 8 ? [...denied.slice(0, 6), `${denied.length - 6} more`] : denied;
  throw new Error(`it denies this user ${listed(names, 'and')}. Allow that, on the keys ${prefix}:*`);
}
