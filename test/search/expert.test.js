import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { analyze, compare, createEvaluation, createGame, expectimax, resume, review, run, train } from 'ludolab';
import { describe, expect, test } from 'vitest';
import { ANDARRAYA_EXPERT, ANDARRAYA_MODEL } from '#internal/games/andarraya/index.js';
import { LUDO_MODELS } from '#internal/games/ludo/index.js';
import { learntEvaluation, shippedEvaluation, shippedNet } from '#internal/games/model.js';
import { Net } from '#internal/net/net.js';
import { matchupOf } from '#internal/plan/plan.js';
import { Local } from '#internal/run/local.js';
import { jobOf, readJob } from '#internal/run/queue/job.js';
import { findEntrant, loadWorkerCode } from '#internal/run/queue/worker-code.js';
import { Search } from '#internal/search/search.js';
import { untrained } from '#internal/search/training/rounds.js';
import { codeFrom } from '#internal/strategy/fingerprint.js';
import { sandbox } from '../support/cli.js';

/** The board before each cast of some arbitrary play. */
function* positions(options, count) {
  const board = createGame(options).board();
  let state = 1;
  const below = (n) => {
    state = (state * 48271) % 2147483647;
    return state % n;
  };
  for (let cast = 0; cast < count; cast++) {
    if (board.winner >= 0) board.start(0);
    yield board;
    board.roll(below(board.throws));
    while (board.hasDice) board.play(below(Math.max(1, board.count)));
  }
}

function largestGap(options, a, b) {
  const [first, second] = [a, b].map(() => new Float64Array(createGame(options).setup.players));
  let gap = 0;
  for (const board of positions(options, 1500)) {
    a(board, first);
    b(board, second);
    gap = Math.max(gap, ...first.map((chance, seat) => Math.abs(chance - second[seat])));
  }
  return gap;
}

describe.for([
  [{ players: 2 }, LUDO_MODELS.expertDuel, LUDO_MODELS.duel],
  [{ players: 3, preset: 'star' }, LUDO_MODELS.expertCrowd, LUDO_MODELS.crowd],
  [{ players: 4 }, LUDO_MODELS.expertCrowd, LUDO_MODELS.crowd],
  [{ game: 'andarraya' }, ANDARRAYA_EXPERT, ANDARRAYA_MODEL],
])('the net for %o', ([options, model, grownFrom]) => {
  const { setup } = createGame(options);
  const unrounded = (net) => learntEvaluation({ ...model, rounded: false }, setup, net);

  test('judges alike with rounded weights and with floats', () => {
    expect(largestGap(options, createEvaluation(setup, 'expert'), unrounded(shippedNet(model)))).toBeLessThan(0.002);
  });

  test('began as the net that it grew from, and has learnt since', () => {
    const net = new Net(model.shape);
    net.weights.set(untrained({ name: 'grown', model, spread: 0.1, grownFrom }, 's').weights);
    const old = shippedEvaluation(grownFrom, setup);
    expect(largestGap(options, old, unrounded(net))).toBeLessThan(1e-5);
    expect(largestGap(options, old, createEvaluation(setup, 'expert'))).toBeGreaterThan(0.02);
  });
});

test.for([{}, { stuck: 'passes' }, { dice: 2 }])(
  'rounding changes no bit of what expectimax sees in Andarraya with %o',
  (rules) => {
    const options = { game: 'andarraya', rules };
    const { setup } = createGame(options);
    expect(largestGap(options, createEvaluation(setup), shippedEvaluation(ANDARRAYA_MODEL, setup))).toBe(0);
  },
);

// Rounded sums stop at ±8. A unit whose positive weights cannot reach 8 never stops above, and is 0 if it stops below.
test("no position of Andarraya can overflow the rounded sums of expectimax's net", () => {
  const { weights } = shippedNet(ANDARRAYA_MODEL);
  const { inputs, hidden } = ANDARRAYA_MODEL.shape;
  const perSide = (inputs - 4) / 2;
  const tops = Array.from({ length: hidden }, (_, unit) => {
    const gain = (input) => Math.max(0, weights[input * hidden + unit]);
    const most = (first, count) => Math.max(...Array.from({ length: count }, (_, index) => gain(first + index)));
    let top = most(2 * perSide, 4);
    for (const first of [0, perSide]) {
      // The most that each number of discs can add, on the steps so far.
      let spread = Array(16).fill(0);
      for (let step = 0; step < 24; step++) {
        const withHere = (discs, here) => spread[discs - here] + (here && gain(first + 15 * step + here - 1));
        spread = spread.map((_, discs) => Math.max(...Array.from({ length: discs + 1 }, (_, n) => withHere(discs, n))));
      }
      top += spread[15] + most(first + 360, 112) + most(first + 472, 49) + most(first + 521, 48);
    }
    return top;
  });
  expect(perSide).toBe(521 + 48);
  expect(Math.max(...tops)).toBeLessThan(8);
});

