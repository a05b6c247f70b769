export function print(lines: readonly string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

export function printJson(value: unknown): void {
  // JSON leaves these unescaped, and a terminal may act on them.
  const escaped = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;
  print([JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g, escaped)]);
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
