import type { CliCommand } from '../command.js';
import { print, printJson } from '../console.js';

export const list: CliCommand = {
  name: 'list',
  usage: '',
  words: [0, 0],
  about: 'Games, presets, rule options and strategies',
  examples: [['list --json', 'for a script']],
  async run({ json }) {
    const { catalogue, catalogueLines } = await import('../../report/terminal/catalogue.js');
    if (json) printJson(await catalogue());
    else print(catalogueLines(await catalogue()));
  },
};
