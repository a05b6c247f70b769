// A .py file as a strategy, and a program that says when it learns. The Python package has its tests in python/.
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compare, resume, tune } from 'ludolab';
import { expect, test } from 'vitest';
import { inProcess, ludolab, readCsv, sandbox } from '../support/cli.js';

// Once it has seen 200 games end, it stops running with its last pawn. It never flushes.
const PUPIL = `import json, sys
ended = 0
for line in sys.stdin:
    told = json.loads(line)
    if told["type"] == "hello":
        print(json.dumps({"params": {"learn": False, "n": 1}, "learning": "learn"}))
    elif told["type"] == "end":
        ended += told["params"]["learn"] and not told["check"]
        print("ok")
    else:
        moves = told["moves"]
        print((max if ended >= 200 else min)(moves, key=lambda name: 99 * moves[name]["captures"] + moves[name]["to"] - 200 * moves[name]["from"] * (moves[name]["from"] < 0)))
`;
const here = { seed: 'pupil', rules: { pawns: 3 }, report: false };

test('a .py file plays as its program does, under the name of its file and by the Python that is asked for', async () => {
  const folder = sandbox({ "in/it's me.py": PUPIL, python: '#!/bin/sh\necho mine >&2; exec python3 "$@"' });
  chmodSync(join(folder, 'python'), 0o755);
  const flags = ['random', ...'--games 10 --seed 1 --threads 1 --json --no-report'.split(' ')];
  const file = await ludolab(folder, ['compare', "in/it's me.py:n=2", ...flags], {
    LUDOLAB_PYTHON: join(folder, 'python'),
  });
  const program = JSON.stringify({
    source: `exec2:python3 -u "in/it's me.py"`,
    params: { n: 2 },
    label: "it's me:n=2",
  });
  expect(file.stderr).toContain('mine');
  expect(JSON.parse(file.stdout)).toEqual(JSON.parse((await inProcess(folder, ['compare', program, ...flags])).stdout));
  await expect(compare({ strategies: ['gone.py', 'random'] })).rejects.toThrow(
    /Cannot read ".*gone\.py": no such file/,
  );
  await expect(compare({ strategies: ['python:mine', 'random'] })).rejects.toThrow('is a Python function');
});

test('a run that learns plays on one thread, and gets a curve in place of a verdict', async () => {
  const folder = sandbox({ 'pupil.py': PUPIL });
  const { stdout } = await inProcess(
    folder,
    'compare pupil.py:learn=true random --rule pawns=3 --games 400 --seed 1 --out r',
  );
  expect(stdout).toMatch(/1 to 20 [\s\S]*381 to 400 [\s\S]*was learning, so this run gives no verdict/);
  expect(stdout).not.toMatch(/stronger|cannot tell/);
  const rows = readCsv(folder, 'r', 'learning.csv');
  const [before, after] = [rows.slice(0, 10), rows.slice(10)].map((half) =>
    half.reduce((sum, row) => sum + +row.wins, 0),
  );
  expect([rows.length, `${before + after}`]).toEqual([20, readCsv(folder, 'r', 'matchups.csv')[0].wins]);
  expect(after).toBeGreaterThan(before + 10);
  expect(() => readCsv(folder, 'r', 'verdicts.csv')).toThrow('ENOENT');
  expect(readFileSync(join(folder, 'r', 'report.html'), 'utf8')).toContain('pupil:learn=true as it learnt');
  await expect(resume(join(folder, 'r'), { games: 800 })).rejects.toThrow('learnt in this run');
});

test('what learning does not go with is refused by name', async () => {
  const pupil = join(sandbox({ 'pupil.py': PUPIL }), 'pupil.py');
  const strategies = [`${pupil}:learn=true`, 'random'];
  await expect(compare({ ...here, strategies, threads: 2 })).rejects.toThrow('more than one thread');
  await expect(compare({ ...here, strategies, threads: 0, precision: 0.1 })).rejects.toThrow('--precision');
  const tuning = { ...here, strategy: strategies[0], against: 'random', range: 'n=0..1', threads: 0 };
  await expect(tune(tuning)).rejects.toThrow('not go with tune');
  expect((await compare({ ...here, strategies: [pupil, 'random'], threads: 0, games: 2 })).verdicts).toHaveLength(1);
});
