import { printable } from './text.js';

export function shellWord(word: string): string {
  // PowerShell makes a list of what has a comma, and splats what starts with @.
  if (/^[\w%+:./-][\w@%+=:./-]*$/.test(word)) return word;
  if (process.platform === 'win32') {
    // Only PowerShell knows single quotes, but between double ones it would run what follows a $.
    const quote = /[$`]/.test(word) ? "'" : '"';
    return quote + printable(word).replaceAll(quote, quote + quote) + quote;
  }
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

/** A path as an argument, which must not look like a flag. */
export function pathWord(path: string): string {
  return path.startsWith('-') ? `./${path}` : path;
}
