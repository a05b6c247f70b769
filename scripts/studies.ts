// Plays the project's own studies again, and puts their tables and pages beside their experiment files.
//   npm run studies -- [STUDY…] [--pages]
// With --pages no game is played: the tables and pages are written again from each run.json.
// The games are kept under results/runs until a study is done, so one that is interrupted goes on where it was.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { chooseName } from '#internal/base/names.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const FILE = 'study.yaml';
const all = readdirSync('results').filter((name) => existsSync(join('results', name, FILE)));
const { values, positionals } = parseArgs({ options: { pages: { type: 'boolean' } }, allowPositionals: true });
const asked = positionals.map((name) => chooseName('study', name, all));

const pages = ['README.md', 'results/README.md'].map((page) => readFileSync(page, 'utf8')).join();

/** A report carries its own charts. lengths.csv is large, and `ludolab report` writes it again. */
function isPublished(study: string, file: string): boolean {
  return file.startsWith('charts') ? pages.includes(`${study}/${file}`) : file !== 'lengths.csv';
}

for (const study of asked.length > 0 ? asked : all) {
  const home = join('results', study);
  const work = join('results', 'runs', `${values.pages ? 'pages' : 'study'}-${study}`);
  if (values.pages) cpSync(join(home, 'run.json'), join(work, 'run.json'));
  const args = existsSync(join(work, 'run.json'))
    ? [values.pages ? 'report' : 'resume', work]
    : ['run', `results/${study}/${FILE}`, '--out', work];
  const { status } = spawnSync(process.execPath, ['dist/cli/main.js', ...args], { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
  for (const name of readdirSync(home)) if (name !== FILE) rmSync(join(home, name), { recursive: true });
  const filter = (path: string): boolean => isPublished(study, relative(work, path).replaceAll(sep, '/'));
  cpSync(work, home, { recursive: true, filter });
  rmSync(work, { recursive: true });
}
