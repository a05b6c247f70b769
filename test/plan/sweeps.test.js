import { advantage, tournament } from 'ludolab';
import { describe, expect, test } from 'vitest';
import { columns, DUEL, PICKER, play } from './support.js';

const SAFE = `${DUEL}sweep:\n  players: [2, 4]\n  rules.safe: [none, stars]\n`;

describe('a sweep', () => {
  test('plays every combination, each key in a column', async () => {
    expect(columns((await play(SAFE)).summary, 'matchup', 'players', 'rules.safe', 'rules', 'games')).toEqual([
      [1, 2, 'none', 'default', 8],
      [2, 2, 'stars', 'safe=stars', 8],
      [3, 4, 'none', 'default', 8],
      [4, 4, 'stars', 'safe=stars', 8],
    ]);
  });

  test("leaves a variant's games alone when values are added or moved", async () => {
    const casts = async (content) =>
      (await play(content)).summary.find((row) => row.players === 4 && row['rules.safe'] === 'stars').mean_casts;
    const other = `${DUEL}sweep:\n  rules.safe: [stars, starts]\n  players: [4, 3, 2]\n`;
    expect(await casts(other)).toBe(await casts(SAFE));
  });

  test('gives variants that play alike dice of their own, as the interval of a difference assumes', async () => {
    const content = `${DUEL.replace('safe-stack', 'p=a.js')}sweep: { p.bias: [0, 1] }`;
    const [first, second] = (await play(content, {}, { 'a.js': PICKER })).summary;
    expect(first.mean_casts).not.toBe(second.mean_casts);
  });

  test.each([
    ['strategy: [Greedy_Capture]', 'sweep.strategy', 'greedy-capture', ['greedy-capture', 'random']],
    ['strategies.2: [sub/a.js]', 'strategies.2', 'picker', ['safe-stack', 'picker']],
    ['strategies: [[random, x=random]]', 'strategies', 'random v x', ['random', 'x']],
  ])('of %s seats them', async (line, column, value, labels) => {
    const { matchups } = await play(`${DUEL}sweep:\n  ${line}`, {}, { 'sub/a.js': PICKER });
    expect(columns(matchups, column, 'strategy')).toEqual(labels.map((label) => [value, label]));
  });

  test.each([
    ['PICKER.pick_last', 'picker.pickLast'],
    ['strategies.picker.pickLast', 'picker.pickLast'],
    ['mine.pickLast', 'mine.pickLast'],
    ['strategy.pickLast', 'strategy.pickLast'],
    ['params.pickLast', 'params.pickLast'],
  ])('of the parameter %s sets it', async (key, column) => {
    const content = `${DUEL.replace('safe-stack', '"mine.js:pick-last=false,bias=2"')}sweep: { ${key}: [False, "true"] }`;
    const { matchups } = await play(content, {}, { 'mine.js': PICKER });
    expect(columns(matchups, column, 'strategy')).toEqual([
      [false, 'picker:pickLast=false,bias=2'],
      [false, 'random'],
      [true, 'picker:pickLast=true,bias=2'],
      [true, 'random'],
    ]);
  });

  test('gives the same results wherever the file is and however a number is written', async () => {
    const content = (bias) => `${DUEL}sweep: { strategy: [a.js], strategy.bias: [${bias}] }`;
    const first = await play(content('0.5'), {}, { 'a.js': PICKER });
    expect(columns(first.summary, 'sweep.strategy', 'strategy.bias')).toEqual([['picker', 0.5]]);
    expect(await play(content('".50"'), {}, { 'a.js': PICKER })).toEqual(first);
  });
});

describe('differences', () => {
  test('are from the first variant, with the interval of two independent means', async () => {
    const { summary, differences } = await play(`${DUEL}sweep: { rules.pawns: [1, 2, 3] }`, { games: 200 });
    const rows = differences.filter(({ measure }) => measure === 'mean_casts');
    const reach = (row) => row.mean_casts_high - row.mean_casts;
    const gap = summary[2].mean_casts - summary[0].mean_casts;
    const half = Math.hypot(reach(summary[0]), reach(summary[2]));
    expect(rows[0].difference).toBeNull();
    expect(rows[2].difference).toBeCloseTo(gap, 9);
    expect(rows[2].difference_low).toBeCloseTo(gap - half, 9);
    expect(rows[2].difference_high).toBeCloseTo(gap + half, 9);
  });

  test("match a tournament's entrants by label when its field is swept", async () => {
    const fields = '[[safe-stack, random], [random, greedy-capture, safe-stack]]';
    const { differences } = await play(`command: tournament\ngames: 40\nseed: s\nsweep: { strategies: ${fields} }`);
    const rates = (label) => differences.filter((row) => row.measure === 'win_rate' && row.strategy === label);
    const [before, after] = rates('safe-stack');
    expect(after.difference).toBeCloseTo(after.value - before.value, 12);
    expect(columns(rates('greedy-capture'), 'difference')).toEqual([[null]]);
  });
});

describe('options', () => {
  test('override the file, a swept key included, and rules merge', async () => {
    const { summary, seed } = await play(`${SAFE}rules: { pawns: 2, bonus: home }`, {
      games: 3,
      players: 3,
      seed: 'other',
      rules: { PAWNS: 1, safe: 'starts' },
    });
    expect(seed).toBe('other');
    expect(columns(summary, 'players', 'games', 'rules')).toEqual([[3, 3, 'bonus=home pawns=1 safe=starts']]);
  });

  test("replace the file's stopping rule", async () => {
    const { stops } = await play(`${DUEL}sprt: [0.5, 0.6]\nalpha: 1%`, { precision: 0.1 });
    expect(columns(stops, 'rule')).toEqual([['precision']]);
  });
});

describe('several experiments', () => {
  test('take the defaults that apply, and play the games of the plain commands', async () => {
    const { summary } = await play(`${DUEL}gauntlet: true\nrules: { pawns: 2 }
experiments:
  - { command: advantage, name: first, seed: own, rules: { safe: stars } }
  - { command: tournament, games: 4 }`);
    const [edge] = (await advantage({ games: 8, seed: 'own', rules: { pawns: 2, safe: 'stars' }, threads: 0 })).summary;
    const strategies = ['safe-stack', 'random'];
    const [ranked] = (await tournament({ strategies, games: 4, seed: 's', rules: { pawns: 2 }, threads: 0 })).summary;
    expect(summary).toEqual([
      { ...edge, experiment: 'first' },
      { ...ranked, experiment: '2', matchup: 2 },
    ]);
  });

  test('override a default sweep with a value or a sweep of their own', async () => {
    const { summary } = await play(`${SAFE}experiments:\n- players: 3\n- sweep: { preset: star }`);
    expect(columns(summary, 'experiment', 'players', 'rules.safe', 'preset')).toEqual([
      ['1', 3, 'none', null],
      ['1', 3, 'stars', null],
      ['2', 2, 'stars', 'star'],
    ]);
  });

  test('leave out a default sweep of entrants that advantage has no seat for', async () => {
    const content = `${DUEL}sweep: { strategies.2: [greedy-capture] }\nexperiments: [{ name: a }, { command: advantage }]`;
    expect(columns((await play(content)).summary, 'strategies.2')).toEqual([['greedy-capture'], [null]]);
  });
});
