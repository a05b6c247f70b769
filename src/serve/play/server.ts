// `ludolab play`: a server for one table, on loopback, whose every address begins with a token.
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import open from 'open';
import { z } from 'zod';
import { codeOf, fileProblem, InputError, messageOf } from '../../base/errors.js';
import { readOptions } from '../../plan/read-options.js';
import { Host } from './host.js';
import { playPage } from './page.js';
import type { Action } from './view.js';

const LOOPBACK = '127.0.0.1';
const MOST_BYTES = 1024;

const HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy':
    "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'",
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
};

const index = z.int().min(0);
const ACTION = z.discriminatedUnion('do', [
  z.object({ do: z.enum(['cast', 'step', 'rush', 'undo', 'hint', 'review', 'new', 'again']) }),
  z.object({ do: z.literal('move'), move: index }),
  z.object({ do: z.literal('set'), fall: index.nullable() }),
]);
const POSTED = z.object({ version: index, action: ACTION });

type Answer = readonly [status: number, type: string, body: string, headers?: Record<string, string>];

const refusal = (status: number, why: string): Answer => [status, 'text/plain', `${why}\n`];
const asJson = (value: unknown): Answer => [200, 'application/json', JSON.stringify(value)];

async function act(host: Host, request: IncomingMessage): Promise<Answer> {
  if (!(Number(request.headers['content-length']) <= MOST_BYTES)) {
    return refusal(413, `A request must state its length, of at most ${MOST_BYTES} bytes.`);
  }
  const { data } = POSTED.safeParse(await json(request).catch(() => undefined));
  if (data === undefined) return refusal(400, 'That is no action.');
  return asJson(await host.act(data.action as Action, data.version));
}

/** All that is served, by method and by what follows the token. */
function routesOf(host: Host): Map<string, (request: IncomingMessage) => Answer | Promise<Answer>> {
  const page = playPage();
  const scripts = ['table.js', 'pieces.js'].map((name) => {
    const text = readFileSync(new URL(`./browser/${name}`, import.meta.url), 'utf8');
    return [`GET ${name}`, (): Answer => [200, 'text/javascript', text]] as const;
  });
  const replay = async (): Promise<Answer> => {
    const saved = await host.replay();
    return saved === undefined
      ? refusal(409, 'The game is not over.')
      : [200, 'text/html', saved, { 'content-disposition': 'attachment' }];
  };
  return new Map<string, (request: IncomingMessage) => Answer | Promise<Answer>>([
    ['GET ', () => [200, 'text/html', page]],
    ...scripts,
    ['GET view', () => asJson(host.view)],
    ['POST action', (request) => act(host, request)],
    ['GET replay', replay],
  ]);
}

/** The host name keeps out a site that has pointed its own name at this machine. */
function isInvited({ url = '', headers }: IncomingMessage, { host, pathname }: URL): boolean {
  const [given, wanted] = [Buffer.from(url).subarray(0, pathname.length), Buffer.from(pathname)];
  return headers.host === host && given.length === wanted.length && timingSafeEqual(given, wanted);
}

/** Gives the page's address. */
async function listen(server: Server, host: Host, port: number): Promise<URL> {
  await once(server.listen(port, LOOPBACK), 'listening').catch((error: unknown) => {
    const why = codeOf(error) === 'EADDRINUSE' ? 'it is in use' : fileProblem(error);
    throw new InputError(`Cannot listen on port ${port}: ${why}. Without --port, a free one is taken.`);
  });
  const address = new URL(
    `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/${randomBytes(16).toString('hex')}/`,
  );
  const routes = routesOf(host);
  const answer = async (request: IncomingMessage): Promise<Answer> => {
    if (!isInvited(request, address)) return refusal(403, 'Use the whole address that ludolab play printed.');
    const route = routes.get(`${request.method} ${request.url?.slice(address.pathname.length)}`);
    return route?.(request) ?? refusal(404, 'There is no such page.');
  };
  server.on('request', async (request, response) => {
    const [status, type, body, own] = await answer(request).catch((error: unknown) => refusal(500, messageOf(error)));
    // What is left of a refused request is not read.
    const connection = status === 200 ? 'keep-alive' : 'close';
    response.writeHead(status, { ...HEADERS, ...own, connection, 'content-type': `${type}; charset=utf-8` }).end(body);
  });
  return address;
}

/** Serves until the signal, and then rejects with its reason. */
export async function servePlay(given: unknown, onAddress: (address: string) => void): Promise<never> {
  const options = readOptions('play', given);
  const { signal, onNotice } = options;
  const [host, server] = [new Host(options), createServer()];
  const stopped = new Promise<never>((_, reject) => signal?.addEventListener('abort', () => reject(signal.reason)));
  try {
    signal?.throwIfAborted();
    await Promise.race([host.begin(1), stopped]);
    const { href } = await Promise.race([listen(server, host, options.port ?? 0), stopped]);
    onAddress(href);
    onNotice?.('Play at that address, in a browser on this machine. Ctrl-C ends the game.');
    // Where there is no browser to open, the address is enough.
    if (options.open)
      void open(href).then(
        (child) => child.on('error', () => undefined),
        () => undefined,
      );
    return await stopped;
  } finally {
    server.close().closeAllConnections();
    await host.close();
  }
}
