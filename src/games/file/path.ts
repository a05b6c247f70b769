import { resolve } from 'node:path';

export function isGameFile(name: unknown): name is string {
  return typeof name === 'string' && /\.[cm]?[jt]s$/i.test(name.trim());
}

/** A game as it was named, but with a file's path made absolute. */
export function locateGame<Name>(name: Name, folder: string): Name | string {
  return isGameFile(name) ? resolve(folder, name.trim()) : name;
}
