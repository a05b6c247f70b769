import type { CliCommand } from '../command.js';
import { print, printJson } from '../console.js';

export const list: CliCommand = {
  name: 'list',
  usage: '',
  words: [0, 0],
  about: 'Games, presets, rule options and strategies',
  examples: [
    ['list --game ./my-game.ts', 'the options of one game'],
    ['list --json', 'for a script'],
  ],
  async run({ options: { game }, json }) {
    const { catalogue, catalogueLines } = await import('../../report/terminal/catalogue.js');
    if (json) printJson(await catalogue(game));
    else print(catalogueLines(await catalogue(game)));
  },
};
