import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compare, report, tournament, tune } from 'ludolab';
import { expect, test } from 'vitest';
import { resolveSetup } from '#internal/games/setup.js';
import { rounded } from '#internal/report/format.js';
import { tuningPaper } from '#internal/report/paper/paper.js';
import { sandbox } from '../support/cli.js';

/** Joins the lines of each cell that was wrapped. */
const unwrapped = (latex) =>
  latex.replace(/\\begin\{tabular\}\[.\]\{@\{\}.@\{\}\}(.*?)\\end\{tabular\}/g, (_, cell) =>
    cell.replaceAll('\\\\', ''),
  );

test('a figure keeps only the digits that its interval supports', () => {
  const around = (value, margin, unit = 'percent') => ({ unit, value, low: value - margin, high: value + margin });
  expect(rounded(around(0.629921, 0.0028))).toEqual(['62.99', '62.71 to 63.27']);
  expect(rounded(around(0.629921, 0.0098))).toEqual(['63.0', '62.0 to 64.0']);
  expect(rounded(around(0.629921, 0.09))).toEqual(['63', '54 to 72']);
  expect(rounded(around(-0.001, 0.004, 'points'))).toEqual(['-0.1', '-0.5 to +0.3']);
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
  expect(unwrapped(latex.text)).toContain(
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

test('LaTeX has Greek, accents, labels and powers of ten, in nothing but ASCII', async () => {
  const out = join(sandbox(), 'r');
  await compare({
    strategies: ['αΩ Ærø é=safe-stack', '策ą=random'],
    games: 400,
    seed: 1,
    threads: 0,
    out,
    report: false,
  });
  const { text, verdicts } = await report(out, { format: 'latex', report: false });
  const [digits, power] = verdicts[0].p_value.toExponential(1).split('e');
  expect(text).toMatch(/^[\n -~]+$/);
  expect(text).toContain(String.raw`$\mathrm{\alpha}$$\mathrm{\Omega}$ \AE{}r\o{} \'{e} & 400`);
  expect(text).toContain(String.raw`\textless{}U+7B56\textgreater{}\textless{}U+0105\textgreater{} & 400`);
  expect(text).toContain(`$${digits}\\times10^{${power}}$`);
  expect(text.match(/\\label\{.+?\}/g)).toEqual(['\\label{tab:1-win-rates}', '\\label{tab:1-leads}']);
});

const hasTex = spawnSync('pdflatex', ['-version']).status === 0;

test('a long and wide table goes on in further floats, which keep every row and fit their pages', async () => {
  const out = join(sandbox(), 'r');
  const strategies = Array.from({ length: 14 }, (_, at) => `ά-long-name-for-an-entrant-WWW-${at}=random`);
  await tournament({ strategies, games: 4, rules: { pawns: 1 }, seed: 1, threads: 0, out, report: false });
  const { text } = await report(out, { format: 'latex', report: false });
  const floats = unwrapped(text).split('\\begin{table}').slice(2);
  const rows = floats.map((float) => float.match(/WWW-\d+ & .*WWW-\d+ & /g).length);
  expect(rows.reduce((sum, count) => sum + count)).toBe(91);
  expect(Math.max(...rows)).toBeLessThan(40);
  expect(floats.slice(1).filter((float) => !float.includes('Table \\thetable, continued'))).toEqual([]);
  if (!hasTex) return;
  const cwd = sandbox({ 'a.tex': `\\documentclass{article}\\begin{document}\n${text}\n\\end{document}` });
  expect(spawnSync('pdflatex', ['-interaction=batchmode', 'a.tex'], { cwd }).status).toBe(0);
  expect(readFileSync(join(cwd, 'a.log'), 'utf8')).not.toMatch(/Overfull|too large/);
});

test('a tuning has tables of its parameters and its gain', async () => {
  const out = join(sandbox(), 'r');
  const options = { strategy: 'weighted', against: 'random', games: 2000, rules: { pawns: 2 }, seed: 1, threads: 0 };
  const tuning = await tune({ ...options, out, report: false });
  const text = tuningPaper(tuning, { setup: resolveSetup({ rules: options.rules }) }, 'markdown');
  expect(text).toContain(`| ${tuning.defaults.capture} | ${tuning.found.capture} |`);
  const [, rate] = /\| random \| ([\d.]+) \|/.exec(text);
  expect(Math.abs(rate - 100 * tuning.confirmation.win_rate)).toBeLessThanOrEqual(0.5);
  expect(text).toContain('weighted tuned against random, seed 1.');
});
