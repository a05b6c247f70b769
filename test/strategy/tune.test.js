import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compare, createPool, replay, report, resume, tune } from 'ludolab';
import { expect, test } from 'vitest';
import { tuningFindings } from '#internal/report/tuning.js';
import { inProcess, readCsv, sandbox } from '../support/cli.js';

const here = { seed: 'tune', threads: 0, report: false, rules: { pawns: 2 } };

// It begins by seeking danger, so the best `fear` has the other sign.
const TIMID = `export default {
  name: 'timid',
  params: { fear: -1, reach: 3, note: 'x' },
  create({ params }) {
    if (!Number.isInteger(params.reach) || params.reach < 1) throw new Error('reach is a whole number from 1');
    return (turn) => {
      const score = (move) => params.fear * (turn.risk(turn.player, turn.from(move)) - turn.risk(turn.player, turn.to(move)));
      return score(1) >= score(0) ? 1 : 0;
    };
  },
};`;

test('it finds a gain, and its figure is that of a plain comparison on dice that the search never saw', async () => {
  const options = {
    ...here,
    strategy: 'w=weighted:escape=-60,danger=60',
    against: ['safe-stack', 'random'],
    games: 40_000,
  };
  const { confirmation, opponents, spec, best, games, path } = await tune({
    ...options,
    range: ['escape=-100..100', 'danger=-100..100/10'],
  });
  expect([best.escape > 0, best.danger < 0, Math.abs(best.danger % 10), confirmation.verdict]).toEqual([
    true,
    true,
    0,
    'better',
  ]);
  expect(spec).toBe(`w=weighted:escape=${best.escape},danger=${best.danger}`);
  expect(games).toBeLessThanOrEqual(40_000);
  expect(path[0]).toMatchObject({ generation: 0, parameter: 'escape', value: -60 });
  for (const [strategy, column] of [
    [spec, 'win_rate'],
    [options.strategy, 'default_win_rate'],
  ]) {
    const { matchups } = await compare({ ...here, strategies: [strategy, 'random'], games: opponents[1].games });
    expect(opponents[1][column]).toBe(matchups[0].win_rate);
  }
  expect(confirmation.gain).toBeCloseTo(confirmation.win_rate - confirmation.default_win_rate, 12);
});

