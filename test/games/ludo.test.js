import { advantage, createGame, InputError, legalMoves } from 'ludolab';
import { describe, expect, test } from 'vitest';

const moves = (position, die, rules = {}) => legalMoves({ game: 'ludo', rules, position, dice: [die] });
const names = (...question) => Object.keys(moves(...question));

// With two players, the first seat's step 30 is the second seat's step 4.
describe('the classic rules', () => {
  test('1: any seat may start, and play goes clockwise', () => {
    const starts = [0, 0, 0];
    for (let seed = 0; seed < 900; seed++) starts[createGame({ players: 3, seed }).player]++;
    for (const count of starts) expect(Math.abs(count - 300)).toBeLessThan(50);
    expect(moves('b,b,b,1/b,b,b,b/b,b,b,b 1', 1)).toEqual({ '1/1': 'b,b,b,2/b,b,b,b/b,b,b,b 2' });
    expect(moves('b,b,b,1/b,b,b,b/b,b,b,b 3', 1)).toEqual({ pass: 'b,b,b,1/b,b,b,b/b,b,b,b 1' });
  });

  test('2: a pawn leaves the base only on a 6, which may be used on another pawn', () => {
    expect(names('b,b,b,14/b,b,b,b 1', 5)).toEqual(['14/5']);
    expect(moves('b,b,b,14/b,b,b,b 1', 6)).toEqual({ 'b/6': 'b,b,0,14/b,b,b,b 1', '14/6': 'b,b,b,20/b,b,b,b 1' });
  });

  test('3: a 6 earns another cast, even if it cannot be played', () => {
    expect(moves('b,b,b,b/b,b,26,26 1', 6)).toEqual({ pass: 'b,b,b,b/b,b,26,26 1' });
  });

  test('4: one cast moves one pawn by the whole score', () => {
    expect(moves('b,b,3,9/b,b,b,b 1', 4)).toEqual({ '3/4': 'b,b,7,9/b,b,b,b 2', '9/4': 'b,b,3,13/b,b,b,b 2' });
  });

  test('5: landing on a lone pawn captures it, on its starting square too', () => {
    expect(moves('b,b,b,27/b,b,b,4 1', 3)).toEqual({ '27/3': 'b,b,b,30/b,b,b,b 2' });
    expect(moves('b,b,b,25/b,b,b,0 1', 1)).toEqual({ '25/1': 'b,b,b,26/b,b,b,b 2' });
  });

  test('6: nobody passes a stack, and only its owner lands on it', () => {
    expect(names('b,b,b,27/b,b,4,4 1', 2)).toEqual(['27/2']);
    expect(names('b,b,b,27/b,b,4,4 1', 3)).toEqual(['pass']);
    expect(names('b,b,b,27/b,b,4,4 1', 4)).toEqual(['pass']);
    expect(names('b,7,9,9/b,b,b,b 1', 2)).toEqual(['7/2', '9/2']);
    expect(moves('b,7,9,9/b,b,b,b 1', 3)).toEqual({ '9/3': 'b,7,9,12/b,b,b,b 2' });
    expect(names('b,50,52,52/b,b,b,b 1', 3)).toEqual(['52/3']);
  });

  test('7: a player must move if it can, and otherwise loses the cast', () => {
    expect(names('b,b,b,3/b,b,b,b 1', 2)).toEqual(['3/2']);
    expect(moves('b,b,b,b/b,b,b,b 1', 2)).toEqual({ pass: 'b,b,b,b/b,b,b,b 2' });
  });

  test('8: the house takes an exact score, and a pawn bounces only if nothing else moves', () => {
    expect(names('b,b,3,55/b,b,b,b 1', 4)).toEqual(['3/4']);
    expect(moves('b,b,b,55/b,b,b,b 1', 4)).toEqual({ '55/4': 'b,b,b,53/b,b,b,b 2' });
    expect(moves('b,b,b,55/b,b,b,b 1', 2)).toEqual({ '55/2': 'b,b,b,55/b,b,b,b 2' });
    expect(names('53,54,54,h/b,b,b,b 1', 5)).toEqual(['54/5']);
    expect(moves('54,54,55,h/b,b,b,b 1', 5)['55/5']).toBe('52,54,54,h/b,b,b,b 2');
  });

  test('9: the first with every pawn in the house wins, and the game ends', () => {
    expect(moves('50,h,h,h/b,3,9,h 1', 6)).toEqual({ '50/6': 'h,h,h,h/b,3,9,h w1' });
    expect(moves('h,h,h,h/b,3,9,h w1', 3)).toEqual({});
  });
});

