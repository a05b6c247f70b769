import { counted, listed } from '../../base/text.js';
import type { GameCheck } from '../../run/check-game.js';
import { blocks, paragraph } from './layout.js';

export function gameCheckLines({ title, setups, games, lengths, fault }: GameCheck): string[] {
  if (fault !== undefined) {
    const setup = [`${fault.players} players`, ...fault.rules].join(', ');
    return blocks([`With ${setup}:`, ...fault.message.split('\n')], paragraph(`${title} is not sound.`));
  }
  const means = lengths.map(({ players, casts }) => `about ${counted(casts, 'cast')} with ${players} players`);
  return paragraph(
    `${title} is sound: nothing went wrong in ${counted(games, 'random game')} under ${counted(setups, 'setup')}. ` +
      `A random game takes ${listed(means, 'and')}.`,
  );
}
