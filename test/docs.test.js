// Follows the manual: saves each listing under the name on its first line, runs it, and looks for what it `prints:`.
import { execFile } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { parse } from 'shell-quote';
import { expect, test } from 'vitest';
import { inProcess, ROOT, sandbox } from './support/cli.js';

const promised = (text) => [...text.matchAll(/prints: (.*)/g)].map(([, output]) => output);

/** Each change is some lines that stay or go, and then the lines that come. */
function applyDiff(folder, listing) {
  const path = join(folder, /^--- (.*)/.exec(listing)[1]);
  let text = readFileSync(path, 'utf8');
  for (const [change] of listing.replace(/.*\n/, '').matchAll(/^(?:[ -].*\n)+(?:\+.*\n)+/gm)) {
    const [before, after] = [/^\+.*\n/gm, /^-.*\n/gm].map((other) => change.replace(other, '').replace(/^./gm, ''));
    expect(text).toContain(before);
    text = text.replace(before, after);
  }
  writeFileSync(path, text);
}

test.for([
  ['docs/strategies.md', 9],
  ['docs/tuning.md', 3],
  ['docs/tables.md', 3],
  ['docs/files.md', 1],
  ['docs/games.md', 4],
  ['docs/review.md', 1],
  ['docs/weighted.md', 1],
  ['docs/programs.md', 2],
  ['docs/solving.md', 1],
  ['docs/commands.md', 4],
])('the code in %s does what it says', async ([page, promises], { expect }) => {
  const folder = sandbox();
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules', 'ludolab'), 'junction');
  const kept = [];
  const hold = (stdout, text) => {
    for (const output of promised(text)) expect(stdout).toContain(output);
    kept.push(...promised(text));
  };
  for (const [, language, listing] of readFileSync(join(ROOT, page), 'utf8').matchAll(/^```(\w+)\n(.*?)^```/gms)) {
    const [, name] = /^(?:\/\/|#) (\S+\.\w+)\n/.exec(listing) ?? [];
    if (name !== undefined) writeFileSync(join(folder, name), listing);
    if (language === 'diff') applyDiff(folder, listing);
    for (const [, from, to] of listing.matchAll(/^cp (\S+) (\S+)$/gm))
      copyFileSync(join(folder, from), join(folder, to));
    if (name?.endsWith('.mjs'))
      hold((await promisify(execFile)(process.execPath, [name], { cwd: folder })).stdout, listing);
    for (const [text, command] of language === 'sh' ? listing.matchAll(/^ludolab (.*)\n(?:# .*\n)*/gm) : []) {
      // These commands are short, and would spend most of their time warming threads up.
      const inline = command.startsWith('check') ? [] : ['--threads', '0'];
      const { status, stdout, stderr } = await inProcess(folder, [...parse(command), ...inline]);
      expect(status, stderr).toBe(0);
      hold(stdout, text);
    }
  }
  expect(kept).toHaveLength(promises);
});

test('every link in the manual leads somewhere', () => {
  const pages = [
    'README.md',
    'CONTRIBUTING.md',
    'results/README.md',
    ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`),
  ];
  const links = pages.flatMap((page) =>
    [...readFileSync(join(ROOT, page), 'utf8').matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, link]) =>
      join(dirname(page), link),
    ),
  );
  expect(links.length).toBeGreaterThan(30);
  expect(links.filter((link) => !existsSync(join(ROOT, link)))).toEqual([]);
});

test('a command with a comma has it in quotes, for PowerShell', async () => {
  const pages = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)];
  const helps = await Promise.all(['compare', 'analyze', 'tune'].map((name) => inProcess(ROOT, `${name} --help`)));
  const text = [...pages.map((page) => readFileSync(join(ROOT, page), 'utf8')), ...helps.map(({ stdout }) => stdout)];
  const commands = text.join('\n').match(/^(\$ |npx | +)?ludolab \w+ [^#\n]*/gm);
  expect(commands.length).toBeGreaterThan(30);
  expect(commands.filter((line) => /,\S/.test(line.replace(/"[^"]*"|'[^']*'/g, '')))).toEqual([]);
});