describe('the options', () => {
  test.each([
    [{ pawns: 1 }, '55/3 1', 1, { '55/1': 'h/3 w1' }],
    [{ enter: '1-or-6', pawns: 1 }, 'b/b 1', 1, { 'b/1': '0/b 2' }],
    [{ enter: 'any', pawns: 1 }, 'b/b 1', 3, { 'b/3': '0/b 2' }],
    [{ safe: 'starts', pawns: 1 }, '25/0 1', 1, { '25/1': '26/0 2' }],
    [{ safe: 'stars', pawns: 2 }, 'b,32/8,8 1', 3, { '32/3': 'b,35/8,8 2' }],
    [{ stacks: 'block-opponents', pawns: 3 }, '7,9,9/b,b,b 1', 3, { '7/3': '9,9,10/b,b,b 2', '9/3': '7,9,12/b,b,b 2' }],
    [{ stacks: 'safe', pawns: 2 }, '26,27/4,4 1', 4, { '27/4': '26,31/4,4 2' }],
    [{ stacks: 'captured', pawns: 2 }, 'b,27/4,4 1', 3, { '27/3': 'b,30/b,b 2' }],
    [{ overshoot: 'bounce', pawns: 2 }, '3,55/b,b 1', 4, { '3/4': '7,55/b,b 2', '55/4': '3,53/b,b 2' }],
    [{ overshoot: 'stay', pawns: 1 }, '55/b 1', 4, { pass: '55/b 2' }],
    [{ sixes: 'third-forfeits', pawns: 1 }, '3/b 1 1', 6, { '3/6': '9/b 1 2' }],
    [{ sixes: 'third-forfeits', pawns: 1 }, '3/b 1 2', 6, { pass: '3/b 2' }],
    [{ bonus: 'capture', pawns: 1 }, '27/4 1', 3, { '27/3': '30/b 1' }],
    [{ bonus: 'home', pawns: 2 }, 'b,55/b,b 1', 1, { '55/1': 'b,h/b,b 1' }],
    [{ seating: 'adjacent', pawns: 1 }, '14/4 1', 3, { '14/3': '17/b 2' }],
  ])('%o: %s with a %i', (rules, position, die, expected) => {
    expect(moves(position, die, rules)).toEqual(expected);
  });

  test('a rule overrides its preset', async () => {
    const { summary } = await advantage({ preset: 'star', rules: { bonus: 'none' }, games: 1, seed: 1, threads: 0 });
    expect(summary[0].rules).toBe('overshoot=stay safe=stars sixes=third-forfeits stacks=safe');
  });
});

test.each([
  ['b,b,b,b 1', /2, 3 or 4 seats/],
  ['b,b,b/b,b,b,b 1', /3 pawns/],
  ['b,b,b,56/b,b,b,b 1', /"56" is not a step/],
  ['b,b,9,3/b,b,b,b 1', /ascending/],
  ['b,b,b,b/b,b,b,b 3', /seat to move/],
  ['b,b,b,b/b,b,b,b', /seat to move/],
  ['b,b,b,30/b,b,b,4 1', /share a square/],
  ['h,h,h,h/b,b,b,b 2', /not the winner/],
  ['b,h,h,h/b,b,b,b w1', /pawns still out/],
  ['b,b,b,b/b,b,b,b 1 1', /third-forfeits/],
])('the position %s is refused', (position, why) => {
  expect(() => moves(position, 1)).toThrow(InputError);
  expect(() => moves(position, 1)).toThrow(why);
});

test.each([[[7]], [[]], [[1, 2]], [[1.5]], [undefined]])('the dice %j are refused', (dice) => {
  expect(() => legalMoves({ position: 'b,b,b,b/b,b,b,b 1', dice })).toThrow(/give one die/);
});
