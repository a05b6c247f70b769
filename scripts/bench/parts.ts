import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { grouped } from '#internal/base/text.js';
import { ludolab, MAIN, type Measured, ROOT, SCRATCH, timed } from './command.js';
import { benchQueue } from './queue.js';
import { against, alone, type Row } from './rows.js';
import { type GameName, speedOf, TABLES, type Yardsticks } from './yardsticks.js';

type Part = (yardsticks: Yardsticks) => Iterable<Row> | AsyncIterable<Row>;

const GAMES = Object.keys(TABLES) as GameName[];
const castSpeed = (run: Measured): number => speedOf(run) * run.results.summary[0].mean_casts;

function medianMilliseconds(job: () => { seconds: number }): number {
  return 1000 * Array.from({ length: 11 }, () => job().seconds).sort((a, b) => a - b)[5];
}

function growth(fewer: number, more: number): Row[] {
  const [small, large] = [fewer, more].map((games) =>
    ludolab(['advantage', '--game', 'andarraya', '--threads', '2'], games),
  );
  const sizes = `${grouped(more)} games against ${grouped(fewer)}, two threads`;
  return [
    against(`peak memory, ${sizes}`, large.megabytes, small.megabytes, 'MB', 'flat, under 200 MB'),
    against(`speed, ${sizes}`, speedOf(large), speedOf(small), 'games/s', '1'),
  ];
}

export const PARTS: Record<string, Part> = {
  *random(yardsticks) {
    for (const game of GAMES) {
      const own = speedOf(yardsticks.advantage(game, 'random'));
      yield against(`\`random\` against C, ${TABLES[game].title}`, own, yardsticks.baseline(game), 'games/s', '0.75');
    }
  },

  *threads(yardsticks) {
    const [one, two] = [[], ['--threads', '2']].map((flags) =>
      speedOf(yardsticks.advantage('ludo', 'random', ...flags)),
    );
    yield against('two threads against one', two, one, 'games/s', '1.8');
  },

  *strategies(yardsticks) {
    for (const game of GAMES) {
      for (const [strategy, target] of [
        ['greedy-capture', '0.7'],
        ['safe-stack', '0.35'],
      ]) {
        const [own, random] = [strategy, 'random'].map((name) => castSpeed(yardsticks.advantage(game, name)));
        yield against(`\`${strategy}\` against \`random\`, ${TABLES[game].title}`, own, random, 'casts/s', target);
      }
    }
    const [star, classic] = [['--preset', 'star'], []].map((flags) =>
      castSpeed(yardsticks.advantage('ludo', 'random', ...flags)),
    );
    yield against('`star` against `classic`', star, classic, 'casts/s', '0.85');
  },

  *files(yardsticks) {
    copyFileSync(join(ROOT, 'strategies', 'greedy-capture.ts'), join(SCRATCH, 'copy.ts'));
    const [copy, builtIn] = ['copy.ts', 'greedy-capture'].map((name) => speedOf(yardsticks.advantage('ludo', name)));
    yield against("a user's `.ts` copy of `greedy-capture` against it", copy, builtIn, 'games/s', '0.9');
  },

  *programs(yardsticks) {
    const bot = "import json, sys\nfor line in sys.stdin: print(next(iter(json.loads(line)['moves'])), flush=True)\n";
    writeFileSync(join(SCRATCH, 'bot.py'), bot);
    const run = yardsticks.command(['advantage', 'exec:python3 bot.py'], 100);
    yield alone('a trivial Python bot', castSpeed(run) * run.results.summary[0].share_choice, 'choices/s', '10,000');
  },

  *late({ seconds }) {
    const script = join(ROOT, 'build', 'bench', 'late-matchup.js');
    const [late, byItself] = ['late', 'alone'].map((when) =>
      Number(timed(process.execPath, [script, when, `${150_000 * seconds}`]).stdout),
    );
    yield against(
      'a matchup after tournaments of eight strategies in both games, against it alone',
      late,
      byItself,
      'games/s',
      '0.8',
    );
  },

  *expectimax(yardsticks) {
    const cases = [
      ['ludo', 1, 25],
      ['ludo', 2, 250],
      ['andarraya', 1, 600],
      ['andarraya', 2, 8000],
    ] as const;
    for (const [game, depth, share] of cases) {
      const { title, players } = TABLES[game];
      const args = ['compare', `expectimax:depth=${depth}`, 'random', '--game', game, '--players', players];
      const own = speedOf(yardsticks.command(args, Math.round(200_000 / share)));
      yield against(
        `expectimax at depth ${depth} against C, ${title}`,
        own,
        yardsticks.baseline(game),
        'games/s',
        `1/${grouped(share)}`,
      );
    }
  },

  *start() {
    const [help, bare] = [
      [MAIN, '--help'],
      ['-e', '0'],
    ].map((args) => medianMilliseconds(() => timed(process.execPath, args)));
    yield against('`--help` against bare Node', help, bare, 'ms', 'at most 3');
    const small = medianMilliseconds(() => ludolab(['compare', 'safe-stack', 'random'], 100));
    yield alone('a run of 100 games, with its page', small, 'ms', 'at most 1,500');
  },

  memory: () => growth(1e6, 1e7),
  huge: () => growth(1e6, 1e8),

  async *queue(yardsticks) {
    const games = 2 * yardsticks.advantage('ludo', 'random').games;
    const result = await benchQueue(games);
    if (result === undefined) {
      console.error('The queue is skipped: there is no redis-server.');
      return;
    }
    const { queueSeconds, localSeconds, coordinatorMsPerBatch, batchSeconds } = result;
    yield against(
      'two one-thread workers against two local threads',
      games / queueSeconds,
      games / localSeconds,
      'games/s',
      '0.85',
    );
    yield alone("the coordinator's processor time", 1000 * coordinatorMsPerBatch, 'µs a batch', '');
    yield alone(
      'the cores that it could feed at that cost',
      (1000 * batchSeconds) / coordinatorMsPerBatch,
      'cores',
      '',
    );
  },
};
