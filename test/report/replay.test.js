import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createGame } from 'ludolab';
import { beforeAll, expect, test } from 'vitest';
import { createBoard, createEvaluation, gameNamed } from '../../dist/games/registry.js';
import { resolveSetup } from '../../dist/games/setup.js';
import { replayPage } from '../../dist/report/html/replay/page.js';
import { outcomeSentence } from '../../dist/report/outcome.js';
import { inProcess, sandbox } from '../support/cli.js';
import { inChromium } from './browser.js';

const LABEL = '<!--</script><img src>';
const folder = sandbox({
  'broken.mjs': "export default { name: 'broken', create: () => () => { throw new Error('no'); } };",
});
const RUNS = {
  ludo: ['compare', `${LABEL}=random`, 'expectimax:depth=1', '--players', '4', '--preset', 'star'],
  andarraya: 'compare random expectimax:depth=1 --game andarraya'.split(' '),
  long: 'compare random random --game andarraya --rule stuck=passes'.split(' '),
  parchis: 'compare random greedy-capture --game parchis --players 2'.split(' '),
  forfeit: 'compare ./broken.mjs random --players 3 --on-fault forfeit'.split(' '),
  fault: 'compare ./broken.mjs random'.split(' '),
};
const games = {};
const pageOf = (run) => join(folder, run, 'replay-1-1.html');
const dataIn = (page) => JSON.parse(/type="application\/json">(.*?)<\/script>/.exec(page)[1]);
const dataOf = (run) => dataIn(readFileSync(pageOf(run), 'utf8'));

beforeAll(() =>
  Promise.all(
    Object.entries(RUNS).map(async ([run, words]) => {
      await inProcess(folder, [...words, ...`--games 2 --seed page --threads 0 --no-report --out ${run}`.split(' ')]);
      const { stdout, status } = await inProcess(folder, `replay ${run} 1 --html --depth 1 --json --threads 0`);
      games[run] = { ...JSON.parse(stdout), status };
    }),
  ),
);

test.each(['ludo', 'andarraya', 'forfeit', 'fault'])(
  'the frames of %s follow the game, and the chances add up',
  (run) => {
    const { frames } = dataOf(run);
    expect(frames.map(({ position }) => position)).toEqual([
      ...games[run].moves.map(({ position }) => position),
      games[run].position,
    ]);
    for (const { chances } of frames) expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 3);
  },
);

test.each(['ludo', 'andarraya'])('in %s the player that follows the evaluation loses nothing by its choices', (run) => {
  const culprits = dataOf(run)
    .frames.filter(({ mistake }) => mistake)
    .map(({ player }) => games[run].seating[player]);
  expect([...new Set(culprits)]).toEqual([run === 'ludo' ? LABEL : 'random']);
});

test("a choice costs the best play's chance less the played one's", () => {
  const setup = resolveSetup({ game: 'andarraya' });
  const [board, evaluate, chances] = [createBoard(setup), createEvaluation(setup), new Float64Array(2)];
  const { player, dice, mistake } = dataOf('andarraya').frames.find((frame) => frame.mistake);
  const chanceAfter = (play) => {
    board.load(games.andarraya.moves[mistake.number - 1].position);
    board.setDice(dice);
    for (const [, , name] of play)
      board.play([...Array(board.count).keys()].find((move) => board.name(move) === name) ?? 0);
    evaluate(board, chances);
    return chances[player];
  };
  expect(mistake.cost).toBeCloseTo(chanceAfter(mistake.better) - chanceAfter(mistake.played), 6);
});

test('a player that has forfeited has no chance', () => {
  const { frames } = dataOf('forfeit');
  const at = frames.findIndex(({ action }) => action.includes('forfeits'));
  expect(new Set(frames.slice(at).map(({ chances }) => chances[frames[at].player]))).toEqual(new Set([0]));
});

test('a fault gives a page that names the file but not its folder', () => {
  const page = readFileSync(pageOf('fault'), 'utf8');
  expect(games.fault.status).toBe(1);
  expect(page).toMatch(/A fault cut the game short .* broken threw Error: no at broken\.mjs:1/);
  expect(page).not.toContain('ludolab test');
});

test('a game of 100,000 casts gives a page of its two ends', () => {
  const setup = resolveSetup({ players: 2 });
  const moves = Array.from({ length: 100_000 }, (_, cast) => ({
    player: cast % 2,
    position: 'b,b,b,b/b,b,b,b 1',
    dice: [1],
    options: 0,
    move: 'pass',
  }));
  const transcript = { matchup: 1, number: 1, seating: ['a', 'b'], first: 0, winner: null, casts: 100_000, moves };
  const page = replayPage({ setup, seed: 'long', entrants: [] }, transcript, { depth: 1 });
  expect(page).toContain('moves 3,001 to 97,000 are left out');
  expect(dataIn(page).frames.at(-1).number).toBe(100_000);
});

