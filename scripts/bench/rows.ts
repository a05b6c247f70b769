// What the benchmark measures. A row is a name, two sides and a target.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { grouped } from '#internal/base/text.js';
import { ludolab, MAIN, node, ROOT, scratchFile } from './command.js';
import { LUCK_ROWS } from './luck.js';
import type { Row } from './measure.js';
import { QUEUE_ROWS } from './queue.js';
import { REVIEW_AND_TRAIN_ROWS } from './review-and-train.js';
import { settings } from './settings.js';
import { casts, choices, inC, speed } from './sides.js';

const GAMES = [
  { game: 'ludo', players: 4, title: 'four-player Ludo', timesC: 2.5, searchShares: [25, 250] },
  { game: 'andarraya', players: 2, title: 'Andarraya', timesC: 1.5, searchShares: [600, 8000] },
];

const EXPERT_TABLES = [
  { name: 'ludo-2', title: 'Ludo for two', flags: '--game ludo --players 2' },
  { name: 'ludo-4', title: 'four-player Ludo', flags: '--game ludo' },
  { name: 'andarraya', title: 'Andarraya', flags: '--game andarraya' },
];

const COPY = scratchFile('copy.ts', readFileSync(join(ROOT, 'strategies', 'greedy-capture.ts')));
const BOT = scratchFile(
  'bot.py',
  "import json, sys\nfor line in sys.stdin: print(next(iter(json.loads(line)['moves'])), flush=True)\n",
);

function againstOld(name: string, work: string, command: string, atLeast?: number): Row {
  return {
    name: `old/${name}`,
    work: `${work}, against the same in the older build`,
    unit: 'games/s',
    own: speed(command),
    other: speed(command, { old: true }),
    atLeast,
    kind: 'old',
  };
}

function lateMatchup(when: 'late' | 'alone'): number {
  const script = join(ROOT, 'build', 'bench', 'late-matchup.js');
  return Number(node([script, when, `${Math.round(600_000 * settings.seconds)}`]).stdout);
}

const peakMemory = (games: number): number =>
  ludolab(['advantage', '--game', 'andarraya', '--threads', '2'], games).megabytes;

