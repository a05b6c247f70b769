import { printable } from './text.js';

export function shellWord(word: string): string {
  if (/^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word)) return word;
  if (process.platform === 'win32') return `"${printable(word).replaceAll('"', '""')}"`;
  if (printable(word) === word) return `'${word.replaceAll("'", "'\\''")}'`;
  // Control characters must not reach a terminal; bash and zsh read them back from $'…'.
  const bytes = (text: string): string => Buffer.from(text).toString('hex').replace(/../g, '\\x$&');
  const escaped = [...word].map((sign) => (printable(sign) === sign && !"\\'".includes(sign) ? sign : bytes(sign)));
  return `$'${escaped.join('')}'`;
}

/** A `ludolab` command that is safe to print and to paste. */
export function commandLine(words: readonly (string | number)[]): string {
  return ['ludolab', ...words].map((word) => shellWord(String(word))).join(' ');
}
