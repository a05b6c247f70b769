import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { MAIN, sandbox } from '../support/cli.js';

function underLimit(env) {
  const command = 'compare expectimax random --players 2 --rule pawns=1 --games 4 --threads 2 --no-report --json';
  return spawnSync('sh', ['-c', `ulimit -v 8000000 && exec "$0" "$1" ${command}`, process.execPath, MAIN], {
    cwd: sandbox(),
    env: { ...process.env, ...env },
    encoding: 'utf8',
  });
}

test.runIf(process.platform === 'linux')('under ulimit -v, expectimax plays, or names a cure that works', () => {
  let outcome = underLimit({});
  if (outcome.status !== 0) {
    expect(outcome.stderr).toContain('ulimit -v');
    outcome = underLimit({ NODE_OPTIONS: /NODE_OPTIONS=([\w-]+)/.exec(outcome.stderr)[1] });
  }
  expect(JSON.parse(outcome.stdout).standings).toHaveLength(2);
});

test.skipIf(process.arch !== 'x64')('without SIMD a net says what it needs, and other strategies play', () => {
  const play = (strategy) =>
    spawnSync(process.execPath, ['--no-enable-sse4-1', MAIN, 'advantage', strategy, '--games=2', '--no-report'], {
      cwd: sandbox(),
      encoding: 'utf8',
    });
  expect(play('expectimax')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('needs WebAssembly with SIMD'),
  });
  expect(play('random').status).toBe(0);
});
