import { counted, listed } from '../../base/text.js';
import type { GameCheck } from '../../run/checks/findings.js';
import { blocks, paragraph } from './layout.js';

/** Fewer games than this under a setup say little of it. */
const FEW = 100;

export function gameCheckLines({ title, setups, games, fewest, lengths, fault }: GameCheck): string[] {
  if (fault !== undefined) {
    const setup = [`${fault.players} players`, ...fault.rules].join(', ');
    return blocks([`With ${setup}:`, ...fault.message.split('\n')], paragraph(`${title} is not sound.`));
  }
  const means = lengths.map(({ players, casts }) => `about ${counted(casts, 'cast')} with ${players} players`);
  const seen = `nothing went wrong in ${counted(games, 'random game')} under ${counted(setups, 'setup')}`;
  const verdict =
    fewest >= FEW
      ? `${title} is sound: ${seen}.`
      : `${title} may be sound: ${seen}. That is little, with as few as ${counted(fewest, 'game')} under a setup; try --games ${FEW}.`;
  return paragraph(`${verdict} A random game takes ${listed(means, 'and')}.`);
}
