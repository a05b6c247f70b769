import type { CliCommand } from './command.js';
import { type Flag, flagsOf, helpOf } from './flags.js';

const MOST_UNGROUPED = 10;

function aligned(rows: readonly (readonly [string, string])[], least = 0): string[] {
  const width = Math.max(least, ...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`);
}

function examples(shown: CliCommand['examples']): string[] {
  return ['Examples:', ...shown.flatMap(([command, about]) => [`  # ${about}`, `  ludolab ${command}`])];
}

const STRATEGIES = [
  'A strategy is random, greedy-capture, safe-stack, expectimax, your own .ts, .js,',
  '.mjs or .cjs file, or a program: exec:COMMAND, or exec2:COMMAND if it has',
  'parameters or learns. Add :key=value,… for parameters, and put LABEL= in front',
  'to name it.',
];

export function overview(commands: readonly CliCommand[]): string[] {
  return [
    'ludolab plays seeded games of Ludo and Andarraya and tells you, with error bars,',
    'which strategy is stronger and what moving first is worth.',
    '',
    'Usage: ludolab COMMAND [flags]      (ludolab COMMAND --help lists its flags)',
    '',
    'Commands:',
    ...aligned(commands.map(({ name, usage, about }) => [`${name} ${usage}`, about])),
    '',
    ...STRATEGIES,
    '',
    ...examples(commands.slice(0, 3).map((command) => command.examples[0])),
  ];
}

export function commandHelp({ name, usage, about, examples: shown }: CliCommand): string[] {
  const flags = flagsOf(name);
  // A short list is easier to read whole.
  const headingOf = (flag: Flag): string => (flags.length > MOST_UNGROUPED && flag.heading) || 'Options';
  const groups = [...new Set(flags.map(headingOf))].flatMap((heading) => [
    `${heading}:`,
    ...aligned(flags.filter((flag) => headingOf(flag) === heading).map(helpOf), 24),
    '',
  ]);
  const strategies = /STRATEGY|A B/.test(usage) ? [...STRATEGIES, ''] : [];
  return [
    `Usage: ludolab ${`${name} ${usage}`.trim()} [flags]`,
    '',
    about,
    '',
    ...strategies,
    ...groups,
    ...examples(shown),
  ];
}
