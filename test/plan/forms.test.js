import { compare } from 'ludolab';
import { beforeAll, describe, expect, test } from 'vitest';
import { play } from './support.js';

const CLEAN = `command: compare
game: ludo
strategies: [safe-stack, random]
games: 20
max-casts: 2000
seed: 7
rules:
  pawns: 2
sweep:
  players: [2, 4]
  rules.safe: [none, stars]
  preset: [classic]
`;

const AS_JSON = {
  $schema: 'experiment.schema.json',
  command: 'compare',
  strategies: ['safe-stack', 'random'],
  games: 20,
  maxCasts: 2000,
  seed: 7,
  rules: { pawns: 2 },
  sweep: { players: [2, 4], 'rules.safe': ['none', 'stars'], preset: ['classic'] },
};

const FORMS = {
  'a byte-order mark': `\ufeff${CLEAN}`,
  'UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le'),
  'UTF-16, big end first': Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16(),
  'a Windows-1252 comment': Buffer.from(`# café\n${CLEAN}`, 'latin1'),
  CRLF: CLEAN.replaceAll('\n', '\r\n'),
  'comments and blank lines': CLEAN.replaceAll('\n', ' # why\n\n'),
  'document markers': `---\n${CLEAN}---\n`,
  'no-break spaces': CLEAN.replaceAll(': ', ':\u00a0').replaceAll('  ', '\u00a0\u00a0'),
  'empty values': `${CLEAN}  rules.bonus:\nprecision:\nout: ""\nseats: []\nleads: null\nexperiments: ~\n`,
  capitals: CLEAN.toUpperCase(),
  underscores: CLEAN.replaceAll('-', '_'),
  'numbers in quotes': CLEAN.replace(/\d+/g, '"$&"'),
  'numbers with a point': CLEAN.replace('pawns: 2', 'pawns: 2.0').replace('[2, 4]', '[2.0, 4.0]'),
  '2k': CLEAN.replace('2000', '2k'),
  'a single value for a list': CLEAN.replace('[classic]', 'classic'),
  'strategy for strategies': CLEAN.replace('strategies', 'strategy'),
  'rules as the flag takes them': CLEAN.replace('rules:\n  pawns: 2', 'rule: pawns=2'),
  'rules nested in the sweep': CLEAN.replace('rules.safe:', 'rules:\n    safe:'),
  'an alias and a merge': CLEAN.replace('  pawns: 2', '  <<: { pawns: &two 2 }').replace('[2,', '[*two,'),
  'a tag': CLEAN.replace('rules:', 'rules: !!map').replace('games:', 'games: !!int'),
  JSON: JSON.stringify(AS_JSON),
  'JSON with tabs': JSON.stringify(AS_JSON, null, '\t'),
};

describe('a file gives the results of a clean one', () => {
  let clean;
  beforeAll(async () => {
    clean = await play(CLEAN);
    expect(clean.summary).toHaveLength(4);
  });
  test.each(Object.keys(FORMS))('with %s', async (form) => {
    expect(await play(FORMS[form])).toEqual(clean);
  });
});

test.each(['007', '1e3', '1.50', '0x10', 'true', '12345678901234567890'])(
  'the seed %s stays as typed',
  async (seed) => {
    const plain = await compare({ strategies: ['safe-stack', 'random'], games: 8, seed, threads: 0 });
    const json = `{"command": "compare", "strategies": ["safe-stack", "random"], "games": 8, "seed": ${seed}}`;
    expect(plain.seed).toBe(seed);
    expect(await play(json)).toEqual(plain);
    expect(await play(`command: compare\nstrategies: [safe-stack, random]\ngames: 8\nseed: ${seed}`)).toEqual(plain);
  },
);