export const ROWS: readonly Row[] = [
  ...GAMES.map(({ game, players, title, timesC }) => ({
    name: `random/${game}`,
    work: `\`random\` in lanes against C, ${title}`,
    unit: 'games/s',
    own: speed(`advantage random --game ${game}`),
    other: inC(game, players),
    atLeast: timesC,
  })),
  ...GAMES.map(({ game, players, title }) => ({
    name: `scalar/${game}`,
    work: `\`random\` on the scalar engine against C, ${title}`,
    unit: 'games/s',
    own: speed(`advantage random --game ${game} --engine scalar`),
    other: inC(game, players),
  })),
  {
    name: 'threads',
    work: 'two threads against one, by the clock',
    unit: 'games/s',
    own: speed('advantage random --threads 2', { clock: 'wall' }),
    other: speed('advantage random', { clock: 'wall' }),
    atLeast: 1.8,
    ceiling: 2,
  },
  ...GAMES.map(({ game, title }) => ({
    name: `weighted/${game}`,
    work: `\`weighted\` in lanes against the scalar engine, ${title}`,
    unit: 'games/s',
    own: speed(`advantage weighted --game ${game}`),
    other: speed(`advantage weighted --game ${game} --engine scalar`),
    atLeast: 3,
  })),
  {
    name: 'house-ludo',
    work: '`house-ludo`, written as a file, against scalar `ludo`',
    unit: 'games/s',
    own: speed('advantage random --game house-ludo'),
    other: speed('advantage random --game ludo --engine scalar'),
    atLeast: 0.05,
  },
  {
    name: 'star',
    work: '`star` against `classic`',
    unit: 'casts/s',
    own: speed('advantage random --game ludo --preset star', { work: casts }),
    other: speed('advantage random --game ludo', { work: casts }),
    atLeast: 0.75,
  },
  {
    name: 'file',
    work: "a user's `.ts` copy of `greedy-capture` against it on the scalar engine",
    unit: 'games/s',
    own: speed(`advantage ${COPY}`),
    other: speed('advantage greedy-capture --game ludo --engine scalar'),
    atLeast: 0.9,
  },
  ...GAMES.flatMap(({ game, title }) =>
    ['greedy-capture', 'safe-stack'].map((strategy) =>
      againstOld(`${strategy}/${game}`, `\`${strategy}\`, ${title}`, `advantage ${strategy} --game ${game}`, 0.95),
    ),
  ),
  ...GAMES.map(({ game, players, title }) =>
    againstOld(
      `mixed/${game}`,
      `\`greedy-capture\` against \`safe-stack\`, ${title}`,
      `compare greedy-capture safe-stack --game ${game} --players ${players}`,
      0.95,
    ),
  ),
  againstOld('file', "a user's `.ts` strategy", `advantage ${COPY}`, 0.95),
  ...GAMES.flatMap(({ game, title }) => {
    const search = `advantage expectimax --game ${game}`;
    return [
      againstOld(`search/${game}`, `\`expectimax\` in every seat, ${title}`, search, 1.5),
      againstOld(`search-luck/${game}`, `the same with \`--luck-adjust\`, ${title}`, `${search} --luck-adjust`),
    ];
  }),
  ...['safe-stack', 'weighted'].map((name) =>
    againstOld(`file-game/${name}`, `\`${name}\` in \`house-ludo\``, `advantage ${name} --game house-ludo`, 2),
  ),
  ...REVIEW_AND_TRAIN_ROWS,
  ...EXPERT_TABLES.map(
    ({ name, title, flags }): Row => ({
      name: `old/expert/${name}`,
      work: `\`expert\` against the older build's \`expectimax\`, each in every seat, ${title}`,
      unit: 'choices/s',
      own: speed(`advantage expert ${flags}`, { work: choices }),
      other: speed(`advantage expectimax ${flags}`, { work: choices, old: true }),
      atLeast: 0.5,
      kind: 'old',
    }),
  ),
  {
    name: 'program',
    work: 'a trivial Python bot, by the clock',
    unit: 'choices/s',
    own: speed(['advantage', `exec:python3 ${BOT}`], { work: choices, clock: 'wall' }),
    atLeast: 10_000,
  },
  ...GAMES.flatMap(({ game, players, title, searchShares }) =>
    searchShares.map((share, index) => ({
      name: `expectimax/${game}/depth-${index + 1}`,
      work: `expectimax at depth ${index + 1} against C, ${title}`,
      unit: 'games/s',
      own: speed(`compare expectimax:depth=${index + 1} random --game ${game} --players ${players}`),
      other: inC(game, players),
      atLeast: 1 / share,
    })),
  ),
  {
    name: 'start/help',
    work: '`--help` against bare Node, by the clock',
    unit: 'ms',
    own: () => 1000 * node([MAIN, '--help']).wall,
    other: () => 1000 * node(['-e', '0']).wall,
    atMost: 5,
  },
  {
    name: 'start/page',
    work: 'a run of 100 games with its page, by the clock',
    unit: 'ms',
    own: () => 1000 * ludolab(['compare', 'safe-stack', 'random'], 100).wall,
    atMost: 1500,
  },
  {
    name: 'late',
    work: 'a matchup after tournaments of eight strategies in both games, against it alone',
    unit: 'games/s',
    own: () => lateMatchup('late'),
    other: () => lateMatchup('alone'),
    atLeast: 0.8,
    kind: 'slow',
  },
  ...Object.entries({ memory: 1e7, huge: 1e8 }).map(
    ([name, games]): Row => ({
      name,
      work: `peak memory, ${grouped(games)} games against 1,000,000, two threads`,
      unit: 'MB',
      own: () => peakMemory(games),
      other: () => peakMemory(1e6),
      atMost: 1.1,
      kind: 'slow',
    }),
  ),
  ...LUCK_ROWS,
  ...QUEUE_ROWS,
];
