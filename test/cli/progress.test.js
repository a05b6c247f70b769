import { tournament } from 'ludolab';
import { afterEach, expect, test, vi } from 'vitest';
import { ProgressBar } from '#internal/report/terminal/progress.js';

const HALFWAY = { games: 5000, total: 10_000, gamesPerSecond: 1000, secondsLeft: 5, matchup: 1, matchups: 1 };

/** What reaches standard error when each progress is shown at its millisecond. */
function shown(terminal, moments) {
  const written = [];
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  vi.spyOn(process, 'stderr', 'get').mockReturnValue({ ...terminal, write: (text) => written.push(text) });
  const bar = new ProgressBar();
  for (const [at, changes] of moments) {
    now = at;
    bar.show({ ...HALFWAY, ...changes });
  }
  return written;
}

afterEach(() => vi.restoreAllMocks());

test('a terminal gets a bar, with fewer clauses when it is narrow', () => {
  const bar = `\r${'█'.repeat(10)}${'░'.repeat(10)} 5,000 of 10,000 games`;
  expect(shown({ isTTY: true, columns: 80 }, [[0]])).toEqual([`${bar}, 1,000 games/s, 5.0 s left\x1b[K`]);
  expect(shown({ isTTY: true, columns: 50 }, [[0]])).toEqual([`${bar}\x1b[K`]);
});

test('a log gets a plain line now and then', () => {
  const line = '5,000 of 10,000 games, 1,000 games/s, 5.0 s left\n';
  expect(shown({}, [[0], [2000], [3000], [12_000]])).toEqual([line, line]);
});

test('the time left is given only once all that remains costs the same', async () => {
  const seen = [];
  const options = { seed: 1, threads: 0, onProgress: (progress) => seen.push(progress) };
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 50));
  await tournament({
    ...options,
    strategies: ['random', 'safe-stack', 'greedy-capture'],
    rules: { pawns: 1 },
    games: 2000,
  });
  const timed = seen.filter(({ secondsLeft }) => secondsLeft !== null);
  expect(seen.some(({ matchup, gamesPerSecond }) => matchup < 3 && gamesPerSecond > 0)).toBe(true);
  expect(new Set(timed.map(({ matchup }) => matchup))).toEqual(new Set([3]));
});
