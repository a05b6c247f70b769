import { analyze, compare, createEvaluation, createGame, expectimax, legalMoves } from 'ludolab';
import { expect, test } from 'vitest';
import { Search } from '#internal/search/search.js';
import { calibrate } from '../../build/simulate/calibration.js';
import { inProcess, sandbox } from '../support/cli.js';

const FACES = [1, 2, 3, 4, 5, 6];

/** Expectimax on the notation alone: every throw, every order of play, nothing merged or cut. */
function plainSearch(setup) {
  const evaluation = createEvaluation(setup);
  const board = createGame(setup).board();
  const seats = Array.from({ length: setup.players }, (_, seat) => seat);
  let throws = [[]];
  for (let die = 0; die < (setup.rules.dice ?? 1); die++)
    throws = throws.flatMap((dice) => FACES.map((face) => [...dice, face]));

  function rate(position, depth) {
    board.load(position);
    if (board.winner >= 0) return seats.map((seat) => Number(seat === board.winner));
    const chances = new Float64Array(setup.players);
    if (depth === 0) evaluation(board, chances);
    for (const dice of depth === 0 ? [] : throws) {
      for (const [seat, chance] of best(position, dice, depth).entries()) chances[seat] += chance / throws.length;
    }
    return [...chances];
  }
  function best(position, dice, depth) {
    const player = Number(position.split(' ')[1]) - 1;
    const values = Object.entries(legalMoves({ ...setup, position, dice })).map(([move, next]) => {
      const rest = move === 'pass' ? [] : dice.toSpliced(dice.indexOf(Number(move.split('/')[1])), 1);
      return rest.length > 0 && !next.includes('w') ? best(next, rest, depth) : rate(next, depth - 1);
    });
    return values.reduce((top, value) => (value[player] > top[player] ? value : top));
  }
  return { rate, best };
}

test.each([
  [{ position: 'b,3,20,44/b,b,9,30 1' }, [6], 3],
  [{ position: 'b,3,20,54/b,2,9,30/0,0,42,h 2' }, [4], 3],
  [{ position: 'b,3,20,h/b,2,9,30/0,0,42,h/7,50,h,h 4 1', preset: 'star' }, [6], 3],
  [{ position: '20:1,22:2/9:1,16:1 1', game: 'andarraya', rules: { dice: 2 } }, [2, 5], 2],
  [{ position: '7:3,11:2,22:1/9:1,19:2,23:2 2', game: 'andarraya' }, [1, 2, 4], 1],
  [{ position: '8:1,21:1/10:1,20:1 1', game: 'andarraya' }, [3, 3, 3], 2],
])('unpruned, the search equals a plain one on %o', (options, dice, depth) => {
  const game = createGame(options);
  const plain = plainSearch(game.setup);
  const search = new Search(game.board(), createEvaluation(game.setup), { depth, width: 10_000, margin: 1 });
  const chances = new Float64Array(game.setup.players);
  search.rate(game.board(), depth - 1, chances);
  for (const [seat, chance] of plain.rate(options.position, depth - 1).entries())
    expect(chances[seat]).toBeCloseTo(chance, 12);
  game.roll(dice);
  const chosen = plain.rate(search.choose(game.board()).board.position(), depth - 1);
  expect(chosen[game.player]).toBeCloseTo(plain.best(options.position, dice, depth)[game.player], 12);
});

/** Where expectimax leaves a position, asked one die at a time as in a game. */
function played(options, dice, limits) {
  const game = createGame(options);
  const choose = expectimax(game.setup, limits);
  game.roll(dice);
  while (game.moves().length > 0) game.play(game.moves().length > 1 ? choose({ game: 1, scratch: game.board }) : 0);
  return game.position();
}

const clueless = (_, chances) => chances.fill(1 / chances.length);

test.each([1, 2, 3])('at depth %i it takes a win in one', (depth) => {
  expect(played({ game: 'andarraya', position: '12:1,13:1,17:1/9:2 1' }, [1, 2, 6], { depth })).toBe('-/9:2 w1');
});

