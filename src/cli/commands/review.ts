import { printable } from '../../base/text.js';
import type { CliCommand } from '../command.js';
import { interruptible, notify, print, printJson } from '../console.js';

export const review: CliCommand = {
  name: 'review',
  usage: 'DIR [STRATEGY]',
  words: [1, 2],
  about: "Why does it lose? Judge the choices in a run's games",
  examples: [
    ['review my-run', "each strategy's mistakes, by kind, and its worst choices"],
    ['review my-run safe-stack --games 10k', 'one strategy, more closely'],
  ],
  async run({ words: [dir, strategy], options, json, quiet }) {
    const [{ forecastReview, reviewRun }, { reviewLines }, { ProgressBar }] = await Promise.all([
      import('../../api/review.js'),
      import('../../report/terminal/review.js'),
      import('../../report/terminal/progress.js'),
    ]);
    const bar = new ProgressBar();
    const listeners = quiet ? {} : { onProgress: bar.show, onNotice: notify };
    const given = { ...options, strategy, ...listeners, signal: interruptible() };
    if (options.dryRun) {
      const { printEstimate } = await import('../dry-run.js');
      return printEstimate(await forecastReview(dir, given), json);
    }
    const { review, results, folder } = await reviewRun(dir, given).finally(() => bar.clear());
    if (!json) return print(reviewLines(review, folder));
    printJson(results);
    if (!quiet) notify(`Files: ${printable(folder)}`);
  },
};
