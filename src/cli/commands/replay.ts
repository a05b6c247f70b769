import { RunError } from '../../base/errors.js';
import type { CliCommand } from '../command.js';
import { interruptible, print, printJson } from '../console.js';
import { MACHINE_FLAGS, PRINT_FLAGS } from '../flags.js';

export const replay: CliCommand = {
  name: 'replay',
  usage: 'DIR GAME',
  words: [2, 2],
  about: 'Show one game of a run; GAME is MATCHUP:NUMBER or NUMBER',
  flags: {
    Options: {
      brief: { about: 'a line a move, without the boards' },
      force: { about: 'go on even if a strategy has changed' },
      threads: MACHINE_FLAGS.threads,
      'move-timeout': MACHINE_FLAGS['move-timeout'],
      ...PRINT_FLAGS,
    },
  },
  examples: [
    ['replay my-run 17', 'game 17, with the board at each move'],
    ['replay my-run 2:17 --json', 'game 17 of matchup 2, as data'],
  ],
  async run({ words: [folder, game], options: { brief, ...options }, json }) {
    const [{ replayGame }, { faultSentence }, { replayLines }] = await Promise.all([
      import('../../api/replay.js'),
      import('../../api/session.js'),
      import('../../terminal/replay.js'),
    ]);
    const { match, transcript } = await replayGame(folder, game, { ...options, signal: interruptible() });
    if (json) printJson(transcript);
    else print(replayLines(match.setup, transcript, brief === true));
    if (transcript.fault !== undefined) throw new RunError(faultSentence(transcript.fault));
  },
};
