import type { CliCommand } from '../command.js';
import { interruptible, notify, print, printJson } from '../console.js';

export const analyze: CliCommand = {
  name: 'analyze',
  usage: 'POSITION',
  words: [1, 3],
  about: 'What is the best move here?',
  examples: [
    ['analyze "b,b,3,14/b,b,b,9 1" --dice 6', 'rank the moves'],
    ['analyze "7:13,11:2/19:13,23:2 1" --game andarraya --dice "4,1,6" --rollouts 200', 'and play them out'],
  ],
  async run({ words, options, json, quiet }) {
    const [{ analyzePosition, forecastRollouts }, { analysisLines }] = await Promise.all([
      import('../../api/analyze.js'),
      import('../../report/terminal/analysis.js'),
    ]);
    // Only rollouts have threads to end; a search alone is best left to the default Ctrl-C.
    const signal = options.rollouts === undefined ? undefined : interruptible();
    const given = { ...options, position: words.join(' '), signal, onNotice: quiet ? undefined : notify };
    if (options.dryRun) {
      const { printEstimate } = await import('../dry-run.js');
      return printEstimate(await forecastRollouts(given), json);
    }
    const { setup, board, analysis } = await analyzePosition(given);
    if (json) printJson(analysis);
    else print(analysisLines(setup, board, analysis));
  },
};
