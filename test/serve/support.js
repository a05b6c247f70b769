import { onTestFinished } from 'vitest';
import { readOptions } from '#internal/plan/read-options.js';
import { Host } from '#internal/serve/play/host.js';
import { servePlay } from '#internal/serve/play/server.js';

/** The address of a server in this process, which ends with the test. */
export function served(options) {
  const stop = new AbortController();
  return new Promise((resolve, reject) => {
    const serving = servePlay({ seed: 'table', open: false, ...options, signal: stop.signal }, resolve).catch(reject);
    onTestFinished(() => {
      stop.abort();
      return serving;
    });
  });
}

/** A game without the server. `toChoice` casts and steps until a person must choose, or the game is over. */
export async function hosted(options) {
  const host = new Host(readOptions('play', { seed: 'table', ...options }));
  onTestFinished(() => host.close());
  await host.begin(1);
  const act = (what, rest) => host.act({ do: what, ...rest }, host.view.version);
  async function toChoice() {
    while (!['choice', 'nothing'].includes(host.view.waitsFor)) await act(host.view.waitsFor.replace('step', 'rush'));
    return host.view;
  }
  return { host, act, toChoice };
}

export const textOf = (markup) =>
  markup
    .replace(/<[^>]*>/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
