import { join } from 'node:path';
import { legalMoves } from 'ludolab';
import { parse } from 'shell-quote';
import { expect, test } from 'vitest';
import { inChromium } from '../report/browser.js';
import { inProcess, sandbox } from '../support/cli.js';
import { served } from './support.js';

const DESK = { viewport: { width: 1280, height: 800 } };
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, colorScheme: 'dark' };

/** Waits until the page needs a person, and says for what. */
async function wanted(page, kinds = ['cast', 'choice', 'nothing']) {
  const found = await page.waitForFunction(
    (kinds) => {
      const table = document.getElementById('table');
      return table.ariaBusy !== 'true' && kinds.find((kind) => kind === table.dataset.waitsFor);
    },
    kinds,
    { polling: 20 },
  );
  return found.jsonValue();
}

const toChoice = (page) => wanted(page, ['choice', 'nothing']);

async function hurry(page) {
  await page.waitForSelector('.board');
  await page.selectOption('#speed', 'instant');
  await page.check('#auto');
  await page.evaluate(() => scrollTo(0, 0));
}

/** The middle of each move's ring, name or piece, on the screen. */
function placesOf(page, selector) {
  return page.$$eval(`#board ${selector}`, (all) =>
    all.map((it) => it.getBoundingClientRect()).map(({ x, y, width, height }) => [x + width / 2, y + height / 2]),
  );
}

const namesOf = (page) => page.locator('#moves b').allTextContents();

/** The latest move of a seat in the list. */
const lastOf = (page, seat) => page.locator(`#log li:has(.token.seat-${seat})`).first().textContent();

function expectToFit(page, ...ids) {
  const outside = (ids) => [
    ...(document.documentElement.scrollWidth > innerWidth ? ['the page'] : []),
    ...ids.filter((id) => document.getElementById(id).getBoundingClientRect().bottom + scrollY > innerHeight),
  ];
  return expect(page.evaluate(outside, ids)).resolves.toEqual([]);
}

