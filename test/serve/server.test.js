import { request } from 'node:http';
import { expect, test } from 'vitest';
import { inProcess, sandbox, start, until } from '../support/cli.js';

/** `fetch` would mend the path and refuse the header. */
function statusOf({ hostname, port }, path, { body, ...options } = {}) {
  return new Promise((resolve, reject) => {
    const method = body === undefined ? 'GET' : 'POST';
    request({ hostname, port, path, method, agent: false, ...options }, (response) =>
      resolve(response.resume().statusCode),
    )
      .on('error', reject)
      .end(body);
  });
}

test('the command prints its address, answers only there, and ends with Ctrl-C', async () => {
  const { child, seen, done } = start(sandbox(), 'play random --no-open');
  await until(() => seen.stdout.endsWith('\n'));
  expect(seen.stdout).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/\n$/);
  const address = new URL(seen.stdout);
  const own = address.pathname;
  const action = (body) => JSON.stringify({ version: 0, action: body });
  for (const [status, path, options] of [
    [200, own],
    [403, '/'],
    [403, '/view'],
    [403, `/${'0'.repeat(32)}/view`],
    [403, '/action', { body: action({ do: 'new' }) }],
    [403, own, { headers: { host: `elsewhere.test:${address.port}` } }],
    [404, `${own}server.js`],
    [404, `${own}../page.js`],
    [404, `${own}action`],
    [409, `${own}replay`],
    [400, `${own}action`, { body: '{' }],
    [400, `${own}action`, { body: action({ do: 'begin' }) }],
    [400, `${own}action`, { body: action({ do: 'move', move: -1 }) }],
    [413, `${own}action`, { body: ' '.repeat(2000) + action({ do: 'new' }) }],
    [413, `${own}action`, { body: action({ do: 'new' }), headers: { 'transfer-encoding': 'chunked' } }],
  ]) {
    expect([path, await statusOf(address, path, options)]).toEqual([path, status]);
  }
  expect(await (await fetch(`${address}view`)).json()).toMatchObject({ version: 0 });

  const second = await inProcess(sandbox(), `play random --no-open --port ${address.port}`);
  expect(second).toMatchObject({ status: 2, stderr: expect.stringContaining(`port ${address.port}: it is in use`) });

  child.kill('SIGINT');
  expect((await done).status).toBe(130);
});
