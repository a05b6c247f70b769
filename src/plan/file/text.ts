// An experiment file's text, however an editor saved it.
import { closeSync, openSync, readSync } from 'node:fs';
import { fileProblem, InputError } from '../../base/errors.js';
import { grouped, printable, quoted } from '../../base/text.js';

const MOST_BYTES = 1_000_000;

/** One byte past the limit at most, since a device or a pipe has no size to ask for. */
function firstBytes(file: string): Buffer {
  const bytes = Buffer.alloc(MOST_BYTES + 1);
  const handle = openSync(file, 'r');
  try {
    let size = 0;
    for (let read = 1; read > 0 && size < bytes.length; size += read) {
      read = readSync(handle, bytes, size, bytes.length - size, null);
    }
    return bytes.subarray(0, size);
  } finally {
    closeSync(handle);
  }
}

/** YAML starts with an ASCII character or a byte-order mark, so two bytes tell UTF-16. */
function decode(bytes: Buffer): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

export function readFileText(file: string): string {
  let bytes: Buffer;
  try {
    bytes = firstBytes(file);
  } catch (error) {
    throw new InputError(`Cannot read ${quoted(file)}: ${printable(fileProblem(error))}.`);
  }
  if (bytes.length > MOST_BYTES) {
    throw new InputError(`${quoted(file)} is too large; the limit is ${grouped(MOST_BYTES)} bytes.`);
  }
  const text = decode(bytes);
  if (text.includes('\0')) throw new InputError(`${quoted(file)} is not text. Save it as YAML or JSON, in UTF-8.`);
  // Text pasted from a web page has no-break spaces where YAML needs plain ones.
  const plain = (spaces: string): string => spaces.replaceAll('\u00a0', ' ');
  return text.replace(/\r\n?/g, '\n').replace(/^[ \u00a0-]*(?:[\w.-]+:[ \u00a0]+)?/gm, plain);
}
