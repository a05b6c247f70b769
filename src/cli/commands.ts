// Each command: its arguments, its help, and its function. Its flags are in the table of options.
import * as api from '../api/commands.js';
import type { Outcome } from '../api/outcome.js';
import type { Caller } from '../api/run.js';
import type { CommandName } from '../plan/option-table.js';
import type { RawOptions } from '../plan/values.js';
import { print } from './console.js';

export interface CliCommand {
  readonly name: CommandName;
  /** Its arguments: in brackets if they may be left out, and with … if there may be more. */
  readonly usage: string;
  readonly about: string;
  readonly examples: readonly (readonly [command: string, about: string])[];
  call(words: readonly string[], options: RawOptions, caller: Caller): Promise<Outcome>;
}

/** In the order of the help. */
export const CLI_COMMANDS: readonly CliCommand[] = [
  {
    name: 'compare',
    usage: 'A B [C…]',
    about: 'Which of these strategies is stronger at one table?',
    examples: [
      ['compare safe-stack random --games 1M', 'one against one'],
      ['compare expectimax random --players 4', 'one against three'],
      ['compare new=./mine.ts old=./was.ts --sprt "0.5,0.51"', 'is my change a gain?'],
    ],
    call: (strategies, options, caller) => api.start('compare', { ...options, strategies }, caller),
  },
  {
    name: 'advantage',
    usage: '[STRATEGY]',
    about: 'What is moving first worth?',
    examples: [
      ['advantage --players 3 --precision 0.1%', 'three-player Ludo, to ±0.1 points'],
      ['advantage safe-stack --game andarraya', 'with some skill in both seats'],
    ],
    call: ([strategy], options, caller) => api.start('advantage', { ...options, strategy }, caller),
  },
  {
    name: 'tournament',
    usage: '[STRATEGY…]',
    about: 'How do they all rank?',
    examples: [
      ['tournament', 'the four built-ins, in pairs'],
      ['tournament ./mine.ts random safe-stack --gauntlet', 'mine against each of the others'],
      ['tournament entries/ safe-stack --time-budget 2', 'a folder of submissions, with a page for each'],
    ],
    call: (strategies, options, caller) => api.start('tournament', { ...options, strategies }, caller),
  },
  {
    name: 'run',
    usage: 'FILE',
    about: 'A batch of those, from an experiment file',
    examples: [
      ['run house-rules.yaml', 'play every combination of its sweep'],
      ['run house-rules.yaml --dry-run', 'what would it play, and for how long?'],
      ['run house-rules.yaml --games 1k --players 2', 'flags override the file'],
    ],
    call: ([file], options, caller) => api.runFile(file, options, caller),
  },
  {
    name: 'resume',
    usage: 'DIR',
    about: 'Finish or extend a run',
    examples: [
      ['resume my-run', 'go on after an interruption'],
      ['resume my-run --games 10M', 'narrow the intervals of a finished run'],
      ['resume my-run --precision 0.1%', 'the same, to ±0.1 points'],
      ['resume my-tournament --add ./mine.ts', "play only a new entrant's matchups"],
    ],
    call: ([folder], options) => api.resume(folder, options),
  },
  {
    name: 'report',
    usage: 'DIR',
    about: "Write a run's tables and page again",
    examples: [
      ['report my-run --confidence 99%', 'the same games, with 99% intervals'],
      ['report my-run --format latex', 'its main tables, for a paper'],
    ],
    call: ([folder], options) => api.report(folder, options),
  },
  {
    name: 'replay',
    usage: 'DIR GAME',
    about: 'Show one game of a run; GAME is MATCHUP:NUMBER or NUMBER',
    examples: [
      ['replay my-run 17', 'game 17, with the board at each move'],
      ['replay my-run 17 --html', "the same as a page, with each player's chances and mistakes"],
      ['replay my-run 2:17 --json', 'game 17 of matchup 2, as data'],
    ],
    call: ([folder, game], options) => api.replay(folder, game, options),
  },
  {
    name: 'review',
    usage: 'DIR [STRATEGY]',
    about: "Why does it lose? Judge the choices in a run's games",
    examples: [
      ['review my-run', "each strategy's mistakes, by kind, and its worst choices"],
      ['review my-run safe-stack --games 10k', 'one strategy, more closely'],
    ],
    call: ([folder, strategy], options) => api.review(folder, { ...options, strategy }),
  },
  {
    name: 'analyze',
    usage: 'POSITION…',
    about: 'What is the best move here?',
    examples: [
      ['analyze "b,b,3,14/b,b,b,9 1" --dice 6', 'rank the moves'],
      ['analyze "7:13,11:2/19:13,23:2 1" --game andarraya --dice "4,1,6" --rollouts 200', 'and play them out'],
    ],
    call: (words, options) => api.analyze({ ...options, position: words.join(' ') }),
  },
  {
    name: 'play',
    usage: '[STRATEGY…]',
    about: 'Sit down and play, in your browser; "human" takes a seat as a strategy does',
    examples: [
      ['play', 'you against expectimax'],
      ['play safe-stack --game parchis --players 4', 'you against three'],
      ['play Ann=human Ben=human --game ./my-game.ts', 'two people try out your rules'],
    ],
    call: async (strategies, options) =>
      (await import('../serve/play/server.js')).servePlay({ ...options, strategies }, (address) => print([address])),
  },
  {
    name: 'solve',
    usage: '[STRATEGY [STRATEGY]]',
    about: 'What are the exact chances, in a small game for two?',
    examples: [
      ['solve --game ur --rule pieces=2', "the first mover's chance under perfect play"],
      ['solve greedy-capture random --game ur --rule pieces=2', 'one strategy against another, with no sampling'],
    ],
    call: (strategies, options) => api.solve({ ...options, strategies }),
  },
  {
    name: 'train',
    usage: '--out FILE',
    about: 'Learn a strong player for a game, by self-play',
    examples: [
      ['train --game ur --rule pieces=3 --out ur.net', 'then play it as expectimax:net=ur.net'],
      ['train --game ur --rule pieces=3 --out ur.net --games 200k', 'go on to more games'],
    ],
    call: (_, options) => api.train(options),
  },
  {
    name: 'check',
    usage: '[STRATEGY]',
    about: 'Is my strategy, or my game, sound?',
    examples: [
      ['check ./mine.ts', 'faults, speed, and whether it repeats itself'],
      ['check "exec:python3 bot.py" --game ludo', 'a program, in one game'],
      ['check entries/', 'a line for each entry of a folder'],
      ['check --game ./my-game.ts', 'the rules themselves, under each option'],
    ],
    call: ([strategy], options) => api.check({ ...options, strategy }),
  },
  {
    name: 'tune',
    usage: 'STRATEGY',
    about: 'Which of its parameters are best, against some opponents?',
    examples: [
      ['tune weighted --against safe-stack', 'every weight, around its default'],
      ['tune ./mine.ts --against safe-stack weighted --players 4', 'at a full table, against each in turn'],
      [
        'tune ./mine.ts --against safe-stack --range fear=0..5 --range reach=1..6/1',
        'only these; reach in whole steps',
      ],
    ],
    call: ([strategy], options, caller) => api.start('tune', { ...options, strategy }, caller),
  },
  {
    name: 'list',
    usage: '',
    about: 'Games, presets, rule options and strategies',
    examples: [
      ['list --game ./my-game.ts', 'the options of one game'],
      ['list --json', 'for a script'],
    ],
    call: (_, options) => api.list(options),
  },
  {
    name: 'worker',
    usage: '[STRATEGY…]',
    about: 'Lend this machine to a run elsewhere',
    examples: [
      ['worker --queue redis://127.0.0.1:6379', 'play the built-ins for any run on that server'],
      ['worker ./mine.ts --threads 4', 'your own strategy too, on the server in LUDOLAB_QUEUE'],
      ['worker --game ./my-game.ts', 'your own game too'],
    ],
    call: (words, { strategy = [], ...options }) => api.work([...words, ...(strategy as string[])], options),
  },
];
