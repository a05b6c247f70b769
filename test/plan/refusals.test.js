import { run } from 'ludolab';
import { expect, test } from 'vitest';
import { sandbox } from '../support/cli.js';
import { DUEL, PICKER, refusal } from './support.js';

const upTo = (count) => `[${Array.from({ length: count }, (_, index) => index)}]`;
const sweep = (...lines) => `${DUEL}sweep:\n${lines.map((line) => `  ${line}\n`).join('')}`;
const searching = (...lines) => sweep(...lines).replace('safe-stack', 'expectimax');
const doubling = Array.from({ length: 40 }, (_, at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}]\n`).join('');

test.each([
  ['an unknown key', `${DUEL}playrs: 2`, /^e.yaml:5: Unknown key "playrs". Did you mean "players"\?$/],
  ['an inherited name as a key', `${DUEL}__proto__: 2`, /^e.yaml:5: Unknown key "__proto__"/],
  ['a repeated key', `${DUEL}GAMES: 9`, /^e.yaml:5: The key "games" is repeated; it is also on line 3/],
  ['a repeated rule', `${DUEL}rules:\n  safe: none\n  Safe: stars`, /^e.yaml:7: The key "safe" is repeated/],
  ['both keys for entrants', `${DUEL}strategy: random`, /^e.yaml:5: The key "strategies" is repeated/],
  ['a tab', `${DUEL}rules:\n\tpawns: 2`, /^e.yaml:6: A tab/],
  ['broken YAML', `${DUEL}seats: [1, 1`, /^e.yaml:5: This is not YAML/],
  ['a second document', `${DUEL}---\n${DUEL}`, /^e.yaml:5: A second document/],
  ['an empty file', '# nothing\n', /^e.yaml:1: .* is empty/],
  ['no command', 'games: 8', /^e.yaml:1: The key "command" is missing/],
  ['an unknown command', 'command: compar', /^e.yaml:1: .*"compar". Did you mean "compare"/],
  ['a bad count', `${DUEL}max_casts: lots`, /^e.yaml:5: max-casts must be a whole number .* not "lots"/],
  ['a bad machine option', `${DUEL}move-timeout: soon`, /^e.yaml:5: move-timeout must be/],
  ['a list outside the sweep', `${DUEL}players: [2, 4]`, /^e.yaml:5: players must be one number.*"sweep"/],
  ['a bad rule', `${DUEL}rules:\n  pawns: 2\n  safe: star`, /^e.yaml:7: .*"star". Did you mean "st/],
  ['a bad entrant', 'command: compare\nstrategies:\n- random\n- randon', /^e.yaml:4: Unknown strategy "randon"/],
  ['split parameters', DUEL.replace('random', 'expectimax:depth=1,width=2'), /^e.yaml:2: "width=2" .* in quotes/],
  ['two strategies for advantage', DUEL.replace('compare', 'advantage'), /^e.yaml:2: advantage takes one/],
  ["another command's key", `${DUEL}gauntlet: true`, /^e.yaml:5: gauntlet is only for tournament/],
  ['a key of the run in an experiment', `${DUEL}experiments:\n- out: x`, /^e.yaml:6: out is for the whole run/],
  ['a name twice', `${DUEL}experiments:\n- name: 2\n- games: 4`, /^e.yaml:7: Two experiments are named "2"/],
  ['Andarraya for three', sweep('game: [ludo, andarraya]', 'players:', '- 2', '- 3'), /^e.yaml:9: Andarraya is for 2/],
  ['a bare rule in a sweep', sweep('safe: [none]'), /^e.yaml:6: Cannot sweep "safe". Did you mean "rules.safe"/],
  ['a misspelt rule in a sweep', sweep('rules.saef: [none]'), /^e.yaml:6: .*Did you mean "safe"/],
  ['a misspelt "rules"', sweep('rulse.safe: [none]'), /^e.yaml:6: .*Did you mean "rules.safe"/],
  ['a key swept twice', sweep('rules.safe: none', 'rules: { safe: stars }'), /^e.yaml:7: .*"rules.safe" is repeated/],
  ['an empty sweep', sweep('players: []'), /^e.yaml:6: .* has no values/],
  ['a value twice', sweep('rules.safe: [stars, STARS]'), /^e.yaml:6: .* has "stars" twice/],
  ['a number twice', searching('expectimax.depth: [1, 1.0]'), /^e.yaml:6: .* has "1" twice/],
  ['a parameter twice', searching('strategy.depth: 1', 'params.depth: 2'), /^e.yaml:7: .* is repeated/],
  ['an unknown parameter', searching('expectimax.dept: 1'), /^e.yaml:6: .*Did you mean "depth"/],
  ['an unknown entrant', searching('expectimx.depth: 1'), /^e.yaml:6: .*Did you mean "expectimax"/],
  ['a depth out of range', searching('expectimax.depth:', '- 1', '- 99'), /^e.yaml:8: .*depth/],
  ['an ambiguous entrant', searching('expectimax.depth: 1').replace('random', 'expectimax'), /:6: .* fits 2/],
  ['entrant 0', sweep('strategies.0: random'), /^e.yaml:6: Entrants count from 1/],
  ['an entrant past the last', sweep('strategies.4: random'), /^e.yaml:6: .* has 2 entrants/],
  ['too many combinations', sweep(...[...'abcd'].map((key) => `x.${key}: ${upTo(999)}`)), /996,005,996,001 combin/],
  ['too many entrants', `command: tournament\nstrategies: [${'random,'.repeat(101)}]`, /^e.yaml:2: 101 entrants/],
  [
    'too many matchups',
    `command: tournament\nstrategies: [${'random,'.repeat(100)}]\nsweep: { x.y: ${upTo(5)} }`,
    /^e.yaml:3: That makes 24,750 matchups; the limit is 20,000/,
  ],
  ['a huge file', `${DUEL}#${'x'.repeat(1e6)}`, /too large; the limit is 1,000,000 bytes/],
  ['deep nesting', `${DUEL}seats: ${'['.repeat(100_000)}`, /^e.yaml:5: .* the limit is 32 levels/],
  ['aliases that double', `a0: &a0 x\n${doubling}`, /the limit, with aliases written out, is 200,000 values/],
  ['an alias inside its anchor', `${DUEL}seats: &a [*a]`, /^e.yaml:5: The alias "a"/],
  ['a control character', `${DUEL}"\\e[2J": 1`, /Unknown key "\\x1b\[2J"/],
])('refuses %s', async (_, content, message) => {
  expect(await refusal(content)).toMatch(message);
});

test('a bad flag is not blamed on the file', async () => {
  expect(await refusal(DUEL, { games: 'lots' })).toMatch(/^--games must be/);
  expect(await refusal(DUEL, { gauntlet: true })).toMatch(/^--gauntlet is only for tournament/);
  expect(await refusal(DUEL, { gmes: 1 })).toMatch(/^Unknown option "gmes"/);
});

test('swept strategies of one name need labels', async () => {
  const files = { 'a.js': PICKER, 'b.js': PICKER };
  expect(await refusal(sweep('strategy: [a.js, b.js]'), {}, files)).toMatch(/has "picker" twice.*LABEL=/);
});

test('the last experiment is checked before the first strategy is loaded', async () => {
  const content = `${DUEL}experiments:\n- strategies: [a.js, random]\n- players: 5`;
  expect(await refusal(content, {}, { 'a.js': 'throw new Error("loaded")' })).toMatch(/^e.yaml:7: Ludo is for/);
});

test('a folder is not a file', async () => {
  await expect(run(sandbox())).rejects.toThrow(/Cannot read .*: it is a folder/);
});
