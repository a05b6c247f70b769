import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { advantage, analyze, compare, createGame, legalMoves, replay, resume, run, tournament } from 'ludolab';
import { describe, expect, test } from 'vitest';
import { netFileText } from '#internal/games/net-file.js';
import { gameOf } from '#internal/games/registry.js';
import { csvBytes, inProcess, readCsv, sandbox } from '../support/cli.js';

const here = { seed: 'table', threads: 0, report: false };
const recorded = async (options, play = compare) => {
  const out = join(sandbox(), 'r');
  const results = await play({ ...here, record: 'moves', out, ...options });
  const games = readFileSync(join(out, 'moves.jsonl'), 'utf8').trim().split('\n').map(JSON.parse);
  return { out, results, games };
};

describe('a position', () => {
  // Each needs a 1, and a 6 casts again: the first mover wins with chance (1/5) / (1 - (4/5)²) = 5/9.
  const race = { rules: { pawns: 1, overshoot: 'stay' }, position: '55/55 2' };

  test('starts every game, with its own first mover, and its seats get their shares', async () => {
    const { seats, standings } = await compare({
      ...here,
      ...race,
      strategies: ['random', 'safe-stack'],
      games: 20_000,
    });
    const second = seats.find(({ by, position }) => by === 'seat' && position === 2);
    expect(second.ci_low).toBeLessThan(5 / 9);
    expect(second.ci_high).toBeGreaterThan(5 / 9);
    expect(seats[0]).toMatchObject({ by: 'order', wins: second.wins, start: '55/55 2' });
    expect(standings.map(({ win_rate }) => win_rate)).toEqual([0.5, 0.5]);
  });

  test('gives the number of players, and is replayed', async () => {
    const position = 'b,b,3,14/b,b,b,9/b,b,b,b 3';
    const { out, games } = await recorded({ position, strategies: ['random', 'safe-stack'], games: 6 });
    expect(new Set(games.map(({ moves, first }) => `${moves[0].position} ${first}`))).toEqual(
      new Set([`${position} 2`]),
    );
    expect(await replay(out, 5, { threads: 0 })).toEqual(games[4]);
  });

  test('can be swept', async () => {
    const folder = sandbox({
      'e.yaml': 'command: advantage\ngames: 400\nrules: {pawns: 1}\nsweep:\n  position: ["55/b 1", "b/55 1"]',
    });
    const { seats } = await run(join(folder, 'e.yaml'), here);
    const firsts = seats.filter(({ by, position }) => by === 'seat' && position === 1);
    expect(firsts.map(({ start, win_rate }) => [start, Math.round(win_rate)])).toEqual([
      ['55/b 1', 1],
      ['b/55 1', 0],
    ]);
  });

  test.for([
    [{ position: 'h,h,h,h/b,b,b,b w1' }, 'the game is over'],
    [{ position: 'h,h,h,h/b,b,b,b/b,b,b,b 2', playOn: true }, 'already won'],
    [{ game: 'ur', rules: { pieces: 2 }, position: 'b,b/b,b 1+' }, 'only between the dice of one cast'],
    [{ position: 'b,b,b,30/b,b,b,4 1' }, 'share a square'],
    [{ position: 'b,b,b,3/b,b,b,4 1', players: 4 }, 'needs 4 seats'],
  ])('%j is refused', ([options, cause]) => expect(advantage({ ...here, ...options })).rejects.toThrow(cause));
});

describe('fixed seats', () => {
  test('seat the entrants as named, a game a deal, while Ludo draws who starts', async () => {
    const options = {
      strategies: ['z=safe-stack', 'a=random'],
      seats: [1, 2],
      fixedSeats: true,
      rules: { pawns: 2 },
      games: 61,
    };
    const { games, results } = await recorded(options);
    expect(new Set(games.map(({ seating }) => seating.join()))).toEqual(new Set(['z,a,a']));
    expect(results.summary[0]).toMatchObject({ games: 61, deals: 61 });
    const { win_rate, opponent_win_rate, difference } = results.verdicts[0];
    expect(difference).toBeCloseTo(win_rate - opponent_win_rate, 12);
    const own = results.strategySeats.filter(({ strategy }) => strategy === 'z');
    const started = (first) => games.filter((game) => game.first === first);
    const counts = (some) => [some.length, some.filter(({ winner }) => winner === 0).length];
    expect(own.map(({ games, wins }) => [games, wins])).toEqual(
      [started(0), started(2), started(1), games].map(counts),
    );
  });

  test('leave the worth of the seat in the verdict and in the stopping rules', async () => {
    const options = { ...here, game: 'andarraya', strategies: ['a=random', 'b=random'], fixedSeats: true };
    const { verdicts, stops } = await compare({ ...options, sprt: [0.5, 0.55] });
    expect([verdicts[0].strategy, stops[0].decision]).toEqual(['a', 'accept-p1']);
    const { standings } = await compare({ ...options, precision: 0.02 });
    expect(standings[0].games / (0.5557 * 0.4443 * (1.96 / 0.02) ** 2)).toBeCloseTo(1, 1);
  });
});

