// The player that measures skill: expectimax at depth 1, with a net trained on the very rules that it plays.
// `npm run studies` trains the nets. Without one, this says which command does.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createGame, defineStrategy, expectimax } from 'ludolab';

export default defineStrategy({
  name: 'trained',
  create(context) {
    const { game, players, rules } = context;
    if (game === 'ludo' || game === 'andarraya') return expectimax(context, { depth: 1 });
    const defaults = createGame({ game, players }).setup.rules;
    const changes = Object.keys(rules)
      .filter((name) => rules[name] !== defaults[name])
      .map((name) => `${name}=${rules[name]}`);
    const net = fileURLToPath(new URL(`./runs/nets/${[game, ...changes].join('.')}.net`, import.meta.url));
    if (existsSync(net)) return expectimax(context, { depth: 1, net });
    const flags = [`--game ${game} --players ${players}`, ...changes.map((change) => `--rule ${change}`)];
    throw new Error(`Train its net first: ludolab train ${flags.join(' ')} --games 8000 --seed skill --out "${net}"`);
  },
});