test("Andarraya's keys after each move are equal just where the positions are", () => {
  const [byKey, byPosition] = [new Map(), new Map()];
  const keys = new Float64Array(46);
  let cast = 0;
  const visit = (board) => {
    board.keysAfter(keys);
    for (const [move, key] of keys.slice(0, Math.max(1, board.count)).entries()) {
      const next = board.clone();
      next.play(move);
      // A key names the player who moved, and leaves a win by a blocked roll to the search.
      const position = `${next.position().split(' ')[0]} ${next.dice()} ${board.player}`;
      if ((byKey.get(key) ?? position) !== position || (byPosition.get(position) ?? key) !== key) expect.fail(position);
      const isNew = !byKey.has(key);
      byKey.set(key, position);
      byPosition.set(position, key);
      if (isNew && next.hasDice) visit(next);
    }
  };
  for (const board of positions({ game: 'andarraya' }, 130)) {
    const rolled = board.clone();
    rolled.roll((37 * cast++) % 216);
    visit(rolled);
  }
  expect(byKey.size).toBeGreaterThan(10_000);
});

test('a close call goes to the play that is better a level deeper', () => {
  const options = { players: 2, rules: { pawns: 2 } };
  const game = createGame(options);
  const evaluation = createEvaluation(game.setup);
  const searchOf = (limits) => new Search(game.board(), evaluation, { depth: 2, width: 2, margin: 1, ...limits });
  const [plain, rechecking, judge] = [{}, { recheck: 1 }, { width: 1, margin: 0 }].map(searchOf);
  const chances = new Float64Array(2);
  const gains = [];
  for (const board of positions(options, 3000)) {
    const rolled = board.clone();
    rolled.roll(2);
    const [before, after] = [plain, rechecking].map((search) => {
      judge.rate(search.choose(rolled).board, 2, chances);
      return chances[board.player];
    });
    gains.push(after - before);
  }
  expect(Math.min(...gains)).toBe(0);
  expect(Math.max(...gains)).toBeGreaterThan(0);
});

describe('--net expert', () => {
  const machine = { threads: 0, report: false };
  const match = {
    strategies: ['expert', 'expectimax:depth=1,net=expert'],
    rules: { pawns: 3 },
    games: 40,
    seed: 's',
    ...machine,
  };
  const rated = { luckAdjust: true, net: 'expert' };

  test('rates luck in a run that resumes, is reviewed and goes to a worker', async () => {
    const out = join(sandbox(), 'run');
    await compare({ ...match, ...rated, games: 4, out });
    const { standings } = await resume(out, { ...machine, games: 40 });
    expect(standings).toEqual((await compare({ ...match, ...rated })).standings);
    expect(standings[0].ci_low).not.toBe((await compare({ ...match, luckAdjust: true })).standings[0].ci_low);

    const judged = await review(out, { net: 'expert', depth: 1, games: 4, ...machine });
    expect(judged.review.filter(({ chance_lost }) => chance_lost > 0).map(({ strategy }) => strategy)).toEqual([
      'expert',
    ]);

    const [variant] = JSON.parse(readFileSync(join(out, 'run.json'), 'utf8')).plan.variants;
    const batch = { matchup: matchupOf(variant, variant.matchups[0]), firstDeal: 0, deals: 1, record: 'none' };
    const code = await loadWorkerCode([], [], new Local(0, 10).loadEntrant);
    const find = (wanted, setup) => findEntrant(code, wanted, setup);
    const { matchup } = readJob(JSON.parse(JSON.stringify(jobOf(batch))), find, code.games, code.nets);
    expect(matchup.judge.net).toBe('expert');
    expect(matchup.entrants.map(({ source }) => source)).toEqual(batch.matchup.entrants.map(({ source }) => source));
  });

  test('gives analyze its chances', async () => {
    const game = createGame({ position: 'b,3,20,44/b,b,9,30 1' });
    const chances = new Float64Array(2);
    new Search(game.board(), createEvaluation(game.setup, 'expert'), { depth: 1 }).rate(game.board(), 1, chances);
    const asked = { position: game.position(), depth: 2 };
    expect((await analyze({ ...asked, net: 'expert' })).chances[0]).toBeCloseTo(chances[0], 4);
    expect((await analyze(asked)).chances[0]).not.toBeCloseTo(chances[0], 4);
  });

  test('yields to a file of that name', async () => {
    const project = sandbox({
      'study.yaml': '{ command: compare, strategies: [random, expert], games: 2, luckAdjust: true, net: expert }',
    });
    await train({ game: 'ur', games: 1, out: join(project, 'ur.net'), measure: false, threads: 0 });
    copyFileSync(join(project, 'ur.net'), join(project, 'expert'));
    await expect(run(join(project, 'study.yaml'), machine)).rejects.toThrow(/is for the game "ur"/);
  });

  test('in a game with no net, it and expert say how to train one', async () => {
    const ur = { ...match, game: 'ur', rules: {} };
    await expect(compare(ur)).rejects.toThrow(/ludolab train --game ur/);
    await expect(compare({ ...ur, ...rated, strategies: ['random', 'weighted'] })).rejects.toThrow(/ludolab train/);
    expect(() => expectimax(createGame({}).setup, { recheck: -1 })).toThrow(/recheck must be 0 or more/);
  });

  test.for([
    ["builtIn('expert')", true],
    ['createEvaluation(context, "expert")', true],
    ["expectimax(context, { net: 'expert' })", true],
    ["{ name: 'expert', create: expectimax }", false],
  ])('the fingerprint of %s covers its weights: %s', ([code, covers]) => {
    expect(codeFrom([Buffer.from(code)]).usesExpert).toBe(covers);
  });
});
