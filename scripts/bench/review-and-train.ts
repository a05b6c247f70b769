// `review` and `train` against an older build. They have no endless run, so a round is a process with a fixed task.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ludolab, mainOf, node, scratchFile } from './command.js';
import type { Row, Side } from './measure.js';
import { buildOf } from './sides.js';

const CASES = [
  { game: 'ludo', title: 'four-player Ludo', reviewed: 1000, trained: 1200 },
  { game: 'andarraya', title: 'Andarraya', reviewed: 20, trained: 3000 },
];

// 1.1.0 cannot be told not to measure its net, so this leaves when the last game is learnt.
const TRAIN = scratchFile(
  'train.mjs',
  `const { train } = await import(process.argv[2]);
  await train({ ...JSON.parse(process.argv[3]), onProgress: ({ games, total }) => games === total && process.exit() });`,
);

function review(game: string, games: number, old: boolean): Side {
  const main = mainOf(buildOf(old));
  return () => {
    ludolab(['compare', 'safe-stack', 'random', '--game', game, '--no-report', '--threads', '1'], 1000, main);
    return games / node([main, 'review', 'run', '--games', `${games}`, '--threads', '1']).processor;
  };
}

function train(game: string, games: number, old: boolean): Side {
  const library = pathToFileURL(join(buildOf(old), 'dist', 'index.js')).href;
  const options = { game, games, seed: 'bench', out: 'net', force: true, threads: 0, ...(!old && { measure: false }) };
  return () => games / node([TRAIN, library, JSON.stringify(options)]).processor;
}

export const REVIEW_AND_TRAIN_ROWS: readonly Row[] = CASES.flatMap(({ game, title, reviewed, trained }) =>
  [[review, reviewed] as const, [train, trained] as const].map(([side, games]) => ({
    name: `old/${side.name}/${game}`,
    work: `\`${side.name}\` with its start-up, ${title}, against the same in the older build`,
    unit: 'games/s',
    own: side(game, games, false),
    other: side(game, games, true),
    kind: 'old',
  })),
);
