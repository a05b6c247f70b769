// Speed as ratios within one run, since machines are noisy. docs/performance.md has the method and the results.
//   npm run bench -- [PART…] [--seconds N] [--rounds N]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { chooseName } from '#internal/base/names.js';
import { PARTS } from './parts.js';
import { HEADING, lineOf, type Row } from './rows.js';
import { Yardsticks } from './yardsticks.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seconds: { type: 'string', default: '10' }, rounds: { type: 'string', default: '1' } },
});
const names = Object.keys(PARTS);
const chosen =
  positionals.length > 0
    ? positionals.map((name) => chooseName('part', name, names))
    : names.filter((name) => name !== 'huge');
const yardsticks = new Yardsticks(Number(values.seconds));

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}, ${values.seconds} s or more a command\n`);
console.log(HEADING);
for (const name of chosen) {
  const rounds = new Map<string, Row[]>();
  for (let round = 0; round < Number(values.rounds); round++) {
    yardsticks.forget();
    for await (const row of PARTS[name](yardsticks)) rounds.set(row.work, [...(rounds.get(row.work) ?? []), row]);
  }
  for (const rows of rounds.values()) console.log(lineOf(rows));
}