describe('playing on', () => {
  const table = { strategies: ['safe-stack', 'random'], players: 4, rules: { pawns: 2 }, games: 48 };

  test.for([{}, { maxCasts: 170 }, { game: 'house-ludo', games: 8 }, { preset: 'star' }])(
    'keeps the winners: %j',
    async (more) => {
      const [plain, on] = [await recorded({ ...table, ...more }), await recorded({ ...table, ...more, playOn: true })];
      expect(on.games.map(({ winner }) => winner)).toEqual(plain.games.map(({ winner }) => winner));
      expect(on.results.standings).toEqual(plain.results.standings);
      expect(on.results.summary[0].mean_casts).toBeGreaterThan(plain.results.summary[0].mean_casts);
      const rows = on.results.places.filter(({ strategy }) => strategy === 'safe-stack');
      const own = on.games.map(({ places, seating }) => places[seating.indexOf('safe-stack')]);
      expect(rows.map(({ share }) => share)).toEqual(
        [1, 2, 3, 4].map((place) => own.filter((it) => it === place).length / own.length),
      );
      const means = on.results.places.filter(({ place }) => place === 1);
      expect(means.reduce((sum, row) => sum + row.mean_place * row.seats, 0)).toBeCloseTo(10, 9);
      expect(rows[0].unsettled > 0).toBe('maxCasts' in more);
      expect(plain.results.places).toEqual([]);
    },
  );

  test('gives places in the order of finishing, and every position on the way can be loaded', async () => {
    const { games } = await recorded({ ...table, games: 4, playOn: true });
    for (const { moves, places, position } of games) {
      const homes = [...moves, { position }].map((step) =>
        step.position
          .split(/[/ ]/)
          .slice(0, 4)
          .map((seat) => seat === 'h,h'),
      );
      const when = places.map((_, seat) => (homes.at(-1)[seat] ? homes.findIndex((home) => home[seat]) : Infinity));
      expect(places).toEqual(when.map((own) => 1 + when.filter((other) => other < own).length));
      for (const [index, { position, dice, move }] of moves.slice(0, -1).entries()) {
        const after = legalMoves({ rules: table.rules, position, dice })[move];
        if (!after.includes('w')) expect(after).toBe(moves[index + 1].position);
      }
    }
  });

  test('whoever forfeits takes the last free place', async () => {
    const quitter = { name: 'quitter', create: () => () => -1 };
    const { games } = await recorded({
      ...table,
      strategies: [quitter, 'random'],
      seats: [2, 2],
      playOn: true,
      onFault: 'forfeit',
    });
    for (const { moves, places } of games) {
      const quitters = moves.filter(({ move }) => move === 'forfeit').map(({ player }) => places[player]);
      expect(quitters).toEqual([4, 3].slice(0, quitters.length));
      expect(places.toSorted()).toEqual([1, 2, 3, 4]);
    }
  });

  test('a table that seats have left is judged as the smaller table', async () => {
    const chances = async (position, rules) => (await analyze({ position, rules, depth: 1 })).chances;
    const [a, b] = await chances('b,3,20,40/b,b,9,50 2', { seating: 'adjacent' });
    expect(await chances('b,b,9,50/h,h,h,h/h,h,h,h/b,3,20,40 1')).toEqual([b, 0, 0, a]);
    const game = createGame({ position: 'h,h,h,h/b,b,b,3/b,b,b,9 3' });
    game.roll([1]);
    game.play(0);
    expect(game.player).toBe(1);
  });

  test.for(['ludo', 'maedn'])('a trained net shares the chances among those who are left in %s', async (game) => {
    const out = join(sandbox(), 'n.net');
    const setup = { game, players: 3, rules: game === 'ludo' ? { pawns: 1 } : {} };
    const resolved = createGame(setup).setup;
    const { shape } = gameOf(resolved).model(resolved);
    const weights = new Float32Array((shape.inputs + shape.outputs) * shape.hidden).map((_, at) => Math.sin(at) / 10);
    writeFileSync(out, netFileText({ setup: resolved, shape, training: { seed: '', games: 1, played: 1 }, weights }));
    const position = game === 'ludo' ? 'h/20/b 2' : '-/b,b,b,20/b,b,b,b 2';
    const [gone, ...left] = (await analyze({ ...setup, position, net: out, depth: 1 })).chances;
    expect([gone, left[0] + left[1]]).toEqual([0, expect.closeTo(1, 9)]);
  });

  test('adjusts first place alone for luck', async () => {
    const options = { ...here, ...table, players: 3, games: 150, playOn: true };
    const [raw, adjusted] = [await compare(options), await compare({ ...options, luckAdjust: true })];
    const stopped = await compare({ ...options, playOn: false, luckAdjust: true });
    expect(adjusted.standings).toEqual(stopped.standings);
    const firsts = (place) => adjusted.places.filter((row) => row.place === place);
    expect(firsts(1).map(({ share }) => share)).toEqual(adjusted.standings.map(({ win_rate }) => win_rate));
    expect(firsts(3)).toEqual(raw.places.filter(({ place }) => place === 3));
  });
});

