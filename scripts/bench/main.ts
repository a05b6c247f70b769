// Speed as ratios within one run, since machines are noisy. docs/performance.md has the method and the results.
//   npm run bench -- [NAME…] [--seconds N] [--rounds N] [--whole SECONDS] [--against FOLDER] [--list]
import { cpus } from 'node:os';
import { findName, unknownName } from '#internal/base/names.js';
import { HEADING, lineOf, measure, type Row } from './measure.js';
import { ROWS } from './rows.js';
import { refuse, settings } from './settings.js';

const { seconds, rounds, whole, against, list } = settings;
const namesOf = ({ name }: Row): string[] => [name, ...name.split('/'), 'all'];
const known = [...new Set(ROWS.flatMap(namesOf))];
const names = settings.names.map((name) => findName(name, known) ?? refuse(unknownName('row', name, known)));
const chosen = ROWS.filter((row) =>
  names.length > 0 ? names.some((name) => namesOf(row).includes(name)) : list || row.kind !== 'slow',
);

if (list) {
  for (const { name, work, kind } of chosen) console.log(`${name.padEnd(32)} ${work}${kind ? ` (${kind})` : ''}`);
} else {
  const runnable = chosen.filter(({ kind }) => kind !== 'old' || against !== undefined);
  if (runnable.length < chosen.length) console.error('The rows that need --against FOLDER are left out.');
  const each = whole === undefined ? `${seconds} s` : `whole commands of ${whole} s`;
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}, ${rounds} rounds of ${each}\n`);
  console.log(HEADING);
  for (const row of runnable) console.log(lineOf(row, await measure(row, rounds)));
}
