import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { analyze, compare, replay, review } from 'ludolab';
import { expect, test } from 'vitest';
import { readOptions } from '#internal/plan/read-options.js';
import { Local } from '#internal/run/local.js';
import { matchupFor } from '#internal/serve/play/seating.js';
import { inProcess, ROOT, sandbox } from '../support/cli.js';
import { hosted, textOf } from './support.js';

const strategy = (choose) => `export default { name: 'mine', create: () => (turn) => {\n${choose} } };`;
const diceOf = ({ parts }) => [...parts.dice.matchAll(/aria-label="\w+: (\d+)"/g)].map(([, score]) => Number(score));

test('a game is the one that compare plays, whatever is taken back, and its review agrees with review', async () => {
  const folder = sandbox({ 'first.js': strategy('return 0;') });
  const game = { position: '28,33/28,33 1', rules: { pawns: 2 }, seed: 'same' };
  const out = join(folder, 'run');
  const strategies = [`me=${join(folder, 'first.js')}`, 'random'];
  await compare({ ...game, strategies, fixedSeats: true, games: 2, threads: 0, out, report: false });
  const { act, toChoice, host } = await hosted({ ...game, strategies: ['me=human', 'random'] });
  let undone = 0;
  while ((await toChoice()).waitsFor === 'choice') {
    const { parts } = host.view;
    await act('move', { move: 1 });
    await toChoice();
    expect((await act('undo')).parts).toEqual(parts);
    await act('move', { move: 0 });
    undone++;
  }
  expect(undone).toBeGreaterThan(5);
  const { position, casts } = await replay(out, 1, { threads: 0 });
  const [total] = (await review(out, 'me', { threads: 0, games: 1, report: false })).review;
  expect(host.view.parts.position).toBe(position);
  const said = textOf(host.view.parts.review);
  expect(said).toContain(`wins after ${casts} casts`);
  expect(said).toContain(`in ${total.choices} choices`);
  expect(Number(/choices cost ([\d.]+)/.exec(said)[1])).toBeCloseTo(100 * total.chance_lost, 0);

  await act('new');
  while ((await toChoice()).waitsFor === 'choice') await act('move', { move: 0 });
  expect(host.view.parts.position).toBe((await replay(out, 2, { threads: 0 })).position);
});

test("a hint is analyze's chance for the best play that begins with each move", async () => {
  const game = { game: 'andarraya', position: '7:10,9:1,15:1/1:1,6:1,10:2,11:2,19:4,20:1,22:2,23:2 1' };
  const { act, toChoice } = await hosted(game);
  const view = await toChoice();
  const hints = [...textOf((await act('hint')).parts.moves).matchAll(/(\d+\/\d) (?:takes \d )?([\d.]+)%( ★)?/g)];
  expect(hints).toHaveLength(view.options.length);
  const { plays } = await analyze({ ...game, dice: diceOf(view), top: 1000 });
  const points = plays.map(({ chance }) => (100 * chance).toFixed(1));
  expect(points).toEqual(expect.arrayContaining(hints.map(([, , chance]) => chance)));
  expect(hints.find(([, name]) => name === plays[0].moves[0]).slice(2)).toEqual([points[0], ' ★']);
});

test('a cast that is set replaces one cast, can be taken back, and is no luck', async () => {
  const { act, host } = await hosted({ strategies: ['<i>=human', 'human'], rules: { pawns: 1 }, position: '44/20 1' });
  const casts = async (count) => {
    const dice = [];
    while (dice.length < count) {
      dice.push(...diceOf(await act('cast')));
      await act('step');
    }
    return dice;
  };
  const drawn = await casts(4);
  await act('again');
  const other = drawn[0] === 2 ? 3 : 2;
  await act('set', { fall: other - 1 });
  expect(await casts(4)).toEqual([other, ...drawn.slice(1)]);
  await act('undo');
  expect(host.view.canUndo).toBe(false);
  for (const fall of [5, 5]) {
    await act('set', { fall });
    await casts(1);
  }
  expect(textOf((await act('review')).parts.review)).toMatch(
    /A &lt;i&gt; [\d.]+% \+?0\.0 0\.0 .*leaving out the 2 casts/,
  );
});

