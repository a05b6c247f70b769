// Installs what is missing and builds. Plain JavaScript, because it runs before there is a compiler.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

function run(command, args, options = {}) {
  // Standard output is kept for results, so tools write to standard error.
  const { status } = spawnSync(command, args, { stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) process.exit(status ?? 1);
}

function filesUnder(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
}

function install() {
  const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const names = Object.keys({ ...dependencies, ...devDependencies });
  if (names.every((name) => existsSync(join('node_modules', name, 'package.json')))) return;
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund --global=false', [], { shell: true });
}

function digestOf(files) {
  const hash = createHash('sha256');
  for (const file of files) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

function sourceDigest() {
  return digestOf([
    'package.json',
    'tsconfig.base.json',
    ...['src', 'strategies', 'games', 'scripts'].flatMap(filesUnder),
  ]);
}

async function assembleKernels() {
  const wabt = await (await import('wabt')).default();
  const kernels = wabt.parseWat('kernels.wat', readFileSync('src/net/kernels.wat', 'utf8'));
  kernels.validate();
  writeFileSync('dist/net/kernels.wasm', kernels.toBinary({}).buffer);
}

/** The registry imports the bundled games, so they take their few names from the module that defines them. */
function linkBundledGames() {
  const files = readdirSync('dist/games/bundled');
  for (const file of files.map((name) => join('dist/games/bundled', name))) {
    writeFileSync(file, readFileSync(file, 'utf8').replace("from 'ludolab'", "from '../file/define.js'"));
  }
  const imports = files.map((file, index) => `import game${index} from './bundled/${file}';\n`).join('');
  const list = files.map((_, index) => `game${index}`).join(', ');
  writeFileSync('dist/games/bundled.js', `${imports}export const BUNDLED = [${list}];\n`);
}

/** AssemblyScript takes longer than all the rest, so its output is kept until the kernels or the compiler change. */
function compileKernels(folder) {
  const digest = digestOf([...filesUnder(folder), 'node_modules/assemblyscript/package.json']);
  const kept = `node_modules/.cache/ludolab/kernels-${digest}.wasm`;
  if (!existsSync(kept)) {
    run(process.execPath, [
      'node_modules/assemblyscript/bin/asc.js',
      '--config',
      `${folder}/asconfig.json`,
      '-o',
      kept,
    ]);
  }
  cpSync(kept, `${folder.replace(/^src/, 'dist')}.wasm`);
}

/** src/play/compiled-loop.ts says why. */
async function writeGameLoopText() {
  const { loopFor } = await import('../dist/play/game-loop.js');
  writeFileSync('dist/play/game-loop-text.js', `export const GAME_LOOP_TEXT = ${JSON.stringify(`${loopFor}`)};\n`);
}

async function writeExperimentSchema() {
  const { jsonSchema } = await import('../dist/plan/file/schema.js');
  writeFileSync('dist/experiment.schema.json', `${JSON.stringify(jsonSchema(), null, 2)}\n`);
}

async function build() {
  const compile = (project) => run(process.execPath, ['node_modules/typescript/bin/tsc', '--project', project]);
  for (const folder of ['dist', 'build']) rmSync(folder, { recursive: true, force: true });
  compile('src');
  await writeGameLoopText();
  compile('src/report/html/browser');
  compile('strategies');
  compile('games');
  linkBundledGames();
  compile('scripts');
  await assembleKernels();
  compileKernels('src/play/lanes/kernels');
  compileKernels('src/games/ludo/kernels');
  for (const file of filesUnder('src').filter((name) => /\.(weights|css)$/.test(name))) {
    cpSync(file, file.replace(/^src/, 'dist'));
  }
  await writeExperimentSchema();
  if (existsSync('dist/cli/main.js')) chmodSync('dist/cli/main.js', 0o755);
}

install();
const stamp = 'build/source-digest';
const digest = sourceDigest();
if (!existsSync('dist/index.js') || !existsSync(stamp) || readFileSync(stamp, 'utf8') !== digest) {
  await build();
  writeFileSync(stamp, digest);
}
