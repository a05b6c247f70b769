import { counted } from '../../base/text.js';
import type { ExactResults } from '../../results/solver/rows.js';
import { setupTitle } from '../findings.js';
import { percent } from '../format.js';
import { blocks, paragraph, table } from './layout.js';

const exact = (chance: number): string => percent(chance, 4);

export function exactLines(results: ExactResults): string[] {
  const { setup, position, strategies, positions, firstMover, neverEnds, standings } = results;
  const from = position === undefined ? '' : `, from ${position}`;
  const players =
    standings !== undefined
      ? 'With each as likely to start'
      : strategies.length === 0
        ? 'Under perfect play'
        : `With ${strategies[0]} in both seats`;
  const rows = standings?.map((row) => [
    row.strategy,
    ...[row.win_rate, row.moving_first, row.moving_second].map(exact),
  ]);
  return blocks(
    paragraph(`${setupTitle({ setup })}${from}: solved exactly, over ${counted(positions, 'position')}`),
    rows ? table(['<strategy', 'win rate', 'moving first', 'moving second'], rows) : [],
    paragraph(`${players}, the first mover wins with chance ${firstMover.toFixed(6)}, or ${exact(firstMover)}.`),
    neverEnds > 0 ? paragraph(`${exact(neverEnds)} of games never end, and nobody wins those.`) : [],
  );
}
