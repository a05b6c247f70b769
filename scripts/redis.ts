// A redis-server of our own, on a free loopback port and with nothing on disk, for tests and the benchmark.
import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';

export function hasRedis(): boolean {
  return spawnSync('redis-server', ['--version']).status === 0;
}

export async function endProcess(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  if (child.exitCode === null && child.signalCode === null && child.kill(signal)) await once(child, 'exit');
}

/** Resolves once a process has printed this, and rejects with what it printed if it ends first. */
export function untilPrinted(child: ChildProcess, text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    let printed = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream?.on('data', (chunk) => {
        printed += chunk;
        if (printed.includes(text)) resolve();
      });
    }
    child.on('error', reject).on('close', () => reject(new Error(`${child.spawnfile} ended early:\n${printed}`)));
  });
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

export class RedisServer {
  child: ChildProcess | undefined;
  port = 0;

  constructor(private readonly flags: readonly string[] = []) {}

  get url(): string {
    return `redis://127.0.0.1:${this.port}`;
  }

  /** After a `stop`, it comes back empty on the same port. */
  async start(): Promise<this> {
    this.port ||= await freePort();
    const flags = ['--bind', '127.0.0.1', '--port', `${this.port}`, '--save', '', '--dbfilename', `none-${this.port}`];
    this.child = spawn('redis-server', [...flags, ...this.flags], { cwd: tmpdir() });
    await untilPrinted(this.child, 'Ready to accept connections');
    return this;
  }

  async stop(): Promise<void> {
    if (this.child !== undefined) await endProcess(this.child, 'SIGKILL');
  }
}
