import { createHash } from 'node:crypto';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { advantage, compare, InputError, replay, run } from 'ludolab';
import { expect, test } from 'vitest';
import { ROOT, readCsv, sandbox } from '../support/cli.js';

const here = { seed: 'protocol', threads: 0, report: false, games: 4 };

/** A bot that plays the move numbered `pick`, and keeps the lines it reads in a file for each process. */
function listener(hello = `'{"name": "bot", "params": {"pick": 0, "mood": "calm"}}'`, end = "'ok'") {
  const folder = sandbox({
    'bot.py': `import json, os, sys
log = open(os.path.join(sys.path[0], f'{os.getpid()}.log'), 'w', 1)
for line in sys.stdin:
    log.write(line)
    m = json.loads(line)
    if m.get('type') == 'hello': print(${hello}, flush=True)
    elif m.get('type') == 'end': print(${end}, flush=True)
    else: print(list(m['moves'])[m.get('params', {}).get('pick', 0)], flush=True)`,
  });
  const logs = () =>
    readdirSync(folder)
      .filter((name) => name.endsWith('.log'))
      .map((name) => readFileSync(join(folder, name), 'utf8').trimEnd().split('\n'));
  const messages = () => logs().map((lines) => lines.map((line) => JSON.parse(line)));
  const played = () => messages().filter(([hello]) => !hello.check);
  return { folder, command: `python3 "${join(folder, 'bot.py')}"`, logs, messages, played };
}

test('protocol 1 sends the bytes that version 1.0.0 did', async () => {
  const { command, logs } = listener();
  await compare({ ...here, games: 2, strategies: [`bot=exec:${command}`, 'random'] });
  const digests = logs().map((lines) =>
    createHash('sha256')
      .update(`${lines.join('\n')}\n`)
      .digest('hex'),
  );
  expect(digests).toContain('fb4b678da7ab8ffc274aaa6197a781d51047512b2f0da0effb958959f7da7bdc');
});

test.each(['ludo', 'andarraya'])('in %s, a choice has the facts that a file is given', async (game) => {
  const seen = [];
  const choose = (turn) => {
    const factsOf = (move) => ({
      ...Object.fromEntries(['die', 'from', 'to', 'captures', 'victim', 'after'].map((it) => [it, turn[it](move)])),
      pieces_from: turn.pieces(turn.player, turn.from(move)),
      pieces_to: turn.pieces(turn.player, turn.to(move)),
      square_from: turn.square(turn.from(move)),
      square_to: turn.square(turn.to(move)),
      risk_from: turn.risk(turn.player, turn.from(move)),
      risk_to: turn.risk(turn.player, turn.to(move)),
    });
    const moves = Object.fromEntries(Array.from({ length: turn.count }, (_, move) => [turn.name(move), factsOf(move)]));
    seen.push({
      id: `1:${turn.game}`,
      position: turn.position(),
      progress: [0, 1].map((seat) => turn.progress(seat)),
      moves,
    });
    return 1;
  };
  const { command, played } = listener();
  await compare({ ...here, game, strategies: [{ name: 'bot:pick=1', create: () => choose }, 'random'] });
  await compare({ ...here, game, strategies: [`exec2:${command}:pick=1`, 'random'] });
  const choices = played()[0].filter(({ type }) => type === 'choice');
  expect(choices).toMatchObject(seen);
  expect(choices.at(-1)).toMatchObject({ protocol: 2, check: false, game, params: { pick: 1, mood: 'calm' } });
  for (const { pieces, player, moves } of choices) {
    const [{ from, pieces_from }] = Object.values(moves);
    expect(pieces[player].filter((step) => step === from)).toHaveLength(pieces_from);
    if (game === 'ludo') expect(pieces.map(({ length }) => length)).toEqual([4, 4]);
  }
});

test('each seat hears how each game ended, and a replay is marked', async () => {
  const { command, folder, messages, played } = listener();
  const out = join(folder, 'r');
  await advantage({ ...here, players: 3, strategy: `exec2:${command}`, record: 'games', out });
  const ends = played()[0].filter(({ type }) => type === 'end');
  expect(ends.map(({ id, player, won, winner }) => [id, player, won, winner])).toEqual(
    readCsv(out, 'games.csv').flatMap(({ winner_seat }, game) =>
      [0, 1, 2].map((seat) => [`1:${game + 1}`, seat, seat === winner_seat - 1, winner_seat - 1]),
    ),
  );
  const marked = () =>
    messages()
      .flat()
      .filter(({ check, id, type }) => check && id === '1:3' && type === 'end');
  const before = marked().length;
  await replay(out, 3, { threads: 0 });
  expect(marked()).toHaveLength(before + 3);
  expect(played()).toHaveLength(1);
});

test('a sweep over a parameter needs one process', async () => {
  const { command, folder, played } = listener();
  const strategies = [`me=exec2:${command}`, 'random'];
  writeFileSync(
    join(folder, 'e.json'),
    JSON.stringify({ command: 'compare', strategies, games: 2, sweep: { 'me.pick': [0, 1, -1] } }),
  );
  await run(join(folder, 'e.json'), { threads: 0, report: false });
  expect(played()).toHaveLength(1);
  expect([...new Set(played()[0].flatMap(({ params }) => params?.pick ?? []))]).toEqual([0, 1, -1]);
});

test.each([
  [undefined, ':pik=1', /parameter of bot: "pik".*pick/],
  ["'ready'", '', /answered "hello" with "ready"/],
  [`'{"params": {"w": [1]}}'`, '', /must be a number, text or a boolean/],
  [`'{"games": ["andarraya"]}'`, '', /plays andarraya, not ludo/],
  ['1 / 0', '', /At "hello" it exited with status 1.*ZeroDivisionError/],
])('a hello of %s with %j is refused before play', async (hello, params, message) => {
  const strategies = [`exec2:${listener(hello).command}${params} `, 'random'];
  const error = await compare({ ...here, strategies }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});

test('a fault at the end of a game stops the run, even under forfeit', async () => {
  const strategies = [`exec2:${listener(undefined, "'bye'").command}`, 'random'];
  await expect(compare({ ...here, strategies, onFault: 'forfeit' })).rejects.toThrow(/had ended, and answered "bye"/);
});

test('the example learns only when told to, and then beats random', async () => {
  const folder = sandbox();
  copyFileSync(join(ROOT, 'strategies/examples/q_learning.py'), join(folder, 'q.py'));
  const table = join(folder, 'q.json');
  const spec = `q=exec2:python3 "${join(folder, 'q.py')}":table=${table}`;
  await compare({ ...here, games: 200, strategies: [`${spec},learn=true`, 'random'] });
  const learnt = readFileSync(table, 'utf8');
  const { matchups } = await compare({ ...here, seed: 'fresh', games: 100, strategies: [spec, 'random'] });
  expect(matchups[0].ci_low).toBeGreaterThan(0.5);
  expect(readFileSync(table, 'utf8')).toBe(learnt);
});
