import type { CliCommand } from './command.js';

function aligned(rows: readonly (readonly [string, string])[]): string[] {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`);
}

function examples(shown: CliCommand['examples']): string[] {
  return ['Examples:', ...shown.flatMap(([command, about]) => [`  # ${about}`, `  ludolab ${command}`])];
}

const STRATEGIES = [
  'A strategy is random, greedy-capture, safe-stack, expectimax, your own .ts, .js,',
  '.mjs or .cjs file, or exec:COMMAND. Add :key=value,… for parameters, and put',
  'LABEL= in front to name it.',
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

export function commandHelp({ name, usage, about, flags, examples: shown }: CliCommand): string[] {
  const groups = Object.entries(flags).flatMap(([heading, group]) => [
    `${heading}:`,
    ...aligned(Object.entries(group).map(([flag, { value = '', about }]) => [`--${flag} ${value}`.padEnd(24), about])),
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
