import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { advantage, compare, createGame, legalMoves, tournament } from 'ludolab';
import { expect, test } from 'vitest';
import { csvBytes, readCsv, sandbox } from '../support/cli.js';

const here = { seed: 'deals', threads: 0, report: false };
const fixed = (name, pick) => ({ name, create: () => pick });
const transcripts = (out) => readFileSync(join(out, 'moves.jsonl'), 'utf8').trim().split('\n').map(JSON.parse);
const mean = (items, value) => items.reduce((sum, item) => sum + value(item), 0) / items.length;

test('one seed gives the same bytes on 0, 1, 2 and 5 threads, and another seed does not', async () => {
  const play = async (threads, seed) => {
    const out = sandbox();
    const strategies = ['random', 'greedy-capture', 'safe-stack', 'expectimax:depth=1'];
    await tournament({ ...here, strategies, players: 3, games: 60, record: 'games', threads, seed, out });
    return csvBytes(out);
  };
  const first = await play(0, '1');
  for (const threads of [1, 2, 5]) expect(await play(threads, '1')).toEqual(first);
  expect((await play(0, '01'))['games.csv']).not.toBe(first['games.csv']);
});

test.each([3, 4])('with %i players, wins go to the strategy that made the winning moves', async (players) => {
  // Each notes the seats that it was really asked to play, so the count owes nothing to the runner's.
  const sat = new Map();
  const strategies = ['a', 'b', 'c', 'd'].slice(0, players).map((name, index) =>
    fixed(name, (turn) => {
      sat.set(`${turn.game} ${turn.player}`, name);
      return index === 1 ? turn.count - 1 : turn.random(turn.count);
    }),
  );
  const out = sandbox();
  const { matchups, seats, strategySeats } = await compare({ ...here, strategies, games: 120, record: 'moves', out });
  const wins = transcripts(out).map(({ number, position, moves }) => {
    const seat = Number(position.at(-1));
    return {
      strategy: sat.get(`${number} ${seat - 1}`),
      seat,
      order: ((seat - 1 - moves[0].player + players) % players) + 1,
    };
  });
  const count = ({ strategy, by, position }) =>
    wins.filter((win) => (strategy ?? win.strategy) === win.strategy && win[by] === position).length;
  for (const row of [...matchups, ...seats, ...strategySeats]) expect(row.wins).toBe(count(row));
  expect(new Set(strategySeats.map(({ games }) => games))).toEqual(new Set([120 / players]));
  expect(readCsv(out, 'games.csv').map(({ winner }) => winner)).toEqual(wins.map(({ strategy }) => strategy));
});

test('a seat has the same dice in every rotation of a deal, and every entrant holds it', async () => {
  const out = sandbox();
  await compare({ ...here, strategies: ['safe-stack', 'random', 'greedy-capture'], games: 3, record: 'moves', out });
  const games = transcripts(out);
  const diceOf = (game, seat) =>
    game.moves
      .filter(({ player }) => player === seat)
      .slice(0, 30)
      .map(({ dice }) => dice)
      .join();
  for (const seat of [0, 1, 2]) {
    expect(new Set(games.map((game) => diceOf(game, seat))).size).toBe(1);
    expect(new Set(games.map(({ seating }) => seating[seat])).size).toBe(3);
  }
  expect(diceOf(games[0], 0)).not.toBe(diceOf(games[0], 1));
});

test('a matchup is the same whatever else is in the run, and in whatever order it is named', async () => {
  const wins = ({ matchups }, number) =>
    Object.fromEntries(matchups.filter(({ matchup }) => matchup === number).map((row) => [row.strategy, row.wins]));
  const alone = await compare({ ...here, strategies: ['random', 'safe-stack'], games: 500, rules: { pawns: 4 } });
  const among = await tournament({ ...here, strategies: ['greedy-capture', 'safe-stack', 'random'], games: 500 });
  expect(wins(among, 3)).toEqual(wins(alone, 1));
});

test('rates are per seat held, and games round up to whole deals', async () => {
  const { standings } = await compare({ ...here, strategies: ['safe-stack', 'random'], seats: [2, 2], games: 101 });
  expect(standings.map((row) => [row.seats, row.games, row.fair_share, row.win_rate])).toEqual(
    standings.map(({ wins }) => [2, 104, 0.25, wins / 208]),
  );
});

test('a game that reaches max-casts is counted, and won by nobody', async () => {
  const { summary, standings, fairness } = await advantage({ ...here, players: 2, games: 400, maxCasts: 170 });
  expect(summary[0].unfinished).toBeGreaterThan(100);
  expect(standings[0].wins + summary[0].unfinished).toBe(400);
  expect(summary[0].p95_casts).toBe(170);
  expect(fairness[0].games).toBe(standings[0].wins);
});

