import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Streams } from '#internal/base/stream.js';
import { playBatch } from '#internal/play/batch.js';
import { fitsLanes, playOnFastestEngine } from '#internal/play/lanes/engine.js';
import { MOST_ROWS, WEIGHTS } from '#internal/play/lanes/kernels.js';
import { LANE_GAMES } from '#internal/play/lanes/rules.js';
import { TWINNED, tableOf } from '../support/tables.js';

/** `Heartbeat.Game`, which only the scalar engine counts up. */
const GAMES_SEATED = 1;

const batchOf = ({ matchup }, firstDeal, deals) => ({ matchup, firstDeal, deals, record: 'games' });

/** Both engines give the same games and the same tally. Returns how many games lanes handed to the scalar engine. */
function inLockstep(table, firstDeal, deals) {
  const batch = batchOf(table, firstDeal, deals);
  const before = table.heartbeat[GAMES_SEATED];
  const { lanes, games, tally } = playOnFastestEngine(table, batch);
  const handedOver = table.heartbeat[GAMES_SEATED] - before;
  const scalar = playBatch(table, batch);
  expect(lanes).toBe(true);
  expect(games.join()).toBe(scalar.games.join());
  expect(tally).toEqual(scalar.tally);
  return handedOver;
}

// Extremes would overflow a score, zeros make ties, and halves test the rounding.
const weight = fc.oneof(
  fc.constantFrom(-100, 100, 0),
  fc.integer({ min: -200, max: 200 }).map((halves) => halves / 2),
);
const weights = fc.record(Object.fromEntries(WEIGHTS.map((name) => [name, weight])));
const SEATS = [[2], [1, 1], [3], [1, 2], [1, 1, 1], [4], [1, 3], [2, 2], [1, 1, 2], [1, 1, 1, 1]];

function entrant(seats) {
  return fc
    .tuple(fc.constantFrom(...Object.keys(TWINNED)), weights)
    .map(([name, params]) => [name, seats, name === 'weighted' ? params : {}]);
}

for (const game of LANE_GAMES.keys()) {
  test(`lanes and the scalar engine play the same games of ${game.name} under any rules and at any table`, () => {
    const tables = SEATS.filter((seats) => game.players.includes(seats.reduce((sum, held) => sum + held)));
    const options = Object.entries(game.options).map(([name, { values }]) => [name, fc.constantFrom(...values)]);
    const cases = fc.record({
      lineup: fc.constantFrom(...tables).chain((seats) => fc.tuple(...seats.map(entrant))),
      rules: fc.record(Object.fromEntries(options), { noNullPrototype: true }),
      maxCasts: fc.oneof({ arbitrary: fc.constant(5000), weight: 3 }, fc.integer({ min: 1, max: 300 })),
      firstDeal: fc.oneof(fc.nat(1000), fc.constant(2 ** 32 - 3), fc.integer({ min: 2 ** 32, max: 1e12 })),
      deals: fc.integer({ min: 1, max: 40 }),
    });
    let handedOver = 0;
    let played = 0;
    const same = ({ lineup, rules, maxCasts, firstDeal, deals }) => {
      handedOver += inLockstep(tableOf(lineup, { game: game.name, rules, maxCasts }), firstDeal, deals);
      played += deals;
    };
    const numRuns = Number(process.env.LANES_RUNS ?? (game.name === 'ludo' ? 300 : 100));
    fc.assert(fc.property(cases, same), { seed: 14, numRuns, unbiased: true });
    expect(handedOver).toBeLessThan(played / 100);
  });
}

test.each([
  ['a die of Ludo', 'ludo', 'dice', 1, 6, 40],
  ['a roll of Andarraya', 'andarraya', 'dice', 1, 216, 5],
  ['a choice of move', 'andarraya', 'draws', 5, 6, 1],
])('a game in which %s is drawn again is the same in lanes', (_, game, streams, purpose, n, early) => {
  const table = tableOf([['random', 2]], { game });
  const stream = new Streams();
  const suspect = (deal) => {
    stream.seed(0, table.key, deal, purpose);
    for (let draw = 0; draw < early; draw++) {
      if ((Math.imul(stream.next(0) >>> 9, n) & 0x7fffff) < 0x800000 % n) return true;
    }
    return false;
  };
  const words = vi.spyOn(table[streams], 'next');
  const numbers = vi.spyOn(table[streams], 'small');
  let deal = -1;
  while (words.mock.calls.length === numbers.mock.calls.length) {
    do deal++;
    while (!suspect(deal));
    playBatch(table, batchOf(table, deal, 1));
  }
  expect(inLockstep(table, deal, 1)).toBe(1);
  inLockstep(table, Math.max(0, deal - 20), 40);
});

test('a batch too large for the memory, and games too long for 16 bits, are the same in lanes', () => {
  const three = ['random', 'greedy-capture', 'safe-stack'].map((name) => [name, 1]);
  inLockstep(tableOf(three, { rules: { pawns: 1, enter: 'any' }, maxCasts: 9 }), 0, MOST_ROWS / 3 + 5);
  // Players who capture whenever they can, and otherwise move their hindmost pawn.
  const stubborn = { ...Object.fromEntries(WEIGHTS.map((name) => [name, 0])), capture: 100, progress: -100 };
  const endless = tableOf([['weighted', 4, stubborn]], {
    rules: { stacks: 'captured', enter: 'any' },
    maxCasts: 70_000,
  });
  expect(inLockstep(endless, 0, 4)).toBe(0);
  expect(Object.keys(playOnFastestEngine(endless, batchOf(endless, 0, 4)).tally.casts)).toContain('70000');
});

test('lanes take only what they are known to do', () => {
  const fits = (more, batch) => {
    const table = tableOf([['random', 2]], more);
    return fitsLanes(table, { ...batchOf(table, 0, 1), ...batch });
  };
  const [own] = tableOf([['random', 2]]).matchup.entrants;
  const playedBy = (source) => ({ entrants: [{ ...own, source }] });
  expect(fits({ onFault: 'forfeit', unused: false })).toBe(true);
  expect(fits({}, { scalar: true })).toBe(false);
  expect(fits({}, { record: 'moves' })).toBe(false);
  expect(fits({ leads: true })).toBe(false);
  expect(fits({ somethingNew: 1 })).toBe(false);
  expect(fits({ game: 'house-ludo' })).toBe(false);
  expect(fits(playedBy({ kind: 'built-in', name: 'expectimax' }))).toBe(false);
  expect(fits(playedBy({ kind: 'file', path: 'random.ts', name: 'random' }))).toBe(false);
});

test('the kernels have a place for every weight', () => {
  expect(WEIGHTS).toEqual(Object.keys(TWINNED.weighted.params));
});
