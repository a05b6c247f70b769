// Installs the packed tarball outside the checkout, and uses it as a stranger would.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'ludolab-package-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
const run = (command: string, cwd = folder): string => execSync(command, { cwd, encoding: 'utf8' });

const packed: { filename: string; files: { path: string }[] }[] = Object.values(
  JSON.parse(run(`npm pack --json --pack-destination "${folder}"`, root)),
);
const [{ filename, files }] = packed;
const paths = files.map(({ path }) => path);
assert.deepEqual(
  paths.filter((path) => /^(test|results\/runs|scripts|build|src)\/|\.(csv|html)$/.test(path)),
  [],
);
const links = paths
  .filter((path) => path.endsWith('.md'))
  .flatMap((page) =>
    [...readFileSync(join(root, page), 'utf8').matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, link]) =>
      posix.join(posix.dirname(page), link),
    ),
  );
assert.deepEqual(
  links.filter((link) => !paths.includes(link)),
  [],
  'The packed docs link to files that the package lacks.',
);

writeFileSync(join(folder, 'package.json'), '{ "type": "module", "private": true }');
// A stranger gets the newest release in each range, which must still run on this Node.
run(`npm install --engine-strict --no-audit --no-fund --prefer-offline ./${filename}`);

copyFileSync(join(root, 'strategies', 'examples', 'cautious.ts'), join(folder, 'mine.ts'));
const results = JSON.parse(
  run('npx --no ludolab compare expectimax mine.ts --games 400 --seed 1 --out run --json --quiet'),
);
assert.equal(results.standings[0].strategy, 'expectimax');
assert.ok(existsSync(join(folder, 'run', 'report.html')));
assert.match(run('npx --no ludolab advantage --games 100 --out lanes --no-report --quiet'), /^Engine: lanes/m);

copyFileSync(join(folder, 'node_modules', 'ludolab', 'games', 'ur.ts'), join(folder, 'my-game.ts'));
assert.ok(JSON.parse(run('npx --no ludolab check --game my-game.ts --json --quiet')).sound);

writeFileSync(
  join(folder, 'consumer.ts'),
  `import { compare, legalMoves, type Results } from 'ludolab';
import mine from './mine.js';
const results: Results = await compare({ strategies: [mine, 'random'], games: 100, seed: 1, threads: 0 });
const rate: number = results.standings[0].win_rate;
// @ts-expect-error The types are real.
export const wrong: string = rate;
console.log(Object.keys(legalMoves({ position: 'b,b,b,14/b,b,b,b 1', dice: [6] })).join(), results.standings[0].strategy);
`,
);
const tsc = join(root, 'node_modules', 'typescript', 'bin', 'tsc');
run(`node "${tsc}" --strict --module nodenext --target es2022 consumer.ts my-game.ts`);
assert.equal(run('node consumer.js').trim(), 'b/6,14/6 cautious');
console.log(`${filename}: ${files.length} files; the command and the library work when installed.`);