test('in a game of one cast, luck is all the rest of the way to a win', async () => {
  const { act, toChoice } = await hosted({ rules: { pawns: 1 }, position: '55/55 1', seed: 'short' });
  const said = textOf((await toChoice()).parts.review);
  const [start, luck] = /A You ([\d.]+)% \+([\d.]+)/.exec(said).slice(1).map(Number);
  expect(said).toContain('wins after 1 cast');
  expect(Math.abs(start + luck - 100)).toBeLessThan(0.11);
  expect(said).toContain(`The dice gave you ${luck.toFixed(1)} points. There was no choice to make.`);
  expect((await act('cast')).waitsFor).toBe('review');
});

test('a second click on a move plays nothing', async () => {
  const { host, toChoice } = await hosted({ game: 'andarraya' });
  const { version } = await toChoice();
  const [first, second] = await Promise.all([0, 0].map((move) => host.act({ do: 'move', move }, version)));
  expect(first.waitsFor).toBe('choice');
  expect(second).toEqual(first);
});

test.for([
  ["throw new Error('oops');", /"mine" threw Error: oops at .*s\.js:2\nPosition: 5,9\/3,7 2 {3}Dice: \d/],
  ['for (;;);', /"mine" took more than 0.5 s over one choice.*\nPosition: 5,9\/3,7 2 {3}Dice: \d/],
])('a strategy that does %s ends its game, and the next reads it afresh', async ([misdeed, message]) => {
  const path = join(sandbox({ 's.js': strategy(misdeed) }), 's.js');
  const options = { strategies: [path], rules: { pawns: 2 }, position: '5,9/3,7 2', moveTimeout: 0.5 };
  const { act, toChoice } = await hosted(options);
  expect(await toChoice()).toMatchObject({ waitsFor: 'nothing', trouble: expect.stringMatching(message) });
  writeFileSync(path, strategy('return 0;'));
  await act('new');
  expect(await toChoice()).toMatchObject({ waitsFor: 'choice', trouble: undefined });
});

test("a new game reads the game's file afresh, and an error in it has its line and loses nothing", async () => {
  const ur = readFileSync(join(ROOT, 'games', 'ur.ts'), 'utf8');
  const path = join(sandbox({ 'my.ts': ur }), 'my.ts');
  const { act, toChoice, host } = await hosted({ game: path });
  const { parts } = await toChoice();
  const before = (text) => ur.slice(0, ur.indexOf(text)).split('\n').length;

  writeFileSync(path, ur.replace('const OFF = 15;', 'const OFF = ;'));
  expect(await act('new')).toMatchObject({ parts, trouble: expect.stringContaining(`my.ts:${before('const OFF')}`) });
  expect((await act('move', { move: 0 })).parts.position).not.toBe(parts.position);

  writeFileSync(path, ur.replace('if (ROSETTES.includes(to))', 'if (to > 9 && to.no.such)'));
  expect((await act('new')).trouble).toBeUndefined();
  while ((await toChoice()).waitsFor === 'choice') await act('move', { move: host.view.options.length - 1 });
  expect(host.view.trouble).toContain(`my.ts:${before('if (ROSETTES.includes(to))')}`);

  writeFileSync(path, ur.replace('default: 7', 'default: 1'));
  expect((await act('new')).parts.position).toMatch(/^b\/b /);
  expect(textOf((await toChoice()).parts.review)).toContain('no evaluation');
});

test.for([
  [[], {}, 'human expectimax'],
  [['random', 'safe-stack'], { players: 4 }, 'human random safe-stack safe-stack#2'],
  [['random', '<i>=human'], { players: 3 }, 'random <i> random#2'],
  [['human', 'random'], { game: 'house-ludo', rules: { teams: 'yes' } }, 'human random'],
])('%j with %j seats %s', async ([strategies, options, seats]) => {
  const { entrants } = await matchupFor(readOptions('play', { strategies, ...options }), new Local(0, 10));
  expect(entrants.map(({ label }) => label).join(' ')).toBe(seats);
});

test.for([
  ['play random random --game ur', 'seats 2, not 3 with you'],
  ['play human human human --players 2', 'seats 2 here, not 3.'],
  ['play human:speed=1', 'parameter of human'],
  ['play --port 70000', '--port'],
  ['play --game ur --net expert', 'no evaluation'],
  ...[
    'compare human random',
    'check human',
    'solve human --game ur --rule pieces=1',
    'tune human --against random',
  ].map((command) => [command, '"human" takes a seat only in ludolab play']),
])('%s is refused', async ([command, message]) => {
  const { status, stderr } = await inProcess(sandbox(), command);
  expect(stderr).toContain(message);
  expect(status).toBe(2);
});
