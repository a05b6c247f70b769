// Runs stored by versions 1.0.0 (format 1) and 1.1.0 (format 2). Every release must open them; never regenerate or edit them.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { replay, report, resume, run, train } from 'ludolab';
import { expect, test } from 'vitest';
import { ENGINE } from '#internal/base/version.js';
import { csvBytes, ROOT, readCsv, sandbox } from '../support/cli.js';

const FIXTURE = join(ROOT, 'test', 'fixtures', 'format-1');
const OWN_CODE = join(ROOT, 'test', 'fixtures', 'format-1-own-code');
const FORMAT_2 = join(ROOT, 'test', 'fixtures', 'format-2');
const UNFINISHED = join(ROOT, 'test', 'fixtures', 'format-2-unfinished');
const FORMAT_3 = join(ROOT, 'test', 'fixtures', 'format-3');
const here = { threads: 0, report: false };

function copy(fixture = FIXTURE) {
  const folder = sandbox();
  cpSync(fixture, folder, { recursive: true });
  return folder;
}

// The last digits of a logarithm may differ between machines.
const rounded = (rows) =>
  JSON.parse(JSON.stringify(rows), (_, cell) =>
    /^-?\d+\.\d+(e-?\d+)?$/.test(cell) && typeof cell === 'string' ? Number(cell).toPrecision(9) : cell,
  );

test.each([
  ['built-ins', FIXTURE, 11],
  ['own code', join(OWN_CODE, 'run'), 8],
  ['format 2', join(FORMAT_2, 'run'), 9],
  ['tune', join(FORMAT_2, 'tuned'), 2],
  ['a contest', join(FORMAT_3, 'run'), 9],
  ['a few games', join(UNFINISHED, 'run'), 7],
  ['a few generations', join(UNFINISHED, 'tuning'), 1],
])('a run of %s opens whole: every cell of its tables comes out again', async (_, stored, count) => {
  const folder = sandbox({ 'run.json': readFileSync(join(stored, 'run.json')) });
  await report(folder, { report: false });
  const tables = readdirSync(stored).filter((name) => name.endsWith('.csv') && name !== 'games.csv');
  expect(tables).toHaveLength(count);
  for (const name of tables) expect(rounded(readCsv(folder, name))).toMatchObject(rounded(readCsv(stored, name)));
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
  const [{ 'summary.csv': _, ...tables }, fresh] = [csvBytes(extended), csvBytes(whole)];
  expect({ ...fresh, ...tables }).toEqual(fresh);
  expect(Object.keys(csvBytes(extended))).toEqual(Object.keys(fresh));
  // The stored games did not count it.
  const uncounted = { share_decisive: '', share_decisive_low: '', share_decisive_high: '' };
  expect(readCsv(extended, 'summary.csv')).toEqual(
    readCsv(whole, 'summary.csv').map((row) => ({ ...row, ...uncounted })),
  );
});

test('a run with expectimax, a file and a program replays the moves of 1.0.0', async () => {
  const folder = join(copy(OWN_CODE), 'run');
  const lines = readFileSync(join(OWN_CODE, 'expected', 'replays.jsonl'), 'utf8').split('\n');
  expect(lines.pop()).toBe('');
  expect(lines).toHaveLength(5);
  for (const { game, moves, position } of lines.map((line) => JSON.parse(line))) {
    const transcript = await replay(folder, game, { threads: 0 });
    expect([transcript.moves.map(({ move }) => move).join(' '), transcript.position]).toEqual([moves, position]);
  }
});

test('and it resumes to the games of 1.0.0', async () => {
  const folder = join(copy(OWN_CODE), 'run');
  await resume(folder, { games: 12, threads: 1, report: false });
  expect(readCsv(folder, 'games.csv')).toMatchObject(readCsv(OWN_CODE, 'expected', 'games-12.csv'));
});

test('a run of format 2, with a game, a net and a program of its own, resumes to the games of 1.1.0', async () => {
  const folder = join(copy(FORMAT_2), 'run');
  await resume(folder, { ...here, games: 44 });
  const games = readCsv(FORMAT_2, 'expected', 'games-44.csv');
  expect(readCsv(folder, 'games.csv')).toMatchObject(games);
  const { casts } = games.find(({ matchup, number }) => matchup === '3' && number === '2');
  expect((await replay(folder, '3:2', { threads: 0 })).casts).toBe(Number(casts));
});

test.for([
  ['run', ['games', 'standings', 'summary', 'places', 'stops', 'verdicts']],
  ['tuning', ['path', 'confirmation']],
])('a %s that 1.1.0 left unfinished ends as it would have there', async ([name, tables]) => {
  const folder = join(copy(UNFINISHED), name);
  await resume(folder, here);
  for (const table of tables) {
    const [now, then] = [folder, join(UNFINISHED, 'expected')].map((from) => rounded(readCsv(from, `${table}.csv`)));
    expect(now).toMatchObject(then);
    if (table === 'summary') expect(now[0].share_decisive).toBe('');
  }
});

test('a contest of format 3 keeps its verdict, and resumes to the ranking of 1.2.0', async () => {
  const folder = join(copy(FORMAT_3), 'run');
  const { disqualified } = await resume(folder, { ...here, games: 12 });
  expect(disqualified.map(({ strategy }) => strategy)).toEqual(['illegal']);
  expect(rounded(readCsv(folder, 'ranking.csv'))).toMatchObject(rounded(readCsv(FORMAT_3, 'expected', 'ranking.csv')));
});

test('a training that 1.1.0 left unfinished ends as it would have there', async () => {
  const folder = copy(UNFINISHED);
  await train({ game: join(folder, 'my-ur.ts'), rules: { pieces: 2 }, out: join(folder, 'training.net'), threads: 0 });
  const [now, then] = ['training.net', 'ur.net'].map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')));
  expect([now.training, now.weights]).toEqual([then.training, then.weights]);
});
