import { codeOf, InputError, messageOf } from '../../base/errors.js';
import { printable } from '../../base/text.js';

/** Where a server is. Only `shown` may be printed. */
export interface Address {
  readonly shown: string;
  readonly host: string;
  readonly port: number;
  readonly db: number;
  readonly username: string;
  readonly password: string;
  readonly secure: boolean;
}

const VARIABLE = 'LUDOLAB_QUEUE';

/** There is no telling which part of a malformed URL is the password, so none of it is repeated. */
function refuse(origin: string, cause: string): never {
  throw new InputError(
    `${origin} is not a server's URL: ${cause}. (It is not shown, as it may hold a password.)\n` +
      'Write redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE], with signs in a password percent-encoded.',
  );
}

function parse(origin: string, text: unknown): Address {
  if (typeof text !== 'string' || !/^\s*rediss?:\/\//i.test(text)) {
    refuse(origin, 'it must start with redis:// or rediss://');
  }
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url === undefined || url.hostname === '' || url.port === '0') refuse(origin, 'its host or port cannot be read');
  const path = `${url.pathname}${url.search}${url.hash}`;
  if (!/^(\/\d{0,9})?$/.test(path)) refuse(origin, "only a database's number may follow the host");
  const decoded = (part: string): string => {
    try {
      return decodeURIComponent(part);
    } catch {
      refuse(origin, 'a % in it starts no escape');
    }
  };
  return {
    shown: printable(`${url.protocol}//${url.host}${path}`),
    host: url.hostname.replace(/^\[|\]$/g, ''),
    port: Number(url.port || 6379),
    db: Number(path.slice(1)),
    username: decoded(url.username),
    password: decoded(url.password),
    secure: url.protocol === 'rediss:',
  };
}

/** The server that `--queue` names or, if that is empty, the one in the environment. */
export function readAddress(given: unknown): Address {
  if (given !== undefined && given !== '') return parse('--queue', given);
  if (process.env[VARIABLE]) return parse(VARIABLE, process.env[VARIABLE]);
  throw new InputError(`No server is named. Give --queue redis://HOST:PORT, or set ${VARIABLE}.`);
}

const PROBLEMS = new Map([
  ['ECONNREFUSED', 'the connection was refused'],
  ['ENOTFOUND', 'its host was not found'],
  ['EAI_AGAIN', 'its host was not found'],
  ['NOAUTH', 'it needs a password'],
  ['WRONGPASS', 'it refused the user or the password'],
]);

/** In Redis's protocol, the first word of an error is its code. */
export function replyCode(error: unknown): string | undefined {
  return error instanceof Error && error.name === 'ReplyError' ? error.message.split(' ', 1)[0] : undefined;
}

/** What went wrong with a server, fit to print. */
export function serverProblem({ password }: Address, error: unknown): string {
  const known = PROBLEMS.get(replyCode(error) ?? codeOf(error) ?? '');
  if (known !== undefined) return known;
  const message = (error instanceof AggregateError ? error.errors : [error]).map(messageOf).join('; ');
  // A server repeats the arguments of a command that it does not know, and may cut them short.
  const [head] = message.split(/,? with args/);
  return printable((password === '' ? head : head.replaceAll(password, '***')).slice(0, 300).replace(/\.$/, ''));
}
