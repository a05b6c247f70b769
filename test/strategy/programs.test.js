import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compare, tournament } from 'ludolab';
import { describe, expect, test } from 'vitest';
import { inProcess, ludolab, sandbox, start, until } from '../support/cli.js';
import { isRunning } from '../support/processes.js';

const here = { seed: 'programs', threads: 0, report: false, games: 6 };

/** A bot that keeps the lines it reads, in a file for each process. */
function listener(also = 'pass') {
  const folder = sandbox({
    'bot.py': `import json, os, sys
log = open(os.path.join(sys.path[0], f'{os.getpid()}.log'), 'w', 1)
for line in sys.stdin:
    log.write(line)
    ${also}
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

test('idle processes are ended, after they have seen the end of their input', async () => {
  // Each notes how many had started and not yet ended when it began.
  const folder = sandbox({
    'bot.sh': `cd "$(dirname "$0")"; touch $$.alive; ls *.alive | wc -l >> counts
sed -u 's/.*"moves":{"\\([^"]*\\)".*/\\1/'; rm $$.alive`,
  });
  const strategies = [...'abcde'].map((label) => `${label}=exec:sh "${join(folder, 'bot.sh')}"`);
  await tournament({ ...here, games: 2, rules: { pawns: 2 }, strategies });
  expect(Math.max(...readFileSync(join(folder, 'counts'), 'utf8').trim().split('\n').map(Number))).toBe(3);
  expect(readdirSync(folder).sort()).toEqual(['bot.sh', 'counts']);
});

describe('under forfeit', () => {
  const forfeit = { ...here, onFault: 'forfeit', games: 20 };

  test('a program that never answers stops the run, with its error', async () => {
    const strategies = ['x=exec:echo "ImportError: no torch" >&2; exit 1', 'random'];
    await expect(compare({ ...forfeit, strategies })).rejects.toThrow(/"x" never answers.*status 1.*no torch/);
  });

  test('one that dies in its first games only forfeits them', async () => {
    const { spec } = listener("if json.loads(line)['id'] in ('1:1', '1:2'): sys.exit(1)");
    expect((await compare({ ...forfeit, strategies: [spec, 'random'] })).summary[0].faults).toBe(2);
  });

  test('a game won by forfeit can be replayed', async () => {
    const folder = sandbox({ 's.js': "export default { name: 'bad', create: () => () => -1 };" });
    const strategies = [join(folder, 's.js'), 'random'];
    await compare({ ...forfeit, strategies, out: join(folder, 'r') });
    const { status, stdout } = await inProcess(folder, 'replay r 1 --threads 0');
    expect(stdout).toMatch(/random, wins after \d+ casts: the last opponent forfeited/);
    expect(status).toBe(0);
  });
});

describe.concurrent('the command', () => {
  const flags = 'random --games 2 --rule pawns=2 --threads 1 --seed 1 --no-report'.split(' ');

  test('leaves no program running after Ctrl-\\', async ({ expect }) => {
    const folder = sandbox();
    const { child } = start(folder, ['compare', 'exec:read line; echo $$ > pid; exec sleep 1000', ...flags]);
    const pid = () => Number(readFileSync(join(folder, 'pid'), 'utf8'));
    await until(pid);
    expect(isRunning(pid())).toBe(true);
    child.kill('SIGQUIT');
    await until(() => !isRunning(pid()));
  });

  test.for([
    ['linux', process.platform === 'linux' ? 'True' : undefined],
    ['darwin', 'False'],
  ])('on %s, gives a program a named pipe: %s', async ([platform, named], { expect, skip }) => {
    skip(named === undefined);
    const { spec } = listener('import stat; print("named:", stat.S_ISFIFO(os.fstat(0).st_mode), file=sys.stderr)');
    const folder = sandbox({ 'fake.cjs': `Object.defineProperty(process, 'platform', { value: '${platform}' });` });
    const { status, stderr } = await ludolab(folder, ['compare', spec, ...flags], { NODE_OPTIONS: '-r ./fake.cjs' });
    expect(stderr).toContain(`named: ${named}`);
    expect(status).toBe(0);
  });

  const floods = {
    's.js': `await new Promise((resolve) => process.stdout.write('loaded', resolve));
let first = true;
export default { name: 's', create: () => () => { if (first) console.log('x'.repeat(2e6)); first = false; return 0; } };`,
    'bot.sh': `head -c 2000000 /dev/zero >&2; sed -u 's/.*"moves":{"\\([^"]*\\)".*/\\1/'`,
  };

  test.for(['s.js', 'exec:sh bot.sh'])('does not time %s out while a pager is paused', async (spec, { expect }) => {
    const { child, seen, done } = start(sandbox(floods), ['compare', spec, ...flags, '--move-timeout', '2']);
    child.stderr.on('data', function pause() {
      if (seen.stderr.length < 1000) return;
      child.stderr.off('data', pause).pause();
      setTimeout(() => child.stderr.resume(), 3000);
    });
    const { status, stderr } = await done;
    expect(stderr.length).toBeGreaterThan(2e6);
    expect(status).toBe(0);
  });
});
