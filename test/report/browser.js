import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';

const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

const executablePath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)))
  .find((path) => existsSync(path));

/**
 * Tests that need Chromium. They get `open(path, options)`, whose page fails its test at any error, or any
 * request for another file. In place of a path, a server's address allows all that lies under it.
 */
export function inChromium(name, tests) {
  if (executablePath === undefined && process.env.CI !== 'true') {
    process.stderr.write(`Skipping "${name}": there is no chromium on the PATH.\n`);
    describe.skip(name, () => tests());
    return;
  }
  describe(name, () => {
    let browser;
    beforeAll(async () => {
      if (executablePath === undefined) throw new Error('Under CI=true these tests need chromium on the PATH.');
      browser = await chromium.launch({ executablePath, args: FLAGS });
    });
    afterAll(() => browser?.close());
    tests(async (path, options = {}) => {
      const isServed = path.startsWith('http:');
      const url = isServed ? path : pathToFileURL(path).href;
      const isOwn = (asked) => (isServed ? asked.startsWith(url) : asked.split('#')[0] === url);
      const page = await browser.newPage({ offline: !isServed, ...options });
      const troubles = [];
      page.on('console', (message) => troubles.push(message.text()));
      page.on('pageerror', (error) => troubles.push(error.message));
      page.on('request', (request) => !isOwn(request.url()) && troubles.push(request.url()));
      onTestFinished(async () => {
        await page.close();
        expect(troubles).toEqual([]);
      });
      await page.goto(url);
      return page;
    });
  });
}

/** The cells of a figure's table, a list a row. */
export function tableOf(page, id) {
  return page.$$eval(`#${id} tbody tr`, (rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
}
