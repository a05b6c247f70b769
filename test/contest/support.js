export const entry = (body, before = '') =>
  `${before}\nexport default { name: 'mine', create: () => (turn) => {\n${body};\n} };`;

export const program = (choice, before = '') => `import json, sys${before}
for line in sys.stdin:
    told = json.loads(line)
    print("{}" if told["type"] == "hello" else "ok" if told["type"] == "end" else ${choice})
`;

export const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

export const SOUND = {
  'first.ts': entry(
    'if (!isMainThread && said++ === 0) console.log("chatter"); return 0',
    "import { isMainThread } from 'node:worker_threads'; let said = 0;",
  ),
  'la st.js': entry('return turn.count - 1'),
  'zoë/main.mjs': entry('return turn.random(turn.count)'),
};

/** Those that fail at once, with what is said of each. */
export const BROKEN = {
  'syntax.ts': ['\nexport default {,', /^does not load: ParseError/, 2],
  'late.ts': [entry('if (turn.game > 5) throw new Error("boom"); return 0'), /^threw Error: boom at late.ts:3$/, 3],
  'illegal.js': [entry('return 9'), /^returned 9, which is not a move/, null],
  'exit.mjs': [entry('process.exit(3)'), /^called process.exit\(3\)/, 3],
};

export const filesOf = (broken) => Object.fromEntries(Object.entries(broken).map(([name, [text]]) => [name, text]));