test('all three give the same bytes on threads and across a resume', async () => {
  const folder = sandbox();
  const options = { ...here, strategies: ['safe-stack', 'random'], rules: { pawns: 2 }, position: '3,9/b,20/b,b 2' };
  Object.assign(options, { fixedSeats: true, playOn: true, record: 'games' });
  await compare({ ...options, games: 900, out: join(folder, 'whole') });
  await compare({ ...options, games: 70, out: join(folder, 'parts') });
  await resume(join(folder, 'parts'), { games: 900, threads: 2, report: false });
  expect(csvBytes(join(folder, 'parts'))).toEqual(csvBytes(join(folder, 'whole')));
  expect(readCsv(folder, 'parts', 'places.csv')).toHaveLength(6);
});

test("a tournament's places are the mean of its matchups", async () => {
  const strategies = ['random', 'safe-stack', 'greedy-capture', 'weighted'];
  const { places, standings } = await tournament({
    ...here,
    strategies,
    players: 3,
    rules: { pawns: 2 },
    games: 60,
    playOn: true,
  });
  for (const { strategy, win_rate, ci_low } of standings) {
    const own = places.filter((row) => row.strategy === strategy);
    expect(own[0]).toMatchObject({ share: win_rate, ci_low, games: 180 });
    expect(own.reduce((sum, { place, share }) => sum + place * share, 0)).toBeCloseTo(own[0].mean_place, 9);
  }
});

test('a sweep compares mean places and last places', async () => {
  const sweep = 'sweep: { rules.pawns: [1, 2] }';
  const folder = sandbox({
    'e.yaml': `command: compare\nstrategies: [safe-stack, random]\nplayers: 3\nplay-on: true\ngames: 60\n${sweep}`,
  });
  const { places, differences } = await run(join(folder, 'e.yaml'), here);
  const [first, second] = places.filter(({ strategy, place }) => strategy === 'safe-stack' && place === 3);
  const last = (measure) => differences.findLast((row) => row.measure === measure && row.strategy === 'safe-stack');
  expect(last('mean_place').difference).toBeCloseTo(second.mean_place - first.mean_place, 12);
  expect(last('last_place').difference).toBeCloseTo(second.share - first.share, 12);
});

test("with fixed seats, no strategy's lead is given as the first mover's edge", async () => {
  const study = 'command: compare\nstrategies: [random, weighted]\nfixed-seats: true\ngames: 40\n';
  const folder = sandbox({ 'e.yaml': `${study}sweep: { game: [ludo, andarraya] }` });
  const { stdout } = await inProcess(folder, 'run e.yaml --threads 0 --no-report --out r');
  expect(stdout).toContain('includes the worth of the seat');
  const edges = readCsv(folder, 'r', 'differences.csv').filter(({ measure }) => measure === 'first_mover_edge');
  // Only Ludo draws who starts.
  expect(edges.map(({ game }) => game)).toEqual(['ludo']);
});
