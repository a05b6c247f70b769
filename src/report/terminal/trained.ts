import { shellWord } from '../../base/shell.js';
import { counted, grouped, printable } from '../../base/text.js';
import type { Trained, TrainedAgainst } from '../../results/trained.js';
import { sumOf } from '../../stats/sample.js';
import { setupTitle } from '../findings.js';
import { percent } from '../format.js';
import { blocks, paragraph, table } from './layout.js';

function rowOf({ opponent, games, win_rate, ci_low, ci_high }: TrainedAgainst): string[] {
  const [rate, low, high] = [win_rate, ci_low, ci_high].map((value) => (value === null ? '-' : percent(value, 1)));
  return [opponent, grouped(games), rate, `${low} to ${high}`];
}

export function trainedLines({ setup, file, seed, games, inputs, hidden, spec, against }: Trained): string[] {
  const size = `${counted(inputs, 'input')} and ${hidden} hidden units`;
  const unfinished = sumOf(against, (row) => row.unfinished);
  const warning = `Warning: ${grouped(unfinished)} of those games did not end, and nobody won them. Try ludolab check --game.`;
  return blocks(
    paragraph(`${setupTitle({ setup })}: a net of ${size}, from ${counted(games, 'game')} of self-play`),
    table(['<at depth 1, against', 'games', 'win rate', '95% interval'], against.map(rowOf)),
    unfinished > 0 ? paragraph(warning) : [],
    paragraph(`It held one seat, so an equal player would win ${percent(1 / setup.players, 1)}.`),
    [`Seed: ${seed}`, `File: ${file}`, `Play: ${shellWord(spec)}`].map(printable),
  );
}
