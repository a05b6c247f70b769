import { advantage, createEvaluation, createGame, defineStrategy, expectimax } from 'ludolab';
import { expect, test, vi } from 'vitest';
import { LuckWatcher } from '#internal/play/judge/luck.js';
import { LUCK_UNIT } from '#internal/play/judge/luck-tally.js';
import { rankPlays } from '#internal/search/rank.js';
import { Replies } from '#internal/search/replies.js';
import { DEPTH_ONE } from '#internal/search/search.js';

/** Every so many positions of one game of first moves, each with a cast due. */
function positionsOf(options, every) {
  const game = createGame({ ...options, seed: 'luck' });
  const boards = [];
  for (let casts = 0; game.winner === null; casts++) {
    if (casts % every === 0) boards.push(game.board());
    game.roll();
    while (game.moves().length > 0) game.play(0);
  }
  return { setup: game.setup, boards };
}

/** Each seat's luck, for each way that the dice can fall. */
function luckOfFalls(watcher, board) {
  return Array.from({ length: board.throws }, (_, fall) => {
    watcher.luck.fill(0);
    watcher.beforeCast(board, fall);
    return [...watcher.luck];
  });
}

/** As bad a judge as can be: chances that follow the position's hash. */
function nonsense(board, chances) {
  chances.fill(0)[board.key() % board.players] = 1;
}

test.each([
  [{ players: 2 }, 9],
  [{ players: 4, preset: 'star', rules: { sixes: 'third-forfeits' } }, 19],
  [{ game: 'andarraya', rules: { dice: 2 } }, 30],
])('over all falls, the luck of a cast adds up to zero in %j, however it is rated', (options, every) => {
  const { setup, boards } = positionsOf(options, every);
  for (const watcher of [new LuckWatcher(setup), new LuckWatcher(setup, {}, nonsense)]) {
    const all = boards.map((board) => luckOfFalls(watcher, board));
    for (const falls of all) {
      for (const seat of falls[0].keys()) expect(falls.reduce((sum, luck) => sum + luck[seat], 0)).toBeCloseTo(0, 12);
    }
    expect(Math.max(...all.flat(2))).toBeGreaterThan(0.02);
  }
});

test("the luck of each of Andarraya's 216 falls is its best play less their mean, though only 56 are rated", () => {
  const game = createGame({ game: 'andarraya', position: '8:1,21:1/10:1,20:1 1' });
  const evaluation = createEvaluation(game.setup);
  const best = Array.from({ length: 216 }, (_, fall) => {
    const board = game.board();
    board.roll(fall);
    return rankPlays(board, evaluation, DEPTH_ONE, 1).plays[0].chances[0];
  });
  const mean = best.reduce((sum, chance) => sum + chance) / 216;
  const falls = luckOfFalls(new LuckWatcher(game.setup), game.board());
  for (const [fall, [luck]] of falls.entries()) expect(luck).toBeCloseTo(best[fall] - mean, 12);
  expect(new LuckWatcher(game.setup).replies.rateFalls(game.board())).toHaveLength(2 * 56);
});

test("a game's luck is rounded to whole units that cancel", () => {
  const { setup, boards } = positionsOf({ players: 4 }, 10);
  const watcher = new LuckWatcher(setup);
  for (const board of boards) watcher.beforeCast(board, 5);
  const exact = [...watcher.luck];
  const units = watcher.finish();
  expect(units.every(Number.isInteger)).toBe(true);
  expect(units.reduce((sum, luck) => sum + luck)).toBe(0);
  for (const [seat, luck] of units.entries()) expect(luck / LUCK_UNIT).toBeCloseTo(exact[seat], 5);
});

test("what the players' search has rated is not rated again, and gives the same luck", async () => {
  const play = async (create) => {
    const rated = vi.spyOn(Replies.prototype, 'rateFalls');
    const strategy = defineStrategy({ name: 'searcher', create });
    const { seats } = await advantage({
      strategy,
      players: 2,
      rules: { pawns: 2 },
      games: 20,
      seed: 1,
      luckAdjust: true,
    });
    const calls = rated.mock.calls.length;
    rated.mockRestore();
    return { seats, calls };
  };
  const shared = await play((setup) => expectimax(setup));
  const apart = await play((setup) => expectimax(setup, { evaluation: createEvaluation(setup) }));
  expect(shared.seats).toEqual(apart.seats);
  expect(shared.seats[0].effective_games).toBeGreaterThan(20);
  expect(apart.calls - shared.calls).toBeGreaterThan(20 * 10);
});
