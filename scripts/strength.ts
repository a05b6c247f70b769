// Measures expectimax at its default depth. docs/expectimax.md has the results.
import { type CompareOptions, compare } from 'ludolab';
import { grouped } from '#internal/base/text.js';
import { GAMES } from '#internal/games/registry.js';
import { defaultRules } from '#internal/games/setup.js';
import { percent } from '#internal/report/format.js';

async function measure(name: string, opponent: string, options: Partial<CompareOptions>): Promise<void> {
  const { matchups } = await compare({ strategies: ['expectimax', opponent], seed: 'strength', ...options });
  const [{ games, win_rate, ci_low, ci_high }] = matchups;
  const cells = [
    name,
    `\`${opponent}\``,
    grouped(games),
    percent(win_rate),
    `${percent(ci_low)} to ${percent(ci_high)}`,
  ];
  console.log(`| ${cells.join(' | ')} |`);
}

console.log('| game | against | games | win rate | 95% interval |\n| --- | --- | --- | --- | --- |');
await measure('Ludo, one against three', 'random', { players: 4, games: '20k' });
await measure('Ludo, one against three', 'greedy-capture', { players: 4, games: '20k' });
await measure('Ludo, one against three', 'safe-stack', { players: 4, games: '4k' });
await measure('Ludo, one against one', 'random', { games: '5k' });
await measure('Ludo, two pawns each', 'random', { rules: { pawns: 2 }, games: '300k' });
await measure('Ludo, one against one', 'expectimax:depth=1', { games: '20k' });
await measure('Andarraya', 'greedy-capture', { game: 'andarraya', games: '3k' });
await measure('Andarraya', 'expectimax:depth=1', { game: 'andarraya', games: '2k' });

for (const game of GAMES) {
  const against = { game: game.name, games: game.name === 'ludo' ? 1000 : 100 };
  for (const preset of Object.keys(game.presets))
    await measure(`${game.title}, ${preset}`, 'safe-stack', { ...against, preset });
  for (const [rule, { values }] of Object.entries(game.options)) {
    // With one pawn there is nothing to choose.
    for (const value of values.filter(
      (value) => value !== defaultRules(game)[rule] && `${rule}${value}` !== 'pawns1',
    )) {
      const games = rule === 'pawns' ? 10 * against.games : against.games;
      await measure(`${game.title}, ${rule}=${value}`, 'safe-stack', { ...against, games, rules: { [rule]: value } });
    }
  }
}
