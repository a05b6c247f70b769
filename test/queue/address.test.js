import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { advantage } from '#internal/index.js';
import { readAddress, serverProblem } from '#internal/run/queue/address.js';
import { inProcess, ludolab, sandbox, start } from '../support/cli.js';
import { startServer, stop, withRedis } from './support.js';

describe("a server's URL", () => {
  test('is shown without its user and password', () => {
    expect(readAddress('rediss://me:p%40ss@[::1]:7000/3')).toEqual({
      shown: 'rediss://[::1]:7000/3',
      host: '::1',
      port: 7000,
      db: 3,
      username: 'me',
      password: 'p@ss',
      secure: true,
    });
  });

  test.each([
    'hunter2',
    'http://:hunter2@host',
    'redis://:hunter2',
    'redis://:hunter2@',
    'redis://:hunter2@host:99999',
    'redis://:hunter2/x@host',
    'redis://me:12/hunter2@host',
    'redis://me:12#hunter2@host',
    'redis://host?password=hunter2',
    'redis://:hunter2%@host',
  ])('%s is refused without being repeated', (url) => {
    expect(() => readAddress(url)).toThrow(/^--queue is not a server's URL: (?![\s\S]*hunter)/);
  });

  test("keeps its password out of a server's errors", () => {
    const address = readAddress('redis://:hunter2@host');
    const problem = (message) => serverProblem(address, new Error(message));
    expect(problem("ERR unknown command 'AUTH', with args beginning with: 'hunt")).toBe("ERR unknown command 'AUTH'");
    expect(problem('ERR hunter2 \x1b[2J')).toBe('ERR *** \\x1b[2J');
  });

  test.each([
    ['worker', 'No server is named'],
    ['advantage --queue', 'No server is named'],
    ['worker --threads 0', 'at least 1 for a worker'],
    ['advantage random redis://:hunter2@host', 'goes after --queue'],
  ])('%s is bad input', async (command, message) => {
    vi.stubEnv('LUDOLAB_QUEUE', '');
    const { status, stderr } = await inProcess(sandbox(), command).finally(vi.unstubAllEnvs);
    expect(status).toBe(2);
    expect(stderr).toContain(message);
    expect(stderr).not.toContain('hunter');
  });
});

withRedis('a server', () => {
  test('that is down is refused before the folder is made', async ({ expect }) => {
    const cwd = sandbox();
    const server = await startServer();
    await server.stop();
    const { status, stderr } = await ludolab(cwd, `advantage --out run --queue ${server.url.replace('//', '//:pw@')}`);
    expect([status, stderr]).toEqual([2, `Cannot use the queue at ${server.url}: the connection was refused.\n`]);
    expect(existsSync(join(cwd, 'run'))).toBe(false);
  });

  test('is refused if it is silent, or the password or database is wrong', async ({ expect }) => {
    const server = await startServer('hunter2');
    const play = (user, path = '') =>
      advantage({ seed: 'a', queue: `${server.url.replace('//', `//${user}`)}${path}` });
    await expect(play('')).rejects.toThrow('it needs a password');
    await expect(play(':hunter3@')).rejects.toThrow(`${server.url}: it refused the user or the password.`);
    await expect(play(':hunter2@', '/99')).rejects.toThrow('DB index is out of range');
    server.child.kill('SIGSTOP');
    await expect(play(':hunter2@')).rejects.toThrow('no answer came');
  });

  test('from the environment is used only when asked for, and its password is kept nowhere', async ({ expect }) => {
    const cwd = sandbox();
    const server = await startServer('hunter2/@');
    const env = { LUDOLAB_QUEUE: `${server.url.replace('//', '//:hunter2%2F%40@')}/2` };
    const command = 'advantage --games 50 --seed env --no-report --threads 0';
    expect((await ludolab(cwd, command, env)).status).toBe(0);
    const worker = start(cwd, 'worker --threads 1', env);
    const run = await ludolab(cwd, `${command} --queue --out run`, env);
    const { stderr } = await stop(worker);
    expect(run.status).toBe(0);
    expect(stderr).toContain('Playing for run-');
    const files = readdirSync(join(cwd, 'run')).map((name) => readFileSync(join(cwd, 'run', name), 'utf8'));
    expect([run.stdout, run.stderr, stderr, ...files].join()).not.toContain('hunter');
  });
});