test('a file is tuned within the ranges that it takes, alike on threads and across an interruption', async () => {
  const folder = sandbox({ 'timid.js': TIMID });
  const options = { ...here, strategy: join(folder, 'timid.js'), against: 'random', players: 3, games: 6000 };
  const whole = await tune(options);
  expect(whole.ranges).toEqual([
    { name: 'fear', low: -5, high: 3, step: null },
    { name: 'reach', low: 1, high: 15, step: 1 },
  ]);
  const [out, stop] = [join(folder, 'r'), new AbortController()];
  const onProgress = ({ games }) => games > 0 && stop.abort(new Error('enough'));
  await expect(tune({ ...options, out, signal: stop.signal, onProgress })).rejects.toThrow('enough');
  expect(await report(out, { report: false })).toMatchObject({ partial: true, confirmation: null });
  writeFileSync(options.strategy, TIMID.replace('>=', '<'));
  await expect(resume(out, { threads: 0 })).rejects.toThrow('"timid" has changed');
  writeFileSync(options.strategy, TIMID);
  await expect(resume(out, { games: 9000 })).rejects.toThrow('--games is not for a tuning');
  expect(await resume(out, { threads: 2 })).toEqual(whole);
  expect(readCsv(out, 'path.csv')).toHaveLength(whole.path.length);
  expect(readFileSync(join(out, 'report.html'), 'utf8').match(/<figure id="path-/g)).toHaveLength(2);
  await expect(replay(out, 1)).rejects.toThrow('holds a tuning');
});

test('where a parameter changes nothing, the command says that there is no gain', async () => {
  const folder = sandbox();
  const flags = '--range danger=-50..50 --rule pawns=1 --games 2000 --seed 1 --threads 0 --no-report --out r';
  const { stdout, status } = await inProcess(folder, `tune weighted --against random safe-stack ${flags}`);
  expect([status, existsSync(join(folder, 'r', 'confirmation.csv'))]).toEqual([0, true]);
  expect(stdout).toMatch(
    /tuned against random and safe-stack[\s\S]*Tuning shows no gain[\s\S]*Spec: {2}weighted:danger=/,
  );
});

test('each range has the scale of its own default', async () => {
  const strategy = { name: 'mixed', params: { small: 0.01, large: 1000, also: 2000, none: 0 }, create: () => () => 0 };
  const { ranges } = await tune({ ...here, strategy, against: 'random', games: 400 });
  expect(ranges.map(({ low, high }) => [low, high])).toEqual([
    [-0.03, 0.05],
    [-3000, 5000],
    [-6000, 10_000],
    [-2000, 2000],
  ]);
});

test('what does worse than the start is not recommended, and the ends of a range are told apart', async () => {
  const play = (range) =>
    inProcess(
      sandbox(),
      `tune weighted:capture=100 --against random --range ${range} --games 40k --seed 1 --threads 0 --no-report`,
    );
  const worse = (await play('capture=-100..-90')).stdout.replace(/\s+/g, ' ');
  expect(worse).toMatch(/but a loss.*The spec below has the defaults.*A default outside its range: capture=100\./);
  expect(worse).toContain('Spec: weighted:capture=100 ');
  const upTo = (most) => ({
    name: 'chaser',
    params: { care: 0.5 },
    create({ params: { care } }) {
      if (care > most) throw new Error('too much');
      return (turn) => Number(turn.random(1000) < 1000 * care === turn.from(1) > turn.from(0));
    },
  });
  for (const [most, limit, words] of [
    [1, true, /^At the limit[^.]*care\.$/],
    [2, false, /wider --range/],
  ]) {
    const tuning = await tune({
      ...here,
      strategy: upTo(most),
      against: 'random',
      range: 'care=0..1/0.5',
      games: 40_000,
    });
    expect(tuning.atEnds).toEqual([{ parameter: 'care', end: 'high', limit }]);
    expect(tuningFindings(tuning).at(-1)).toMatch(words);
  }
});

test('a strategy whose data changes during the search stops it', async () => {
  const source = TIMID.replace('>= score(0)', ">= score(0) + +require('fs').readFileSync(__dirname + '/bias.txt')");
  const folder = sandbox({ 'timid.js': source, 'bias.txt': '0' });
  const onProgress = ({ games }) => games > 0 && writeFileSync(join(folder, 'bias.txt'), '9');
  const options = { ...here, strategy: join(folder, 'timid.js'), against: 'random', games: 400, onProgress };
  await expect(tune(options)).rejects.toThrow(/"timid" has changed.*\nA search needs/);
});

test('games that nobody finishes are warned of', async () => {
  const flags = '--range danger=-50..50 --max-casts 5 --games 2000 --seed 1 --threads 0 --no-report --out r';
  const { stdout } = await inProcess(sandbox(), `tune weighted --against random ${flags}`);
  expect(stdout).toMatch(/Warning: (\d+) of the \1 games on fresh dice reached --max-casts unfinished/);
});

test.for([
  [{ strategy: 'random' }, 'no numeric parameter'],
  [{ against: [] }, 'such as --against'],
  [{ range: 'dangr=0..1' }, 'Did you mean "danger"'],
  [{ range: 'danger=5..1' }, 'the lower end first'],
  [{ range: 'danger=0..500' }, 'within --range danger=0..500'],
  [{ strategy: 'expectimax', range: 'depth=1..2' }, 'end it with /1'],
  [{ games: 100 }, 'the least is 320'],
])('%j is refused', ([options, message]) =>
  expect(tune({ ...here, strategy: 'weighted', against: 'random', ...options })).rejects.toThrow(message),
);

test('calls share a pool of threads, and take a strategy in parts', async () => {
  const folder = sandbox({ 'a,b=c.js': TIMID });
  const strategies = [{ source: join(folder, 'a,b=c.js'), params: { fear: 2, note: 'p,q=r' }, label: 'x:y' }, 'random'];
  const options = { strategies, rules: here.rules, games: 200, seed: 1 };
  const pool = createPool({ threads: 2 });
  const alone = await compare({ ...options, threads: 0 });
  expect(alone.matchups[0].strategy).toBe('x:y');
  const stop = new AbortController();
  const endless = compare({
    ...options,
    games: 1e9,
    pool,
    signal: stop.signal,
    onProgress: () => stop.abort(new Error('enough')),
  });
  const waiting = new AbortController();
  const behind = compare({ ...options, games: 1e9, pool, signal: waiting.signal });
  waiting.abort(new Error('no patience'));
  expect(await Promise.race([behind, endless]).catch(({ message }) => message)).toBe('no patience');
  await expect(endless).rejects.toThrow('enough');
  expect(await Promise.all([1, 2, 3].map(() => compare({ ...options, pool })))).toEqual([alone, alone, alone]);
  await expect(compare({ ...options, pool, threads: 1 })).rejects.toThrow('a pool has its own');
  await pool.close();
  await expect(compare({ ...options, pool })).rejects.toThrow('has been closed');
});

test('a tuning has tables for a paper', async () => {
  const out = sandbox();
  await tune({ ...here, strategy: 'weighted', against: 'random', range: 'danger=-50..50', games: 400, out });
  expect((await report(out, { format: 'markdown', report: false })).text).toMatch(/\| *danger[\s\S]*seed tune/);
});
