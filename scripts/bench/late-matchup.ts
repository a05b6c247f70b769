// Plays a matchup alone or last of many, and prints its games a second. One process a case, as V8 remembers.
import { writeFileSync } from 'node:fs';
import { type Progress, run } from 'ludolab';

const [when, games] = process.argv.slice(2);
const picks = ['0', 'turn.count - 1', 'turn.count >> 1', 'Math.max(0, turn.nextCapture(0))'];
const files = picks.map((pick, index) => {
  writeFileSync(`pick${index}.ts`, `export default { name: 'pick${index}', create: () => (turn) => ${pick} };`);
  return `pick${index}.ts`;
});
const field = [...files, 'expectimax:depth=1', 'safe-stack', 'greedy-capture', 'random'];
const earlier = [
  { command: 'tournament', game: 'andarraya', strategies: field, games: 300 },
  { command: 'tournament', strategies: field, games: 6000 },
];
const last = { command: 'compare', strategies: field.slice(-2), games };
writeFileSync('late.json', JSON.stringify({ seed: 'bench', experiments: [...(when === 'late' ? earlier : []), last] }));

let first: { at: number; games: number } | undefined;
let speed = 0;
function onProgress({ games, matchup, matchups }: Progress): void {
  if (matchup < matchups || games === 0) return;
  first ??= { at: performance.now(), games };
  speed = (1000 * (games - first.games)) / (performance.now() - first.at);
}
await run('late.json', { threads: 1, engine: 'scalar', onProgress });
console.log(speed);
