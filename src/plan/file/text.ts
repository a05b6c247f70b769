// An experiment file's text, however an editor saved it.
import { isUtf8 } from 'node:buffer';
import { closeSync, openSync, readSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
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
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  if (text.includes('\0')) throw new InputError(`${quoted(file)} is not text. Save it as YAML or JSON, in UTF-8.`);
  // Text pasted from a web page has no-break spaces where YAML needs plain ones.
  const plain = (spaces: string): string => spaces.replaceAll('\u00a0', ' ');
  return text.replace(/\r\n?/g, '\n').replace(/^[ \u00a0-]*(?:[\w.-]+:[ \u00a0]+)?/gm, plain);
}
