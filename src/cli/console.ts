export function print(lines: readonly string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

function jsonOf(value: unknown, indent = ''): string {
  // JSON leaves these unescaped, and a terminal may act on them.
  const escaped = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, null, 2)
    .replace(/[\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g, escaped)
    .replaceAll('\n', `\n${indent}`);
}

function* jsonPieces(tables: object): Generator<string> {
  for (const [index, [key, value]] of Object.entries(tables)
    .filter(([, value]) => value !== undefined)
    .entries()) {
    let text = `${index === 0 ? '{' : ','}\n  ${jsonOf(key)}: `;
    if (typeof value !== 'object' || !value?.[Symbol.iterator]) {
      yield text + jsonOf(value);
      continue;
    }
    let rows = 0;
    for (const row of value) {
      text += `${rows++ === 0 ? '[' : ','}\n    ${jsonOf(row, '    ')}`;
      if (text.length < 1 << 16) continue;
      yield text;
      text = '';
    }
    yield text + (rows === 0 ? '[]' : '\n  ]');
  }
  yield '\n}\n';
}

/** At the pace of the reader, since a field may be a stream of rows. */
export async function printJson(tables: object): Promise<void> {
  for (const piece of jsonPieces(tables))
    await new Promise((resolve) => process.stdout.write(piece, () => setImmediate(resolve)));
}

export function notify(text: string): void {
  process.stderr.write(`${text}\n`);
}

/** The reason of the signal that `interruptible` gives. */
export class Interrupted extends Error {
  constructor(readonly status: number) {
    super('Interrupted.');
  }
}

/** Turns Ctrl-C and its kin into an abort, so that work can be saved. A second one, a moment later, ends at once. */
export function interruptible(): AbortSignal {
  const controller = new AbortController();
  let first = 0;
  for (const [signal, status] of [['SIGHUP', 129] as const, ['SIGINT', 130] as const, ['SIGTERM', 143] as const]) {
    process.on(signal, () => {
      // npm passes on a Ctrl-C that the terminal has already sent, which is not a second one.
      if (controller.signal.aborted && performance.now() - first > 500) process.exit(status);
      first ||= performance.now();
      controller.abort(new Interrupted(status));
    });
  }
  return controller.signal;
}