test.each(['ludo', 'andarraya'])("%s: the designers' measures equal a count over the recorded games", async (game) => {
  const out = sandbox();
  const { summary } = await advantage({ ...here, game, players: 2, games: 40, leads: true, record: 'moves', out });
  const progress = (position) => [0, 1].map((seat) => createGame({ game, position }).board().progress(seat));
  const games = transcripts(out).map(({ moves, position, winner }) => {
    const casts = [];
    for (const step of moves) {
      if (step.dice.length === (game === 'ludo' ? 1 : 3)) casts.push([]);
      casts.at(-1).push(step.options);
    }
    const leads = [...moves, { position }].map((step) => progress(step.position)).map(([a, b]) => Math.sign(a - b));
    const led = leads.filter((lead) => lead !== 0);
    return {
      casts,
      turns: moves.filter((step, index) => step.player !== moves[index - 1]?.player).length,
      changes: led.filter((lead, index) => index > 0 && lead !== led[index - 1]).length,
      comeback: leads[leads.length >> 1] === (winner === 0 ? -1 : 1),
    };
  });
  const casts = games.flatMap((played) => played.casts);
  const lengths = games.map((played) => played.casts.length).sort((a, b) => a - b);
  const expected = {
    mean_casts: casts.length / 40,
    median_casts: lengths[19],
    p5_casts: lengths[1],
    p95_casts: lengths[37],
    mean_turns: mean(games, ({ turns }) => turns),
    share_lost: mean(casts, ([options]) => options === 0),
    share_choice: mean(casts, (cast) => Math.max(...cast) > 1),
    share_forced: mean(casts, (cast) => Math.max(...cast) === 1),
    mean_options: mean(
      casts.flat().filter((options) => options > 1),
      (options) => options,
    ),
    mean_lead_changes: mean(games, ({ changes }) => changes),
    share_comebacks: mean(games, ({ comeback }) => comeback),
  };
  for (const [column, value] of Object.entries(expected)) expect(summary[0][column], column).toBeCloseTo(value, 10);
  const histogram = readCsv(out, 'lengths.csv').filter(({ unit }) => unit === 'casts');
  expect(histogram.flatMap((row) => new Array(Number(row.games)).fill(Number(row.length)))).toEqual(lengths);

  const [{ moves }] = transcripts(out);
  for (const [index, { position, dice, move }] of moves.slice(0, -1).entries()) {
    expect(legalMoves({ game, position, dice })[move]).toBe(moves[index + 1].position);
  }
});

/** Overwrites every number and text that can be reached from an object. */
function wreck(object) {
  if (ArrayBuffer.isView(object)) object.fill(1);
  else for (const [key, value] of Object.entries(object)) object[key] = typeof value === 'object' ? wreck(value) : 1;
  return object;
}

test.each(['ludo', 'andarraya'])('nothing that a strategy is handed changes the real game of %s', async (game) => {
  const meddler = {
    name: 'x',
    create: ({ rules }) => {
      rules.pawns = 1;
      return (turn) => {
        const scratch = turn.scratch();
        scratch.play(0);
        scratch.start(0);
        wreck(scratch);
        turn.dice().fill(6);
        expect(Reflect.ownKeys(turn)).toEqual([]);
        expect(Reflect.set(turn, 'count', 1)).toBe(false);
        expect(Reflect.set(Object.getPrototypeOf(scratch), 'play', null)).toBe(false);
        return 0;
      };
    },
  };
  const play = (strategy) => compare({ ...here, game, strategies: [strategy, 'random'], games: 10 });
  expect(await play(meddler)).toEqual(await play(fixed('x', () => 0)));
});

test('createGame steps through a seeded game, and a clone goes its own way on the same dice', () => {
  const finish = (game) => {
    while (game.winner === null) {
      game.roll();
      while (game.moves().length > 0) game.play(game.moves().at(-1));
    }
    return game.position();
  };
  const game = createGame({ game: 'andarraya', seed: 'step' });
  const copy = game.clone();
  expect(() => game.play(0)).toThrow('Roll before playing.');
  const end = finish(game);
  expect(copy.winner).toBeNull();
  expect(finish(copy)).toBe(end);
  expect(() => game.roll()).toThrow('The game is over.');
  expect(() => createGame({ player: 2 })).toThrow('Did you mean "players"?');
  expect(() => legalMoves({ rule: { pawns: 1 }, position: 'b/b 1', dice: [1] })).toThrow('Did you mean "rules"?');
  const blocked = createGame({ position: 'b,b,b,b/b,b,b,b 1' });
  blocked.roll([3]);
  expect(() => blocked.play('b/3')).toThrow('Choose from pass.');
});

test('the library reports progress, stops at a signal, and refuses a misspelt option', async () => {
  const controller = new AbortController();
  const onProgress = ({ games }) => games > 0 && controller.abort(new Error('enough'));
  await expect(advantage({ games: 1e9, threads: 1, signal: controller.signal, onProgress })).rejects.toThrow('enough');
  await expect(advantage({ gmes: 5 })).rejects.toThrow(/Unknown option "gmes". Did you mean "game/);
  await expect(advantage({ strategy: fixed('x', () => 0), threads: 2 })).rejects.toThrow('threads: 0');
});
