import { createGame, legalMoves } from 'ludolab';
import { expect, test } from 'vitest';

const moves = (position, dice, rules = {}) => legalMoves({ game: 'andarraya', rules, position, dice });

test('1: the first player starts, with a roll of three dice', () => {
  const game = createGame({ game: 'andarraya', seed: 1 });
  expect(game.position()).toBe('7:13,11:2/19:13,23:2 1');
  expect(game.roll()).toHaveLength(3);
  expect(createGame({ game: 'andarraya', rules: { dice: 2 } }).roll()).toHaveLength(2);
});

test('2: each die moves one disc along its own track, and equal dice are one move', () => {
  expect(moves('10:1/0:1 1', [3, 1, 3])).toEqual({ '10/1': '11:1/0:1 1', '10/3': '22:1/0:1 1' });
  expect(moves('12:1/22:1 2', [3])).toEqual({ '22/3': '12:1/10:1 1' });
});

test('3: a disc passes anything, but cannot land on two opposing discs', () => {
  expect(moves('2:1/4:2 1', [2, 3])).toEqual({ '2/3': '5:1/4:2 1' });
});

test('4: a disc that runs off its track is borne off, wherever the others are', () => {
  expect(moves('0:1,13:1/9:1 1', [5])['13/5']).toBe('0:1/9:1 2');
});

test('5: a hit disc goes to the lowest site of its start quadrant that is free of the hitter', () => {
  expect(moves('2:1/4:1 1', [2])).toEqual({ '2/2': '4:1/18:1 2' });
  expect(moves('19:1/18:1 1', [1])).toEqual({ '19/1': '18:1/20:1 2' });
});

test('6: with no such site, the victim loses at once', () => {
  const quadrant = '18:1,19:1,20:1,21:1,22:1,23:1';
  expect(moves(`2:1,${quadrant}/4:1,9:1 1`, [2, 6])['2/2']).toBe(`4:1,${quadrant}/9:1 w1`);
});

test('7: dice that cannot be played are passed, and any order is allowed', () => {
  expect(moves('2:1/4:2 1', [2, 2])).toEqual({ pass: '2:1/4:2 2' });
  expect(Object.keys(moves('0:1/4:2,5:2 1', [3, 1, 6]))).toEqual(['0/1', '0/3', '0/6']);
});

test('8: a player who can play no die of a fresh roll loses, unless stuck=passes', () => {
  expect(moves('2:1/4:2 1', [2, 2, 2])).toEqual({ pass: '2:1/4:2 w2' });
  expect(moves('2:1/4:2 1', [2, 2], { dice: 2 })).toEqual({ pass: '2:1/4:2 w2' });
  expect(moves('2:1/4:2 1', [2, 2, 2], { stuck: 'passes' })).toEqual({ pass: '2:1/4:2 2' });
});

test('9: a player who has borne off every disc wins', () => {
  expect(moves('12:1/3:1 1', [1, 1, 1])).toEqual({ '12/1': '-/3:1 w1' });
  expect(moves('-/3:1 w1', [1, 2, 3])).toEqual({});
});

test.each([
  ['7:16/19:1 1', /more than 15/],
  ['7:1/7:1 1', /both players have discs on site 7/],
  ['24:1/7:1 1', /not site:count/],
  ['7:0/9:1 1', /not site:count/],
  ['7:1,7:1/9:1 1', /each site once/],
  ['-/9:1 2', /nobody has won/],
  ['7:1 1', /two players/],
])('the position %s is refused', (position, why) => {
  expect(() => moves(position, [1])).toThrow(why);
});
