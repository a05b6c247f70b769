// Points a message at a line of an experiment file.
import { InputError } from '../../base/errors.js';
import { printable } from '../../base/text.js';

/** `file:line`. What came from a flag has none. */
export type Place = string | undefined;

export function placeOf(file: string, line: number): string {
  return `${printable(file)}:${line}`;
}

export function refuseAt(place: Place, message: string): never {
  throw new InputError(place === undefined ? message : `${place}: ${message}`);
}

/** A file has keys where the command line has flags. What the user wrote, in quotes, is left alone. */
function withKeys(message: string): string {
  return message.replace(/"[^"\n]*"|(?<=^|\s)--(?=[a-z])/g, (found) => (found === '--' ? '' : found));
}

/** Throws an error again, at the place of the option that it blames. */
export function relocate(error: unknown, find: (option: string) => Place): never {
  const place = error instanceof InputError ? find(error.option ?? '') : undefined;
  if (error instanceof InputError && place !== undefined) error.message = `${place}: ${withKeys(error.message)}`;
  throw error;
}

export function at<Value>(place: Place, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    relocate(error, () => place);
  }
}