inChromium('the page of play', (open) => {
  test('a whole game of Ludo by mouse, with a hint, undo, a reload, the review and its replay', async () => {
    const game = { rules: { pawns: 2 } };
    const page = await open(await served({ ...game, strategies: ['safe-stack'] }), {
      ...DESK,
      reducedMotion: 'reduce',
    });
    await hurry(page);
    await toChoice(page);
    await expectToFit(page, 'board', 'turn', 'settings');
    const [position, command] = [await page.textContent('#position'), await page.textContent('#analyze')];
    const dice = [Number(/--dice (\d)/.exec(command)[1])];
    expect(await namesOf(page)).toEqual(Object.keys(legalMoves({ ...game, position, dice })));

    await page.click('#hint');
    const best = await page.textContent('#moves .best .chance');
    const { plays } = JSON.parse((await inProcess(sandbox(), [...parse(command).slice(1), '--json'])).stdout);
    expect(best).toBe(`${(100 * plays[0].chance).toFixed(1)}% ★`);
    expect(await page.getAttribute('.option.best', 'aria-label')).toBe(plays[0].moves[0]);

    await page.click('#moves button');
    await toChoice(page);
    const after = await page.textContent('#analyze');
    await page.reload();
    await toChoice(page);
    expect(await page.textContent('#analyze')).toBe(after);
    await page.click('#undo');
    await toChoice(page);
    expect(await page.textContent('#analyze')).toBe(command);

    const sent = [];
    page.on('request', (request) => sent.push(request.postDataJSON()?.action.move));
    const meant = [];
    while ((await toChoice(page)) === 'choice') {
      const names = await placesOf(page, '.option .name');
      meant.push(meant.length % names.length);
      await page.mouse.click(...names[meant.at(-1)]);
    }
    expect(meant.length).toBeGreaterThan(5);
    expect(sent.filter((move) => move !== undefined)).toEqual(meant);

    const review = await page.textContent('#review');
    expect(review).toMatch(/The dice (gave|cost) you [\d.]+ points\. Your choices cost [\d.]+ points/);
    expect(await page.locator('#review .choice .arrows.better').count()).toBeGreaterThan(0);
    await expectToFit(page);
    const [download] = await Promise.all([page.waitForEvent('download'), page.click('#save')]);
    const saved = join(sandbox(), download.suggestedFilename());
    await download.saveAs(saved);
    const replay = await open(saved);
    await replay.click('#last');
    expect(await replay.textContent('#position')).toBe(await page.textContent('#position'));
    expect(review).toContain(await replay.textContent('#outcome'));
  });

  test('a whole game of Parchís by touch on a phone, with a die that a capture earns', async () => {
    const page = await open(await served({ game: 'parchis', position: '24,40,h,h/60,h,h,h 1' }), PHONE);
    await wanted(page);
    await page.selectOption('#falls', '2');
    await page.evaluate(() => scrollTo(0, 0));
    await wanted(page);
    await page.tap('#go');
    await toChoice(page);
    await expectToFit(page, 'board', 'turn');
    expect(await page.isDisabled('#hint')).toBe(false);
    expect(await page.inputValue('#falls')).toBe('');
    await page.tap('#moves button:has-text("takes 1")');
    await toChoice(page);
    expect(await lastOf(page, 0)).toMatch(/taking 1 piece.*earns 20/);
    expect(await page.getAttribute('#dice .earned:not(.spent)', 'aria-label')).toBe('earned: 20');

    const [name] = await namesOf(page);
    await page.touchscreen.tap(...(await placesOf(page, '.option .arrows circle'))[0]);
    await expect.poll(() => lastOf(page, 0), { timeout: 60_000 }).toContain(`plays ${name}`);
    await hurry(page);
    while ((await toChoice(page)) === 'choice')
      await page.touchscreen.tap(...(await placesOf(page, '.option .name'))[0]);
    expect(await page.textContent('#review')).toMatch(/wins after \d+ casts/);
    await expectToFit(page);
  });

  test('a game without a judge offers no hint', async () => {
    const page = await open(await served({ game: 'maedn', position: 'b,b,3,14/b,b,b,9 1' }), DESK);
    await hurry(page);
    expect([await toChoice(page), await page.isDisabled('#hint')]).toEqual(['choice', true]);
  });

  test('a whole game of Andarraya by keyboard on a phone, and a disc with several moves is picked first', async () => {
    const position = '16:1,17:1,21:3/22:3,23:2 1';
    const page = await open(await served({ game: 'andarraya', position, strategies: ['random'] }), PHONE);
    await wanted(page);
    await page.selectOption('#falls', '1, 2, 3');
    await wanted(page);
    await page.focus('#go');
    await page.keyboard.press('Space');
    await toChoice(page);
    await expectToFit(page, 'board', 'turn');
    const names = await namesOf(page);

    await page.touchscreen.tap(...(await placesOf(page, '.piece.seat-0')).find(([x]) => x > 168 && x < 200));
    expect(await page.locator('#moves .picked b').allTextContents()).toEqual(
      names.filter((it) => it.startsWith('17/')),
    );
    await page.touchscreen.tap(...(await placesOf(page, '.option[aria-label="17/2"] .arrows circle'))[0]);
    await toChoice(page);
    expect(await lastOf(page, 0)).toContain('plays 17/2');

    await page.keyboard.press('u');
    await toChoice(page);
    // This ring lies on a site from which other moves leave.
    await page.touchscreen.tap(...(await placesOf(page, '.option[aria-label="17/1"] .arrows circle'))[0]);
    await toChoice(page);
    expect(await lastOf(page, 0)).toContain('plays 17/1');

    await page.keyboard.press('u');
    await toChoice(page);
    for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    await toChoice(page);
    expect(await lastOf(page, 0)).toContain(`plays ${names[1]}`);
    expect(await page.locator('#dice .spent').count()).toBe(1);

    await page.selectOption('#speed', 'instant');
    await page.focus('#moves');
    for (let what = await wanted(page); what !== 'nothing'; what = await wanted(page))
      await page.keyboard.press(what === 'cast' ? 'Space' : '1');
    expect(await page.textContent('#review')).toMatch(/The dice (gave|cost) you/);
    await expectToFit(page);
  });

  test("others' casts and moves come one at a time, and a forced move needs no click", async () => {
    const address = await served({ rules: { pawns: 1 }, position: '0/0/0 2', strategies: ['random'] });
    const page = await open(address, DESK);
    await page.waitForSelector('.board');
    await page.selectOption('#speed', 'step by step');
    await page.click('#again');
    await wanted(page, ['step']);
    await page.evaluate(() => {
      window.seen = [];
      window.slid = [];
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...how) {
        window.slid.push(this.textContent);
        return animate.apply(this, how);
      };
      const status = document.getElementById('status');
      new MutationObserver(() => window.seen.push(status.textContent)).observe(status, { childList: true });
    });
    await page.click('#go');
    await wanted(page, ['step']);
    expect(await page.textContent('#position')).toBe('0/0/0 2');
    await page.selectOption('#speed', 'fast');
    await wanted(page);
    await page.click('#go');
    await page.waitForSelector('#log .seat-0');
    expect((await page.evaluate(() => window.seen)).slice(0, 5)).toEqual([
      'Brandom to move',
      'Crandom#2 to cast',
      'Crandom#2 to move',
      'AYour cast',
      'AYour move is forced',
    ]);
    expect((await page.evaluate(() => window.slid)).slice(0, 3)).toEqual(['B', 'C', 'A']);
  });
});
