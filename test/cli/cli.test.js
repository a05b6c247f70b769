import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { commandLine } from '#internal/base/shell.js';
import { parse } from '#internal/cli/parser.js';
import { readCount, readRate } from '#internal/plan/values.js';
import { inProcess, ludolab, MAIN, readCsv, sandbox } from '../support/cli.js';

describe('bad input gets a short message and status 2, and writes nothing', () => {
  test.for([
    ['compar a b', /Did you mean "compare"/],
    ['compare randon random', /Unknown strategy "randon". Did you mean "random"/],
    ['compare random', /needs 2 arguments/],
    ['advantage --gams 5', /Unknown flag "--gams".*Did you mean --game/],
    ['tune weighted --against random --play-on', /^tune does not take --play-on/],
    ['advantage --game lodo', /Did you mean "ludo"/],
    ['advantage --rule saef=stars', /Did you mean "safe"/],
    ['advantage --rule safe=all', /none, starts or stars/],
    ['advantage --game andarraya --players 3', /for 2 players, not "3"/],
    ['advantage --games -1', /--games must be a whole number.*"-1"/],
    ['advantage --games', /--games needs a value/],
    ['advantage --threads 100000', /--threads must be/],
    ['advantage expectimax:depth=99', /depth must be a whole number from 1 to 4/],
    ['advantage --out file/run', /Cannot write to the folder "file\/run"/],
    ['compare random random --seats 2,3', /not "5"/],
    ['compare random random --sprt 0.6,0.5', /the lower first/],
    ['tournament random safe-stack --players 3', /use compare/],
    ['advantage --leads=perhaps', /--leads must be true or false/],
    ['advantage --no-report=perhaps', /--no-report must be true or false/],
    ['compare random random --alpha 1%', /--alpha needs --sprt/],
    ['resume nowhere', /no run in "nowhere"/],
  ])('%s', async ([command, message], { expect }) => {
    const folder = sandbox({ file: '' });
    const { status, stdout, stderr } = await inProcess(folder, command);
    expect(stderr).toMatch(message);
    expect(stderr.trim().split('\n').length).toBeLessThanOrEqual(2);
    expect([status, stdout, readdirSync(folder)]).toEqual([2, '', ['file']]);
  });
});

test('a switch with a value is obeyed', async () => {
  const leads = async (flag) => (await parse(['advantage', flag])).options.leads;
  for (const flag of ['--leads=yes', '--leads=TRUE', '--leads=1', '--no-leads=no'])
    expect(await leads(flag)).toBe(true);
  for (const flag of ['--leads=no', '--leads=0', '--no-leads', '--no-leads=on']) expect(await leads(flag)).toBe(false);
  expect((await parse(['advantage', '--json=yes'])).json).toBe(true);
});

test.each([
  ['RESUME help --add a --add b', { words: ['help'], options: { add: ['a', 'b'] } }],
  ['compare 1e3 "x" --seed 01 --games 5 --games 1e3', { words: ['1e3', '"x"'], options: { seed: '01', games: '1e3' } }],
  ['replay --brief -- -r 1', { words: ['-r', '1'], options: { brief: true } }],
  ['tune --against a b --no-report c', { words: ['c'], options: { against: ['a', 'b'], report: false } }],
])('%s is read as typed', async (line, expected) => {
  const { words, options } = await parse(line.split(' '));
  expect({ words, options }).toEqual(expected);
});

test.skipIf(process.platform === 'win32')('the script of completion completes commands and flags', () => {
  const script = `ludolab() { "$0" "$MAIN" "$@"; }; eval "$(ludolab completion)"
    try() { COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _ludolab_yargs_completions; echo "\${COMPREPLY[@]}"; }
    try ludolab tou; try ludolab compare --spr`;
  const env = { ...process.env, MAIN, SHELL: 'bash' };
  expect(spawnSync('bash', ['-c', script, process.execPath], { env, encoding: 'utf8' }).stdout).toBe(
    'tournament\n--sprt\n',
  );
});

test('counts and rates are read as people write them', () => {
  const count = (text) => readCount('games', text, 1, 1e12);
  expect(['1e6', '1M', '1000k', '1_000_000', '1,000,000', 1e6].map(count)).toEqual(new Array(6).fill(1e6));
  expect(count('1.1M')).toBe(1_100_000);
  for (const text of ['0', '1.5', '1e30', '1,5', '0x10', '', 'many', true])
    expect(() => count(text)).toThrow('whole number');
  expect(['0.001', '0.1%', '1e-3', '.1 %'].map((text) => readRate('precision', text))).toEqual(
    new Array(4).fill(0.001),
  );
  expect(() => readRate('confidence', '95')).toThrow('with a % sign');
});

