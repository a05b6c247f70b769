import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { compare, resume } from '#internal/index.js';
import { csvBytes, inProcess, MAIN, sandbox } from '../support/cli.js';

const SMALL = '--games 40 --seed engines --threads 0 --no-report';

test('a run begun on one engine and resumed on the other has the files of either alone', async () => {
  const folder = sandbox();
  const options = { strategies: ['weighted', 'greedy-capture', 'random'], seed: 'engines', record: 'games' };
  const machine = { threads: 0, report: false };
  const play = (out, games, engine) => compare({ ...options, ...machine, games, engine, out: join(folder, out) });
  await play('lanes', 300, 'auto');
  await play('both', 100, 'scalar');
  await resume(join(folder, 'both'), { ...machine, games: 200 });
  await resume(join(folder, 'both'), { ...machine, games: 300, engine: 'scalar' });
  expect(Object.keys(csvBytes(folder, 'lanes'))).toContain('games.csv');
  expect(csvBytes(folder, 'both')).toEqual(csvBytes(folder, 'lanes'));
});

test('the terminal says which engine played, and times a choice only on the scalar one', async () => {
  const folder = sandbox({ 'random.mjs': "export default { name: 'random', create: () => () => 0 };" });
  const [lanes, forced, mixed] = await Promise.all(
    [
      'compare safe-stack random',
      'compare safe-stack random --engine scalar',
      'tournament safe-stack weighted random.mjs',
    ].map(async (command) => (await inProcess(folder, `${command} ${SMALL}`)).stdout),
  );
  expect(lanes).toContain('Engine: lanes, 16 games at once\n');
  expect(lanes).not.toContain('a choice\n');
  expect(forced).toContain('Engine: scalar\n');
  expect(forced).toContain('a choice\n');
  expect(mixed).toContain('Engine: lanes for 1 matchup, scalar for 2\n');
});

test.runIf(process.platform === 'linux')('without the addresses for WebAssembly, the scalar engine plays', async () => {
  const script = `ulimit -v 8000000 && exec "$0" "$1" advantage ${SMALL}`;
  const { stdout } = await promisify(execFile)('sh', ['-c', script, process.execPath, MAIN], { cwd: sandbox() });
  expect(stdout).toContain('Engine: scalar\n');
});