test('--out chooses the file, which is printed; it needs --html and a folder that exists', async () => {
  const [written, alone, lost] = await Promise.all(
    ['--html --depth 1 --out game.html', '--out game.html', '--html --out nowhere/game.html'].map((flags) =>
      inProcess(folder, `replay andarraya 1 --threads 0 ${flags}`),
    ),
  );
  expect(written).toMatchObject({ status: 0, stdout: 'game.html\n' });
  expect(readFileSync(join(folder, 'game.html'), 'utf8')).toBe(readFileSync(pageOf('andarraya'), 'utf8'));
  expect(alone).toMatchObject({ status: 2, stderr: expect.stringContaining('needs --html') });
  expect(lost).toMatchObject({ status: 2, stderr: expect.stringContaining('no such file or folder') });
});

test.each([
  ['ludo', { players: 4 }, 4],
  ['andarraya', {}, 15],
])('every piece of %s is on a square of the picture in every frame', (game, options, pieces) => {
  const setup = resolveSetup({ game, ...options });
  const { frames, spots } = dataOf(game);
  const [width, height] = gameNamed(game).diagram(setup).size;
  expect(spots.flat().filter(([x, y]) => !(x > 0 && x < width && y > 0 && y < height))).toEqual([]);
  for (const { piles } of frames) expect(piles.reduce((sum, pile) => sum + pile[2], 0)).toBe(pieces * setup.players);
});

test('a game without an evaluation gets its page, without the judge', () => {
  const setup = resolveSetup({ game: 'ur' });
  const game = createGame({ game: 'ur', seed: 1 });
  const step = { player: 0, position: game.position(), dice: game.roll([0]), options: 0, move: 'pass' };
  const transcript = { matchup: 1, number: 1, seating: ['a', 'b'], first: 0, winner: null, casts: 1, moves: [step] };
  const page = replayPage({ setup, seed: 'ur', entrants: [] }, transcript, { depth: 2 });
  expect(page).toContain('This game has no evaluation');
  expect(page).not.toContain('id="curve"');
  expect(dataIn(page).frames).toHaveLength(2);
});

test('a win by an opponent that is stuck says who was', () => {
  const transcript = { winner: 0, seating: ['a', 'b'], casts: 19, ending: 'stuck' };
  expect(outcomeSentence(resolveSetup({ game: 'andarraya' }), transcript)).toBe(
    'A, a, wins after 19 casts: its opponent could play no die of a fresh roll.',
  );
});

test.each(['ludo', 'andarraya', 'parchis'])('in %s each capture is marked where the piece stood', (run) => {
  const { frames } = dataOf(run);
  const captures = frames.filter(({ action }) => action.includes('taking'));
  expect(captures.length).toBeGreaterThan(0);
  for (const { number, action, player, made = [] } of frames) {
    const taken = action.startsWith('plays') ? made.at(-1)[3] : [];
    expect(taken.reduce((sum, pile) => sum + pile[2], 0)).toBe(Number(/taking (\d+)/.exec(action)?.[1] ?? 0));
    for (const [square, colour] of taken) {
      expect(colour).not.toBe(player);
      expect(frames[number - 1].piles.map((pile) => pile.slice(0, 2))).toContainEqual([square, colour]);
    }
  }
});