test('a run goes to a new folder, with the same rows in its JSON and its CSVs', async () => {
  const folder = sandbox();
  const { stdout, stderr } = await ludolab(
    folder,
    'compare safe-stack random --players 3 --games 1k --seed 007 --json --quiet --no-report',
  );
  const results = JSON.parse(stdout);
  const [run] = readdirSync(join(folder, 'results', 'runs'));
  expect([results.seed, stderr]).toEqual(['007', '']);
  const files = {
    standings: 'standings',
    matchups: 'matchups',
    seats: 'seats',
    strategySeats: 'strategy_seats',
    summary: 'summary',
    verdicts: 'verdicts',
  };
  for (const [key, file] of Object.entries(files)) {
    const asText = results[key].map((row) => Object.entries(row).map(([column, cell]) => [column, `${cell ?? ''}`]));
    expect(readCsv(folder, 'results', 'runs', run, `${file}.csv`).map(Object.entries)).toEqual(asText);
    expect(Object.keys(results[key][0]).slice(0, 3)).toEqual(['game', 'rules', 'players']);
  }
});

test('names are text in the terminal and in spreadsheets, and negative numbers stay numbers', async () => {
  const folder = sandbox();
  const labels = ['=1+1', 'a,"b"', 'Ærø 策略', '\x1b[31mred'];
  const flags = ['--games', '8', '--seed', '\x1b]0;x\x07', '--record', 'games', '--out', 'r', '--no-report'];
  const { stdout } = await inProcess(folder, [
    'tournament',
    ...labels.map((label) => `${label}=safe-stack`),
    'random',
    ...flags,
  ]);
  expect(stdout).not.toContain('\x1b');
  expect(stdout).toContain('\\x1b[31mred');
  const ratings = readCsv(folder, 'r', 'ratings.csv');
  expect(ratings.map(({ strategy }) => strategy).sort()).toEqual([
    "'=1+1",
    '\\x1b[31mred',
    'a,"b"',
    'random',
    'Ærø 策略',
  ]);
  expect(ratings.at(-1).rating).toMatch(/^-\d/);
  expect(readFileSync(join(folder, 'r', 'games.csv'), 'utf8')).not.toMatch(/,"?=/);
});

test.skipIf(process.platform === 'win32')('a printed command gives its words back when pasted', () => {
  const words = ['a b', "it's", '$(id)', '`id`', '<img src=x>', '=1+1', 'Ærø', "\x1b[0m'\n\\"];
  const line = commandLine(words);
  expect(line).not.toContain('\x1b');
  // PowerShell would make a list of the first, and splat the second.
  expect(commandLine(['0.5,0.51', '@a'])).toBe("ludolab '0.5,0.51' '@a'");
  const { stdout } = spawnSync('bash', ['-c', `ludolab() { printf '%s\\0' "$@"; }; ${line}`], { encoding: 'utf8' });
  expect(stdout.split('\0').slice(0, -1)).toEqual(words);
});

test.skipIf(process.platform === 'win32')('output piped into head ends quietly', () => {
  const script =
    '"$0" "$1" advantage --games 1 --threads 0 --out r --no-report --quiet >/dev/null; "$0" "$1" replay r 1 --threads 0 | head -1';
  const { stdout, stderr, status } = spawnSync('bash', ['-o', 'pipefail', '-c', script, process.execPath, MAIN], {
    cwd: sandbox(),
    encoding: 'utf8',
  });
  expect([stdout, stderr, status]).toEqual(['Ludo, 4 players, default rules: game 1:1\n', '', 0]);
});

test('help has examples, and list names every game, rule and strategy', async () => {
  const folder = sandbox();
  const [help, list] = await Promise.all([inProcess(folder, 'compare --help'), inProcess(folder, 'list')]);
  expect(help.stdout).toMatch(/--sprt +P0,P1[\s\S]*Examples:[\s\S]*ludolab compare safe-stack random/);
  for (const name of ['andarraya', 'ludii-9', 'star', 'third-forfeits', 'greedy-capture', 'expectimax:depth=2']) {
    expect(list.stdout).toContain(name);
  }
});

test("Node's profiling flags reach the threads with their values", () => {
  const folder = sandbox({
    's.cjs': "console.log(JSON.stringify(process.execArgv)); module.exports = { name: 's', create: () => () => 0 };",
  });
  const command = 'advantage s.cjs --games 1 --threads 1 --no-report'.split(' ');
  const flags = ['--cpu-prof', '--cpu-prof-dir', 'p'];
  const node = [...flags, '--no-deprecation', MAIN, ...command];
  const { status, stderr } = spawnSync(process.execPath, node, { cwd: folder, encoding: 'utf8' });
  expect([status, stderr.match(/^\[.*\]$/m)?.[0]]).toEqual([0, JSON.stringify(flags)]);
});
