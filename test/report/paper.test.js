import { join } from 'node:path';
import { report, tournament } from 'ludolab';
import { expect, test } from 'vitest';
import { rounded } from '#internal/report/paper.js';
import { sandbox } from '../support/cli.js';

test('a figure keeps only the digits that its interval supports', () => {
  const around = (value, margin) => ({ value, low: value - margin, high: value + margin });
  expect(rounded(around(0.629921, 0.0028), 100)).toEqual(['62.99', '62.71 to 63.27']);
  expect(rounded(around(0.629921, 0.0098), 100)).toEqual(['63.0', '62.0 to 64.0']);
  expect(rounded(around(0.629921, 0.09), 100)).toEqual(['63', '54 to 72']);
  expect(rounded(around(-0.001, 0.004), 100, true)).toEqual(['-0.1', '-0.5 to +0.3']);
});

test("users' labels stay text in Markdown and in LaTeX", async () => {
  const out = join(sandbox(), 'r');
  const strategies = ['[a]|b_*c*=safe-stack', '\\input{x}&50%$#~^<i>=random', 'weighted'];
  await tournament({ strategies, games: 200, seed: 1, threads: 0, out, report: false });
  const [markdown, latex] = [
    await report(out, { format: 'markdown', report: false }),
    await report(out, { format: 'LaTeX', report: false }),
  ];
  const rows = markdown.text.split('\n\n')[1].split('\n');
  expect(new Set(rows.map((row) => row.split(/(?<!\\)\|/).length))).toEqual(new Set([8]));
  expect(markdown.text).toContain('| \\[a\\]\\|b\\_\\*c\\* | 400 |');
  expect(latex.text).toContain(
    '\\textbackslash{}input\\{x\\}\\&50\\%\\$\\#\\textasciitilde{}\\textasciicircum{}\\textless{}i\\textgreater{} & 400 &',
  );
  expect(latex.text).toContain('{[}a]\\textbar{}b\\_{*}c{*}');
  expect(latex.text.match(/\\begin\{table\}/g)).toHaveLength(2);
});

test('a caption tells of games that nobody won', async () => {
  const out = join(sandbox(), 'r');
  const options = { strategies: ['random', 'weighted'], games: 20, maxCasts: 5, seed: 1, threads: 0, report: false };
  await tournament({ ...options, out });
  expect((await report(out, { format: 'markdown', report: false })).text).toContain('20 games reached 5 casts');
});
