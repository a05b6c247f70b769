import { RunError } from '../../base/errors.js';
import { printable } from '../../base/text.js';
import type { CliCommand } from '../command.js';
import { interruptible, notify, print, printJson } from '../console.js';

export const replay: CliCommand = {
  name: 'replay',
  usage: 'DIR GAME',
  words: [2, 2],
  about: 'Show one game of a run; GAME is MATCHUP:NUMBER or NUMBER',
  examples: [
    ['replay my-run 17', 'game 17, with the board at each move'],
    ['replay my-run 17 --html', "the same as a page, with each player's chances"],
    ['replay my-run 2:17 --json', 'game 17 of matchup 2, as data'],
  ],
  async run({ words: [folder, game], options: { brief, html, out, ...options }, json, quiet }) {
    const [{ replayGame }, { faultSentence }, { replayLines }] = await Promise.all([
      import('../../api/replay.js'),
      import('../../play/fault.js'),
      import('../../report/terminal/replay.js'),
    ]);
    const { matchup, transcript } = await replayGame(folder, game, {
      ...options,
      signal: interruptible(),
      onNotice: quiet ? undefined : notify,
    });
    if (json) printJson(transcript);
    if (html === true) {
      const { publishReplay } = await import('../../api/publish.js');
      const path = await publishReplay(matchup, transcript, folder, out === undefined ? undefined : String(out));
      if (!json) print([printable(path)]);
      else if (!quiet) notify(`Page: ${printable(path)}`);
    } else if (!json) print(replayLines(matchup.setup, transcript, brief === true));
    if (transcript.fault !== undefined) throw new RunError(faultSentence(transcript.fault));
  },
};
