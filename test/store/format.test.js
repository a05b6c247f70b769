// A run stored in format 1. Every release must open it; never regenerate or edit it.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { report, resume, run } from 'ludolab';
import { expect, test } from 'vitest';
import { ENGINE } from '#internal/base/version.js';
import { csvBytes, ROOT, readCsv, sandbox } from '../support/cli.js';

const FIXTURE = join(ROOT, 'test', 'fixtures', 'format-1');
const here = { threads: 0, report: false };

function copy() {
  const folder = sandbox();
  cpSync(FIXTURE, folder, { recursive: true });
  return folder;
}

test('it opens whole: every cell of its tables comes out again', async () => {
  const folder = sandbox({ 'run.json': readFileSync(join(FIXTURE, 'run.json')) });
  await report(folder, { report: false });
  const tables = readdirSync(FIXTURE).filter((name) => name.endsWith('.csv') && name !== 'games.csv');
  expect(tables).toHaveLength(11);
  // The last digits of a logarithm may differ between machines.
  const rounded = (rows) =>
    JSON.parse(JSON.stringify(rows), (_, cell) =>
      /^-?\d+\.\d+(e-?\d+)?$/.test(cell) && typeof cell === 'string' ? Number(cell).toPrecision(9) : cell,
    );
  for (const name of tables) expect(rounded(readCsv(folder, name))).toMatchObject(rounded(readCsv(FIXTURE, name)));
});

test('while the engine number stands, its seed gives its games, and it can be extended', async () => {
  const [extended, whole] = [copy(), sandbox()];
  const extension = resume(extended, { ...here, games: 36 });
  if (ENGINE !== JSON.parse(readFileSync(join(FIXTURE, 'run.json'), 'utf8')).engine) {
    await expect(extension).rejects.toThrow('gives other games');
    return;
  }
  await extension;
  await run(join(FIXTURE, 'study.yaml'), { ...here, games: 36, out: whole });
  expect(csvBytes(extended)).toEqual(csvBytes(whole));
});