test('with no knowledge at all, depth 2 avoids a loss by capturing the pawn that could go home', () => {
  const options = { position: '3,20/50,h 1', rules: { pawns: 2 } };
  expect(played(options, [4], { depth: 2, evaluation: clueless })).toBe('3,24/b,h 2');
  expect(played(options, [4], { depth: 1, evaluation: clueless })).toBe('7,20/50,h 2');
});

test('it closes the last open site, so that the next Andarraya turn is blocked and lost', async () => {
  const options = { game: 'andarraya', position: '0:2,4:2,5:2,6:2,7:2,8:2,16:1/9:15 1', rules: { dice: 2 } };
  expect(played(options, [3, 3], { width: 100, margin: 1 })).toMatch(/^3:2,4:2,5:2,6:2,7:2,8:2,16:1\//);
  const { plays } = await analyze({ ...options, dice: [3, 3] });
  expect(plays[0].moves).toEqual(['0/3', '0/3']);
  expect(plays[0].chance).toBeCloseTo(1, 12);
});

test('a turn that cannot be played is a pass', async () => {
  const { plays } = await analyze({ game: 'andarraya', position: '2:1/4:2 1', dice: '2,2,2' });
  expect(plays).toMatchObject([{ moves: ['pass'], chance: 0 }]);
});

test.each([
  ['safe-stack', 'random', { players: 4 }, 2000, 0.46],
  ['safe-stack', 'random', {}, 2000, 0.65],
  ['safe-stack', 'random', { game: 'andarraya' }, 2000, 0.71],
  ['expectimax:depth=1', 'safe-stack', { players: 3, preset: 'star' }, 1200, 1 / 3],
  ['expectimax:depth=1', 'random', {}, 3000, 0.88],
  ['expectimax:depth=1', 'safe-stack', { game: 'andarraya', rules: { stuck: 'passes' } }, 100, 0.8],
])('%s beats %s in %o', async (strategy, opponent, setup, games, floor) => {
  const { matchups } = await compare({ ...setup, strategies: [strategy, opponent], games, seed: 'floor', threads: 0 });
  expect(matchups[0].ci_low).toBeGreaterThan(floor);
});

test('greedy-capture wins as often as it is known to', async () => {
  for (const [setup, truth] of [
    [{ rules: { pawns: 2 } }, 0.531166],
    [{ game: 'andarraya' }, 0.941],
  ]) {
    const { matchups } = await compare({
      ...setup,
      strategies: ['greedy-capture', 'random'],
      games: 40_000,
      seed: 'greedy',
      threads: 0,
    });
    expect(Math.abs(matchups[0].win_rate - truth)).toBeLessThan(0.006);
  }
});

test('chances are calibrated', () => {
  for (const { rated, won } of calibrate({ players: 2 }, 1200, 25)) expect(Math.abs(rated - won)).toBeLessThan(0.05);
});

test('rollouts agree with the search, and not with the threads', async () => {
  const question = { position: '3,20/50,h 1', rules: { pawns: 2 }, dice: [4], rollouts: 1000, seed: 'out' };
  const analysis = await analyze({ ...question, threads: 0 });
  expect(await analyze({ ...question, threads: 2 })).toEqual(analysis);
  for (const { chance, rollout } of analysis.plays) expect(Math.abs(chance - rollout.win_rate)).toBeLessThan(0.05);
  expect(analysis.plays[1].rollout.difference_high).toBeLessThan(0);
});

test('analyze draws the board and ranks the plays', async () => {
  const { stdout } = await inProcess(sandbox(), ['analyze', 'b,b,3,20/b,b,b,50 1', '--dice', '4']);
  expect(stdout).toMatch(/\[A2\]/);
  expect(stdout).toMatch(/1 {2}20\/4 +[\d.]+% +b,b,3,24\/b,b,b,b 2\n +2 {2}3\/4/);
});