inChromium('the replay in a browser', (open) => {
  const SMALL = { viewport: { width: 360, height: 640 } };

  test('from a choice, the arrow keys go to the moves on either side of it', async () => {
    const page = await open(pageOf('andarraya'));
    await page.click('#costly button');
    const number = Number((await page.textContent('#count')).replace('Before move ', ''));
    const after = async (key) => {
      await page.keyboard.press(key);
      return Number(/^Move (\d+)/.exec(await page.textContent('#count'))[1]);
    };
    expect([await after('ArrowRight'), await after('ArrowRight')]).toEqual([number, number + 1]);
    await page.click('#costly button');
    expect([await after('ArrowLeft'), await after('ArrowLeft')]).toEqual([number - 1, number - 2]);
  });

  test('a capture has its burst, and the score that it earns stands beside the die', async () => {
    const page = await open(pageOf('parchis'));
    const { number } = dataOf('parchis').frames.find(({ action }) => action.endsWith('and earns 20'));
    const dice = () => page.$$eval('.die', (all) => all.map((die) => [die.ariaLabel, die.matches('.used')]));
    await page.fill('#slider', `${number - 1}`);
    expect(await page.locator('.capture').count()).toBe(0);
    await page.click('#next');
    expect(await page.locator('.capture').count()).toBe(1);
    expect(await dice()).toEqual([
      [expect.stringMatching(/^die/), true],
      ['earned: 20', false],
    ]);
    await page.click('#next');
    expect((await dice())[1]).toEqual(['earned: 20', true]);
  });

  test.each(['ludo', 'andarraya'])(
    'a small phone shows the board of %s with its words; paper has one page',
    async (run) => {
      const page = await open(pageOf(run), SMALL);
      for (const [button, words] of [
        ['#next', '#move'],
        ['#costly button', '#better'],
        ['#curve svg', '#move'],
      ]) {
        await page.click(button, { force: true });
        const [board, text, controls] = await Promise.all(
          ['.board', words, '#controls'].map((it) => page.locator(it).boundingBox()),
        );
        expect(board.y).toBeGreaterThanOrEqual(0);
        expect(text.y + text.height).toBeLessThanOrEqual(controls.y);
        expect(controls.y + controls.height).toBeLessThanOrEqual(641);
      }
      await page.click('#costly button');
      expect((await page.pdf({ format: 'Letter' })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
    },
  );

  test("no two of Andarraya's labels overlap, in any choice of a game", async () => {
    const page = await open(pageOf('long'), SMALL);
    const numbers = dataOf('long').frames.flatMap(({ mistake }) => mistake?.number ?? []);
    const found = await page.evaluate((choices) => {
      const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom - 1 && b.top < a.bottom - 1;
      return choices.map((number) => {
        history.replaceState(null, '', `#choice-${number}`);
        dispatchEvent(new Event('hashchange'));
        const boxes = [...document.querySelectorAll('.name, .caption')].map((text) => text.getBoundingClientRect());
        return [boxes.length > 26, boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b))).length];
      });
    }, numbers);
    expect(numbers.length).toBeGreaterThan(10);
    expect(found).toEqual(numbers.map(() => [true, 0]));
  });

  test.each(['ludo', 'andarraya'])('%s steps by buttons, keys and the slider', async (run) => {
    const { moves, position, winner } = games[run];
    const page = await open(pageOf(run), { viewport: { width: 360, height: 740 } });
    const expectAt = async (move) =>
      expect([await page.textContent('#position'), await page.inputValue('#slider')]).toEqual([
        moves[move]?.position ?? position,
        `${move}`,
      ]);
    const opening = await page.innerHTML('.pieces');
    await expectAt(0);
    await page.click('#next');
    await expectAt(1);
    expect(await page.$$eval('.die', (dice) => dice.map((die) => die.children.length))).toEqual(moves[0].dice);
    await page.fill('#slider', '30');
    await expectAt(30);
    await page.press('#slider', 'ArrowRight');
    await expectAt(31);
    await page.click('#back');
    await page.keyboard.press('PageUp');
    await expectAt(20);
    await page.keyboard.press('End');
    await page.keyboard.press('ArrowRight');
    await expectAt(moves.length);
    expect((await page.locator('.chance').allTextContents())[winner]).toBe('100.0%');
    expect(await page.innerHTML('.pieces')).not.toBe(opening);
    await page.click('#first');
    expect(await page.innerHTML('.pieces')).toBe(opening);
    await page.click('#play');
    await page.waitForFunction(() => document.getElementById('slider').value !== '0');

    const [worst] = dataOf(run)
      .frames.filter(({ mistake }) => mistake)
      .sort((a, b) => b.mistake.cost - a.mistake.cost);
    await page.click('#costly button');
    const { number, played, better, cost } = worst.mistake;
    const expectChoice = async () => {
      expect(await page.textContent('#analyze')).toContain(
        `analyze "${moves[number - 1].position}" --dice ${worst.dice}`,
      );
      expect(await page.textContent('#cost')).toContain(`${(100 * cost).toFixed(1)} points`);
      expect(await page.locator('.name.played').allTextContents()).toEqual(
        moves.slice(number - 1, number - 1 + played.length).map(({ move }) => move),
      );
      expect(await page.locator('.arrows.better circle').count()).toBe(better.length);
    };
    await expectChoice();
    await page.waitForURL(new RegExp(`#choice-${number}$`));
    await page.reload();
    await expectChoice();
    await page.click('#toggle');
    await expectAt(worst.number);
    expect(await page.textContent('#move')).toContain(
      `${games[run].seating[worst.player]}, plays ${moves[worst.number - 1].move}`,
    );
    const marks = await page.$$eval('#curve .token', (all) => all.map((mark) => mark.getBoundingClientRect().toJSON()));
    const covers = (a, b) => a !== b && Math.abs(a.x - b.x) < a.width && Math.abs(a.y - b.y) < a.height;
    expect([marks.length, marks.filter((a) => marks.some((b) => covers(a, b)))]).toEqual([4, []]);
    expect(await page.locator('img').count()).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
