// Measures expectimax against the simple built-ins, and expert against expectimax. docs/expectimax.md has the results.
//   npm run strength -- [expectimax] [expert] [expert-rules]
import { type CompareOptions, compare } from 'ludolab';
import { chooseName } from '#internal/base/names.js';
import { grouped } from '#internal/base/text.js';
import type { Game } from '#internal/games/game.js';
import { GAMES } from '#internal/games/registry.js';
import { defaultRules } from '#internal/games/setup.js';
import { percent } from '#internal/report/format.js';

type Match = Partial<CompareOptions>;

async function measure(strategy: string, name: string, opponent: string, options: Match): Promise<void> {
  const { matchups } = await compare({ strategies: [strategy, opponent], seed: 'strength', ...options });
  const [{ games, win_rate, ci_low, ci_high }] = matchups;
  const interval = `${percent(ci_low)} to ${percent(ci_high)}`;
  console.log(`| ${[name, `\`${opponent}\``, grouped(games), percent(win_rate), interval].join(' | ')} |`);
}

/** A game's other presets, and each rule option changed alone. With one pawn there is nothing to choose. */
function changesOf(game: Game): [string, Match][] {
  const presets = Object.keys(game.presets).map((preset): [string, Match] => [preset, { preset }]);
  const rules = Object.entries(game.options).flatMap(([rule, { values }]) =>
    values
      .filter((value) => value !== defaultRules(game)[rule] && `${rule}${value}` !== 'pawns1')
      .map((value): [string, Match] => [`${rule}=${value}`, { rules: { [rule]: value } }]),
  );
  return [...presets.slice(1), ...rules];
}

const expert = (name: string, options: Match): Promise<void> =>
  measure('expert', name, 'expectimax', { luckAdjust: true, net: 'expert', ...options });

const PARTS: Record<string, () => Promise<void>> = {
  async expectimax() {
    const against = measure.bind(undefined, 'expectimax');
    await against('Ludo, one against three', 'random', { players: 4, games: '20k' });
    await against('Ludo, one against three', 'greedy-capture', { players: 4, games: '20k' });
    await against('Ludo, one against three', 'safe-stack', { players: 4, games: '4k' });
    await against('Ludo, one against one', 'random', { games: '5k' });
    await against('Ludo, two pawns each', 'random', { rules: { pawns: 2 }, games: '300k' });
    await against('Ludo, one against one', 'expectimax:depth=1', { games: '20k' });
    await against('Andarraya', 'greedy-capture', { game: 'andarraya', games: '3k' });
    await against('Andarraya', 'expectimax:depth=1', { game: 'andarraya', games: '2k' });
    for (const game of GAMES) {
      for (const [name, change] of [[Object.keys(game.presets)[0], {}] as const, ...changesOf(game)]) {
        const games = (game.name === 'ludo' ? 1000 : 100) * (name.startsWith('pawns') ? 10 : 1);
        await against(`${game.title}, ${name}`, 'safe-stack', { game: game.name, games, ...change });
      }
    }
  },
  async expert() {
    await expert('Ludo, one against one', { games: 4000 });
    await expert('Ludo, one against two', { players: 3, games: 1800 });
    await expert('Ludo, one against three', { players: 4, games: 7200 });
    await expert('Andarraya', { game: 'andarraya', games: 1600 });
  },
  async 'expert-rules'() {
    const [ludo, andarraya] = GAMES;
    for (const [name, change] of changesOf(ludo)) {
      await expert(`Ludo for two, ${name}`, { games: 600, ...change });
      if (!name.startsWith('seating')) await expert(`Ludo for four, ${name}`, { players: 4, games: 720, ...change });
    }
    for (const [name, change] of changesOf(andarraya)) {
      await expert(`Andarraya, ${name}`, { game: 'andarraya', games: 300, ...change });
    }
  },
};

const asked = process.argv.slice(2).map((name) => chooseName('part', name, Object.keys(PARTS)));
for (const part of asked.length > 0 ? asked : Object.keys(PARTS)) {
  console.log(`\n${part}\n\n| game | against | games | win rate | 95% interval |\n| --- | --- | --- | --- | --- |`);
  await PARTS[part]();
}
