// Plays the project's own studies again, and puts their tables and pages beside their experiment files.
//   npm run studies -- [STUDY…] [--pages]
// With --pages no game is played: the tables and pages are written again from each run.json.
// The games are kept under results/runs until a study is done, so one that is interrupted goes on where it was.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { train } from 'ludolab';
import { parse } from 'yaml';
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

/** The nets that results/trained.ts plays with, for each game or change of rule that a study sweeps. */
async function trainNets(study: string): Promise<void> {
  const text = readFileSync(join('results', study, FILE), 'utf8');
  if (!text.includes('trained.ts')) return;
  const {
    game: only,
    players,
    sweep,
  } = parse(text) as { game: string; players: number; sweep: Record<string, string[]> };
  const games = (sweep.game ?? [only]).filter((game) => game !== 'ludo' && game !== 'andarraya');
  for (const game of games) {
    for (const changes of [[], ...(sweep.change ?? []).map((change) => [change])]) {
      const out = join('results', 'runs', 'nets', `${[game, ...changes].join('.')}.net`);
      const rules = Object.fromEntries(changes.map((change) => change.split('=')));
      console.error(`Training ${out}`);
      await train({ game, players, rules, games: 8000, seed: 'skill', out, measure: false });
    }
  }
}

for (const study of asked.length > 0 ? asked : all) {
  const home = join('results', study);
  const work = join('results', 'runs', `${values.pages ? 'pages' : 'study'}-${study}`);
  if (values.pages) cpSync(join(home, 'run.json'), join(work, 'run.json'));
  else await trainNets(study);
  const args = existsSync(join(work, 'run.json'))
    ? [values.pages ? 'report' : 'resume', work]
    : ['run', `results/${study}/${FILE}`, '--out', work];
  const { status } = spawnSync(process.execPath, ['dist/cli/main.js', ...args], { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
  for (const name of readdirSync(home)) if (name !== FILE) rmSync(join(home, name), { recursive: true });
  const filter = (path: string): boolean => isPublished(study, relative(work, path).replaceAll(sep, '/'));
  cpSync(work, home, { recursive: true, filter });
  // A run that has a strategy's file stores whole paths, which are this machine's alone.
  const stored = readFileSync(join(home, 'run.json'), 'utf8');
  const inJson = (path: string): string => JSON.stringify(path).slice(1, -1);
  const portable = stored.replaceAll(inJson(resolve(work)), inJson(home)).replaceAll(inJson(process.cwd() + sep), '');
  writeFileSync(join(home, 'run.json'), portable);
  rmSync(work, { recursive: true });
}
