// Loads a user's game. That is done at once, not awaited, so that any code on any thread can ask for a setup's board.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { digestOf } from '../../base/digest.js';
import { InputError } from '../../base/errors.js';
import { requireFile } from '../../base/import-file.js';
import { printable, quoted } from '../../base/text.js';
import { Mistake } from '../../base/thrown.js';
import type { Game, GameFacts, GameFile } from '../game.js';
import { BASE, cross, defineGame, type GameDefinition } from './define.js';
import { gameFrom } from './game.js';
import { preparing } from './guards.js';

/** The names of the games with engines of their own, which strategies and nets rely on. */
const RESERVED = ['ludo', 'andarraya'];

export type UsersGame = Game & { readonly file: GameFile };

const byPath = new Map<string, { game: UsersGame; files: ReadonlyMap<string, Buffer> }>();
const byFingerprint = new Map<string, UsersGame>();
/** The games that are to be loaded again before they are next played. */
const forgotten = new WeakSet<UsersGame>();

/**
 * The fingerprint of the files' text, however an editor saved it. Then those that stored runs and nets may have, which
 * were made of its bytes: as they are, or with CRLF.
 */
function fingerprintsOf(files: ReadonlyMap<string, Buffer>): string[] {
  const withLineEnds = (end: string): Buffer[] =>
    [...files].map(([path, bytes]) =>
      /\.(node|wasm)$/i.test(path) ? bytes : Buffer.from(legacyHookDecode(bytes, 'utf-8').replace(/\r?\n/g, end)),
    );
  return [withLineEnds('\n'), [...files.values()], withLineEnds('\r\n')].map(digestOf);
}

function defineStrategy(): never {
  throw new Mistake('defines a strategy, where a game is wanted,');
}

function isUnchanged(files: ReadonlyMap<string, Buffer>): boolean {
  try {
    return [...files].every(([path, content]) => readFileSync(path).equals(content));
  } catch {
    return false;
  }
}

/** The game that a file holds now. It is run again only if it has changed. */
export function loadGame(path: string): UsersGame {
  const known = byPath.get(path);
  if (known !== undefined && !forgotten.has(known.game) && isUnchanged(known.files)) return known.game;
  const { exports, files } = requireFile(path, { BASE, cross, defineGame, InputError, defineStrategy }, preparing);
  const made = gameFrom(exports.default as GameDefinition, quoted(path), preparing);
  const { name, players, options, presets, endings, drawsFirstMover } = made;
  if (RESERVED.includes(name.toLowerCase().replace(/[-_]/g, ''))) {
    throw new InputError(`The game ${quoted(path)} cannot be played: the name ${quoted(name)} is taken.`);
  }
  // A copy may have kept the original's title.
  const title = `${made.title} (${printable(basename(path))})`;
  const facts: GameFacts = { name, title, players, options, presets, endings, drawsFirstMover };
  const fingerprints = fingerprintsOf(files);
  const game = { ...made, title, file: { path, fingerprint: fingerprints[0], facts } };
  byPath.set(path, { game, files });
  for (const fingerprint of fingerprints) byFingerprint.set(fingerprint, game);
  return game;
}

/** Has this thread run each game's file again when it is next wanted, since data that it reads may have changed. */
export function forgetGames(): void {
  for (const { game } of byPath.values()) forgotten.add(game);
  for (const game of byFingerprint.values()) forgotten.add(game);
}

/** Whether two records are of one game, or of none. One of the two must have been loaded. */
export function isSameGame(a: GameFile | undefined, b: GameFile | undefined): boolean {
  const [first, second] = [a, b].map((file) => file && (byFingerprint.get(file.fingerprint)?.file ?? file).fingerprint);
  return first === second;
}

/** The users' games that this thread has loaded, the latest first. */
export function loadedGames(): Game[] {
  return [...new Set(byFingerprint.values())].reverse();
}

/** The game as this thread has it now. It is another object once its file has been run again. */
export function loadedGame(file: GameFile): UsersGame {
  const known = byFingerprint.get(file.fingerprint);
  if (known === undefined) loadGame(file.path);
  else if (forgotten.has(known)) {
    // If the file has changed since, what was loaded is still the game that is asked for.
    const copies = [...byPath].filter(([, { game, files }]) => isSameGame(game.file, file) && isUnchanged(files));
    const [path] = copies.find(([path]) => path === file.path) ?? copies[0] ?? [];
    if (path !== undefined) loadGame(path);
    forgotten.delete(known);
  }
  const game = byFingerprint.get(file.fingerprint);
  if (game !== undefined) return game;
  throw new InputError(`The game ${quoted(file.path)} was changed during the run.`);
}

/** A stored or sent game. Its file is loaded only if it comes to be played, and must then be as it was. */
export function storedGame(file: GameFile): Game {
  const loaded = (): Game => loadedGame(file);
  return {
    ...file.facts,
    file,
    weights: () => [],
    playersIn: (position) => loaded().playersIn(position),
    checkSetup: (setup) => loaded().checkSetup?.(setup),
    createBoard: (setup) => loaded().createBoard(setup),
    model: (setup) => (loaded() as Required<Game>).model(setup),
    diagram: (setup) => loaded().diagram(setup),
    extraDice: (setup) => loaded().extraDice?.(setup) ?? [],
    squareKinds: (setup) => loaded().squareKinds?.(setup) ?? [],
  };
}
