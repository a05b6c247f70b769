import { expect, test } from 'vitest';
import { gameOf } from '#internal/games/registry.js';
import { loadPosition } from '#internal/games/setup.js';
import { movesNamed } from '#internal/play/judge/judge.js';
import { mistakeKind, playOf } from '#internal/search/mistake-kinds.js';

// With two players opposite, the second's step s is the first's step s + 26, or s - 26.
test.each([
  ['capture-missed', 'b,b,2,27/b,b,b,4 1', [3], '2/3', '27/3'],
  ['capture-not-worth-taking', 'b,b,2,27/b,b,b,4 1', [3], '27/3', '2/3'],
  ['wrong-capture', 'b,b,2,27/b,b,4,31 1', [3], '27/3', '2/3'],
  ['not-entering', 'b,b,b,10/b,b,b,b 1', [6], '10/6', 'b/6'],
  ['entering-too-soon', 'b,b,b,10/b,b,b,b 1', [6], 'b/6', '10/6'],
  ['walking-into-danger', 'b,b,2,28/b,b,b,4 1', [4], '28/4', '2/4'],
  ['too-cautious', 'b,b,2,28/b,b,b,4 1', [4], '2/4', '28/4'],
  ['staying-in-danger', 'b,b,2,35/b,b,b,4 1', [4], '2/4', '35/4'],
  ['breaking-a-stack', 'b,2,35,35/b,b,b,4 1', [4], '35/4', '2/4'],
  ['breaking-a-stack', 'b,2,15,15/b,b,b,b 1', [4], '15/4', '2/4'],
  ['stack-missed', 'b,b,2,6/b,b,b,b 1', [4], '6/4', '2/4'],
  ['needless-stack', 'b,b,2,6/b,b,b,b 1', [4], '2/4', '6/4'],
  ['safety-missed', 'b,b,2,49/b,b,b,b 1', [4], '2/4', '49/4'],
  ['home-missed', '53,55,h,h/b,b,b,b 1', [1], '53/1', '55/1'],
  ['running-ahead', 'b,b,2,12/b,b,b,b 1', [4], '12/4', '2/4'],
  ['holding-back', 'b,b,2,12/b,b,b,b 1', [4], '2/4', '12/4'],
  ['win-missed', '12:1,14:1/0:1,19:1 1', [1, 3], '14/1 12/3', '12/1 14/3', 'andarraya'],
])('%s: %s with %j, %s for %s', (kind, position, dice, played, better, game) => {
  const { setup, board } = loadPosition({ game }, position);
  board.setDice(dice);
  const plays = [played, better].map((names) => playOf(board, movesNamed(board, names)));
  expect(plays.map(({ names }) => names.join(' '))).toEqual([played, better]);
  expect(mistakeKind(board, ...plays, gameOf(setup).squareKinds(setup))).toBe(kind);
});
