import { existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compare, RunError } from 'ludolab';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { ludolab, readCsv, sandbox, start, until } from '../support/cli.js';
import { isRunning } from '../support/processes.js';

const here = { seed: 'faults', threads: 0, report: false, games: 60 };
const inGame = (number, misdeed) => ({ name: 'bad', create: () => (turn) => (turn.game === number ? misdeed() : 0) });
const fileOf = (misdeed) => `export default { name: 'bad', create: () => (turn) => {
  if (turn.game === 9) { ${misdeed} }
  return 0; } };`;

test.each([0.5, '0', undefined, null, -1, 99, Number.NaN, 0n, [0], true])(
  'returning %o stops the run',
  async (value) => {
    const error = await compare({ ...here, strategies: [inGame(9, () => value), 'random'] }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(RunError);
    expect(error.message).toMatch(/"bad" returned .*not a move's index.*\nPosition: .* Dice: \d +Game: 1:9\n/);
  },
);

test('a promise is a fault, and its rejection harms nobody', async () => {
  const strategies = [inGame(9, () => Promise.reject(new Error('late'))), 'random'];
  await expect(compare({ ...here, strategies })).rejects.toThrow('returned a promise');
});

describe.concurrent('a file', () => {
  test.for([
    ["throw new Error('oops');", /"bad" threw Error: oops at .*s\.ts:2\n/],
    ['process.exit(0);', /"bad" called process.exit\(0\) at .*s\.ts:2\n/],
    ['for (;;);', /"bad" took more than 2 s over one choice.*s\.ts/, ' --move-timeout 2'],
  ])('that does %s stops the run, keeps the rest, and can be replayed', async (row, { expect }) => {
    const [misdeed, message, flags = ''] = row;
    const folder = sandbox({ 's.ts': fileOf(misdeed) });
    const run = await ludolab(folder, `compare s.ts random --threads 1 --out r --no-report${flags}`);
    expect(run.status).toBe(1);
    expect(run.stderr).toMatch(message);
    expect(run.stderr).toContain('ludolab replay r 1:9');
    const [summary] = readCsv(folder, 'r', 'summary.csv');
    expect(summary.partial).toBe('true');
    expect(Number(summary.games)).toBeLessThan(9);
    const again = await ludolab(folder, `replay r 1:9 --brief${flags}`);
    expect(again.status).toBe(1);
    expect(again.stderr).toContain(/Position: .* Dice: \d/.exec(run.stderr)[0]);
  });

  test('that loops in the calling thread still yields to Ctrl-C', async ({ expect }) => {
    const folder = sandbox({ 's.ts': fileOf("process.getBuiltinModule('fs').writeSync(2, 'stuck'); for (;;);") });
    const { child, seen, done } = start(folder, 'compare s.ts random --threads 0 --no-report');
    await until(() => seen.stderr.includes('stuck'));
    child.kill('SIGINT');
    expect((await done).status).toBe(130);
  });
});

test.each([2, 3, 4])(
  'under forfeit with %i players, the faulting player loses and the others play on',
  async (players) => {
    const broken = { name: 'bad', create: () => () => -1 };
    const { matchups, summary } = await compare({
      ...here,
      players,
      strategies: [broken, 'random'],
      onFault: 'forfeit',
    });
    expect(matchups.map(({ wins, faults }) => [wins, faults])).toEqual([
      [0, 60],
      [60, 0],
    ]);
    expect(summary[0]).toMatchObject({ faults: 60, unfinished: 0, ended_forfeit: players === 2 ? 1 : 0 });
  },
);

// With no temporary folder there are no named pipes, as on Windows and macOS.
describe.each([
  ['through named pipes', tmpdir(), process.platform === 'linux'],
  ['relayed', join(sandbox(), 'missing'), false],
])('a program, %s,', (_, temporary, named) => {
  const root = sandbox();
  beforeAll(() => {
    vi.stubEnv('TMPDIR', temporary);
    return () => vi.unstubAllEnvs();
  });
  const bot = (misdeed) => `import json, os, stat, sys, time
os.chdir(sys.path[0])
open('pids', 'a').write(f'{os.getpid()}\\n')
open('named', 'w').write(str(stat.S_ISFIFO(os.fstat(0).st_mode)))
for line in sys.stdin:
    turn = json.loads(line)
    if turn['id'] == '1:3':
        ${misdeed}
    print(next(iter(turn['moves'])), flush=True)
`;
  /** Gives the results or the error, and a reader of the bot's files, once every process of it has ended. */
  const play = async (misdeed, options) => {
    const folder = mkdtempSync(join(root, 'bot'));
    const read = (name) => readFileSync(join(folder, name), 'utf8');
    writeFileSync(join(folder, 'bot.py'), bot(misdeed));
    const strategies = [`bot=exec:python3 "${join(folder, 'bot.py')}"`, 'random'];
    // The default timeout, since a program's start counts toward it and can take seconds on a busy machine.
    const outcome = await compare({ strategies, games: 4, rules: { pawns: 2 }, threads: 1, seed: 1, ...options }).catch(
      (error) => error,
    );
    await until(() => !read('pids').trim().split('\n').map(Number).some(isRunning));
    expect(read('named')).toBe(named ? 'True' : 'False');
    return { outcome, read };
  };
  const stopOf = async (misdeed, options) => {
    const { outcome } = await play(misdeed, options);
    expect(outcome).toBeInstanceOf(RunError);
    return outcome.message;
  };
  const forfeit = { onFault: 'forfeit' };
  let behaved;
  const wellBehaved = async () => {
    behaved ??= play('pass');
    return (await behaved).outcome;
  };

  test.concurrent.for([
    ['time.sleep(1000)', /more than 10 s.*flush/],
    ['os.kill(os.getpid(), 9)', /SIGKILL/],
  ])('that does %s stops the run even under forfeit', async ([misdeed, message], { expect }) => {
    expect(await stopOf(misdeed, forfeit)).toMatch(message);
  });

  test.concurrent.for([
    ['time.sleep(1000)', /more than 10 s.*flush/],
    ['sys.exit(1)', /exited with status 1/],
    ["print('9/9', flush=True); continue", /answered "9\/9"/],
    ["while True: sys.stdout.write('x' * 999)", /without ending its line/],
    ["os.write(1, (next(iter(turn['moves'])) + '\\nthinking\\n').encode()); continue", /printed "thinking" unasked/],
    ['os.close(1); time.sleep(1000)', /closed its output/],
  ])('that does %s stops the run, and is ended', async ([misdeed, message], { expect }) => {
    const said = await stopOf(misdeed);
    expect(said).toMatch(message);
    expect(said).toMatch(/Position: .*Game: 1:3/);
  });

  test.concurrent('that exits has its last words shown before the error', async ({ expect }) => {
    const folder = mkdtempSync(join(root, 'bot'));
    writeFileSync(join(folder, 'bot.py'), bot("sys.exit('goodbye')"));
    const flags = 'random --games 4 --threads 1 --no-report'.split(' ');
    const { status, stderr } = await ludolab(folder, ['compare', 'exec:python3 bot.py', ...flags]);
    expect(stderr).toMatch(/goodbye[\s\S]*exited with status 1/);
    expect(status).toBe(1);
  });

  test.concurrent('that answers slowly and in pieces gives the same games', async ({ expect }) => {
    const pieces = "[(os.write(1, c.encode()), time.sleep(0.002)) for c in next(iter(turn['moves'])) + '\\r\\n']";
    const { outcome } = await play(`${pieces}; continue`);
    expect(outcome.summary[0].games).toBe(4);
    expect(outcome).toEqual(await wellBehaved());
  });

  test.concurrent.for(['sys.exit(1)', "print('nonsense', flush=True); continue"])(
    'that does %s under forfeit loses that game only',
    async (misdeed, { expect }) => {
      expect((await play(misdeed, forfeit)).outcome.summary[0]).toMatchObject({ games: 4, faults: 1 });
    },
  );

  test.concurrent.for([
    "print('thinking', flush=True); time.sleep(0.02)",
    "print(next(iter(turn['moves'])), flush=True); time.sleep(0.02); print('thinking', flush=True); continue",
  ])('that does %s stops the run under forfeit, and is told of that line', async (misdeed, { expect }) => {
    expect(await stopOf(misdeed, forfeit)).toContain('printed "thinking" unasked');
  });

  test.concurrent('that dies between games is not charged for the next one', async ({ expect }) => {
    // Only a process that has played an earlier game dies, as if of that game's last question.
    const dies = "'before' in globals() and before != turn['id'] and sys.exit(1)\n    before = turn['id']";
    expect((await play(dies)).outcome).toEqual(await wellBehaved());
  });

  test.concurrent('is told what the protocol promises', async ({ expect }) => {
    const turn = JSON.parse((await play("open('line', 'w').write(line)")).read('line'));
    expect(Object.keys(turn).sort().join(' ')).toBe('dice game id moves player players position protocol random rules');
    expect(turn).toMatchObject({ protocol: 1, game: 'ludo', rules: { pawns: 2 } });
  });
});

describe.concurrent.each([0, 2])('on %i threads', (threads) => {
  const flags = `random --games 10 --rule pawns=2 --threads ${threads} --no-report`.split(' ');

  test('a program sees the end of its input, and may save its work', async ({ expect }) => {
    const bot = `import json, sys, time
for line in sys.stdin: print(next(iter(json.loads(line)['moves'])), flush=True)
print('bye' * 50000, flush=True); time.sleep(0.3); open('saved', 'w')`;
    const folder = sandbox({ 'bot.py': bot });
    expect((await ludolab(folder, ['compare', 'exec:python3 bot.py', ...flags])).status).toBe(0);
    expect(existsSync(join(folder, 'saved'))).toBe(true);
  });

  test('Ctrl-C ends a program that hangs', async ({ expect }) => {
    const folder = sandbox({ 'bot.py': "import os, time\nopen('pid', 'w').write(str(os.getpid()))\ntime.sleep(1000)" });
    const pid = () => Number(readFileSync(join(folder, 'pid'), 'utf8'));
    const { child, done } = start(folder, ['compare', 'exec:python3 bot.py', ...flags]);
    await until(pid);
    child.kill('SIGINT');
    expect((await done).status).toBe(130);
    await until(() => !isRunning(pid()));
  });

  test('an error that a strategy leaves behind stops the run, with its line', async ({ expect }) => {
    const folder = sandbox({ 's.ts': fileOf("void Promise.reject(new Error('late'));") });
    const { status, stderr } = await ludolab(folder, ['compare', 's.ts', ...flags]);
    expect(stderr).toMatch(/left running by a strategy threw Error: late at .*s\.ts:2/);
    expect(status).toBe(1);
  });
});
