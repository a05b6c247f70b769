import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createBoard, gameOf } from '#internal/games/registry.js';
import { resolveSetup } from '#internal/games/setup.js';
import { addReview, emptyReview } from '#internal/play/judge/review.js';
import { boardSvg, legendMarkup, optionsOf } from '#internal/report/html/board/board.js';
import { MISTAKE_KINDS } from '#internal/search/mistake-kinds.js';
import { inProcess, readCsv, sandbox } from '../support/cli.js';

function opening(options) {
  const setup = resolveSetup(options);
  const board = createBoard(setup);
  board.start(0);
  return { setup, board, svg: boardSvg(setup, board).source };
}

test("a square has the game's own sign, and the legend says what that means there", () => {
  const { setup, svg } = opening({ game: 'ludopy' });
  const marks = gameOf(setup)
    .diagram(setup)
    .squares.flatMap(({ mark }) => mark ?? []);
  expect([...svg.matchAll(/<title>(.*?)<\/title>/g)].map(([, title]) => title)).toEqual(
    marks.map(({ meaning }) => meaning),
  );
  expect(legendMarkup(setup).source).toMatch(/"globe".* safe<.*"star".* jump/);
  expect(legendMarkup(resolveSetup({ preset: 'star' })).source).toMatch(/"star".* safe</);
});

test('partners differ in hue, shape and letter, and so do their bases', () => {
  const { svg } = opening({ game: 'house-ludo', players: 2, rules: { teams: 'yes' } });
  const pieces = [...svg.matchAll(/class="piece (seat-\d)"[^>]*><(\w+) .*?>(\w)<\/text>/g)].map((found) =>
    found.slice(1).join(' '),
  );
  expect([...new Set(pieces)].sort()).toEqual(['seat-0 circle A', 'seat-1 circle B', 'seat-2 rect a', 'seat-3 rect b']);
  const bases = [...svg.matchAll(/store owned (seat-\d)".*class="well".*class="owner".*>(\w)<\/text>/g)];
  expect(bases.map((found) => found.slice(1).join(' ')).sort()).toEqual([
    'seat-0 A',
    'seat-1 B',
    'seat-2 a',
    'seat-3 b',
  ]);
});

test('a pile keeps its letter beside its size', () => {
  const pieces = boardSvg(resolveSetup({ players: 2 }), '5,5,5,h/b,b,b,b 1').source.split('<g class="piece ');
  expect(pieces.filter((piece) => piece.includes('count'))).toEqual([expect.stringMatching(/>A<\/text>.*>3<\/text>/)]);
});

test('each legal move can be offered as a button, under its number', () => {
  const position = 'b,b,3,10/b,b,b,35 1';
  const { setup, board } = opening({ players: 2 });
  board.load(position);
  board.setDice([6]);
  const svg = boardSvg(setup, position, { player: 0, options: optionsOf(setup, board) }).source;
  const buttons = [...svg.matchAll(/data-move="(\d)" role="button" tabindex="0" aria-label="(.*?)"/g)];
  expect(buttons.map(([, move, name]) => [Number(move), name])).toEqual(
    ['b/6', '3/6', '10/6'].map((name, move) => [move, name]),
  );
  expect(svg.match(/class="capture /g)).toHaveLength(1);
  expect(board.position()).toBe(position);
});

test('a review shows a board for its costliest kind', async () => {
  const folder = sandbox();
  await inProcess(folder, 'compare random safe-stack --games 6 --seed kinds --threads 0 --no-report --out r');
  const { stdout } = await inProcess(folder, 'review r --depth 1 --threads 0');
  const page = readFileSync(join(folder, 'r', 'review.html'), 'utf8');
  const kinds = readCsv(folder, 'r', 'review.csv').map(
    ({ strategy }) => readCsv(folder, 'r', 'mistakes.csv').find((row) => row.strategy === strategy).kind,
  );
  const words = kinds.map((kind) => MISTAKE_KINDS[kind]);
  const drawn = [...page.matchAll(/costliest kind of mistake: (.*?)<\/h4>.*?arrows played.*?arrows better/gs)];
  const printed = [
    ...stdout.matchAll(/costliest kind of mistake.*?\[[AB ]\d?\].*?points, (.*?): in .*? it played .*?; better was/gs),
  ];
  expect([drawn, printed].map((all) => all.map(([, kind]) => kind))).toEqual([words, words]);
  expect(readCsv(folder, 'r', 'worst.csv')).toHaveLength(20);
});

test('the worst choice of each kind is kept, even if ten others cost more', () => {
  const [total, more] = [emptyReview(['a']), emptyReview(['a'])];
  const large = Array.from({ length: 11 }, (_, at) => ({ kind: 'capture-missed', cost: 20 - at }));
  more.entrants.get('a').worst = [{ kind: 'needless-stack', cost: 1 }, ...large, { kind: 'needless-stack', cost: 2 }];
  addReview(total, more);
  expect(total.entrants.get('a').worst).toEqual([...large.slice(0, 10), { kind: 'needless-stack', cost: 2 }]);
});
