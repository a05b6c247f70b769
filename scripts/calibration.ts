// Of the positions that `analyze` rates at 70%, are 70% won? docs/expectimax.md has the results.
import { percent } from '#internal/report/format.js';
import { calibrate } from './simulate/calibration.js';

const columns = [
  calibrate({ players: 2 }, 20_000, 20),
  calibrate({ players: 4 }, 10_000, 40),
  calibrate({ game: 'andarraya' }, 3000, 15),
];
console.log('| rated, then won | Ludo, 2 players | Ludo, 4 players | Andarraya |\n| --- | --- | --- | --- |');
for (let band = 0; band < 10; band++) {
  const cells = columns.map((bands) => `${percent(bands[band].rated, 1)}, ${percent(bands[band].won, 1)}`);
  console.log(`| ${10 * band} to ${10 * band + 10}% | ${cells.join(' | ')} |`);
}
