import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compare } from 'ludolab';
import { expect, test } from 'vitest';
import { sandbox } from '../support/cli.js';

const here = { seed: 'programs', threads: 0, report: false, games: 6 };

/** A bot that keeps the lines it reads, in a file for each process. */
function listener() {
  const folder = sandbox({
    'bot.py': `import json, os, sys
log = open(os.path.join(sys.path[0], f'{os.getpid()}.log'), 'w', 1)
for line in sys.stdin:
    log.write(line)
    print(next(iter(json.loads(line)['moves'])), flush=True)`,
  });
  const logs = () =>
    readdirSync(folder)
      .filter((name) => name.endsWith('.log'))
      .map((name) => readFileSync(join(folder, name), 'utf8'));
  return { spec: `exec:python3 "${join(folder, 'bot.py')}"`, logs };
}

const parsed = (log) => log.trimEnd().split('\n').map(JSON.parse);

test('two entrants with one command have a process each', async () => {
  const { spec, logs } = listener();
  await compare({ ...here, strategies: [spec, spec] });
  const seats = logs().map((log) => new Set(parsed(log).map(({ id, player }) => `${id} ${player}`)));
  expect(seats.map(({ size }) => size)).toEqual([6, 6]);
  expect(new Set([...seats[0], ...seats[1]]).size).toBe(12);
});
