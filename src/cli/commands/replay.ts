import { InputError, RunError } from '../../base/errors.js';
import { counted, printable } from '../../base/text.js';
import { OPTIONS } from '../../plan/option-table.js';
import type { CliCommand } from '../command.js';
import { interruptible, notify, print, printJson } from '../console.js';

export const replay: CliCommand = {
  name: 'replay',
  usage: 'DIR GAME',
  words: [2, 2],
  about: 'Show one game of a run; GAME is MATCHUP:NUMBER or NUMBER',
  examples: [
    ['replay my-run 17', 'game 17, with the board at each move'],
    ['replay my-run 17 --html', "the same as a page, with each player's chances and mistakes"],
    ['replay my-run 2:17 --json', 'game 17 of matchup 2, as data'],
  ],
  async run({ words: [folder, game], options: { brief, html, out, move, depth, net, ...options }, json, quiet }) {
    const [{ replayGame }, { faultSentence }, { moveLines, replayLines }] = await Promise.all([
      import('../../api/replay.js'),
      import('../../play/fault.js'),
      import('../../report/terminal/replay.js'),
    ]);
    const page = {
      depth: OPTIONS.depth.reader.read('depth', depth ?? OPTIONS.depth.default),
      move: move === undefined ? undefined : OPTIONS.move.reader.read('move', move),
      net: net === undefined ? undefined : String(net),
      out: out === undefined ? undefined : String(out),
    };
    const notices = quiet ? {} : { onNotice: notify };
    const replayed = await replayGame(folder, game, { ...options, ...notices, signal: interruptible() });
    const { matchup, transcript } = replayed;
    if (page.move !== undefined && page.move > transcript.moves.length)
      throw new InputError(`There is no move ${page.move}: the game has ${counted(transcript.moves.length, 'move')}.`);
    if (json) printJson(transcript);
    if (html === true) {
      const path = (await import('../../api/replay-page.js')).writeReplayPage(replayed, folder, page);
      if (!json) print([printable(path)]);
      else if (!quiet) notify(`Page: ${printable(path)}`);
    } else if (!json) {
      const { setup } = matchup;
      print(page.move ? moveLines(setup, transcript, page.move) : replayLines(setup, transcript, brief === true));
    }
    if (transcript.fault !== undefined) throw new RunError(faultSentence(transcript.fault));
  },
};
