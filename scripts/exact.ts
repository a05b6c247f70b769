// Checks the solver on two-pawn Ludo against the values of a separate solver. Each row takes minutes.
//   npm run exact -- [ROW…]
import { solve } from 'ludolab';

const KNOWN = [
  { strategies: [], chance: '0.510214' },
  { strategies: ['random'], chance: '0.512653' },
  { strategies: ['expectimax:depth=1'], chance: '0.510162' },
  { strategies: ['greedy-capture', 'random'], chance: '0.531166' },
  // Which of two equal moves `perfect` takes shows in the fifth place.
  { strategies: ['perfect', 'random'], chance: '0.6987' },
];

const rows = process.argv.slice(2).map(Number);
for (const [index, { strategies, chance }] of KNOWN.entries()) {
  if (rows.length > 0 && !rows.includes(index + 1)) continue;
  const before = process.cpuUsage();
  const { firstMover, standings } = await solve({ strategies, rules: { pawns: 2 } });
  const found = standings?.[0].win_rate ?? firstMover;
  const agrees = Math.abs(found - Number(chance)) < 10 ** (2 - chance.length);
  const { user, system } = process.cpuUsage(before);
  const cost = `${((user + system) / 1e6).toFixed(0)} s of processor time, ${(process.resourceUsage().maxRSS / 1e6).toFixed(2)} GB at most so far`;
  const verdict = `${found} ${agrees ? 'agrees with' : 'DIFFERS from'} ${chance}`;
  console.log(`${index + 1}. ${strategies.join(' against ') || 'perfect play'}: ${verdict} (${cost})`);
  if (!agrees) process.exitCode = 1;
}
