// Loads a user's game. That is done at once, not awaited, so that any code on any thread can ask for a setup's board.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { digestOf } from '../../base/digest.js';
import { InputError } from '../../base/errors.js';
import { requireFile } from '../../base/import-file.js';
import { printable, quoted } from '../../base/text.js';
import { Mistake } from '../../base/thrown.js';
import type { Game, GameFacts, GameFile } from '../game.js';
import { BASE, defineGame, type GameDefinition } from './define.js';
import { gameFrom } from './game.js';
import { preparing } from './guards.js';

/** The names of the games with engines of their own, which strategies and nets rely on. */
const RESERVED = ['ludo', 'andarraya'];

export type UsersGame = Game & { readonly file: GameFile };

const byPath = new Map<string, { game: UsersGame; files: ReadonlyMap<string, Buffer> }>();
const byFingerprint = new Map<string, UsersGame>();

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
  if (known !== undefined && isUnchanged(known.files)) return known.game;
  const { exports, files } = requireFile(path, { BASE, defineGame, InputError, defineStrategy }, preparing);
  const made = gameFrom(exports.default as GameDefinition, quoted(path), preparing);
  const { name, players, options, presets, endings, drawsFirstMover } = made;
  if (RESERVED.includes(name.toLowerCase().replace(/[-_]/g, ''))) {
    throw new InputError(`The game ${quoted(path)} cannot be played: the name ${quoted(name)} is taken.`);
  }
  // A copy may have kept the original's title.
  const title = `${made.title} (${printable(basename(path))})`;
  const facts: GameFacts = { name, title, players, options, presets, endings, drawsFirstMover };
  const game = { ...made, title, file: { path, fingerprint: digestOf([...files.values()]), facts } };
  byPath.set(path, { game, files });
  byFingerprint.set(game.file.fingerprint, game);
  return game;
}

/** The users' games that this thread has loaded, the latest first. */
export function loadedGames(): Game[] {
  return [...byFingerprint.values()].reverse();
}

/** A stored or sent game. Its file is loaded only if it comes to be played, and must then be as it was. */
export function storedGame(file: GameFile): Game {
  const loaded = (): Game => {
    const game = byFingerprint.get(file.fingerprint) ?? loadGame(file.path);
    if (game.file.fingerprint === file.fingerprint) return game;
    throw new InputError(`The game ${quoted(file.path)} was changed during the run.`);
  };
  return {
    ...file.facts,
    file,
    weights: () => [],
    playersIn: (position) => loaded().playersIn(position),
    checkSetup: (setup) => loaded().checkSetup?.(setup),
    createBoard: (setup) => loaded().createBoard(setup),
    model: (setup) => (loaded() as Required<Game>).model(setup),
    diagram: (setup) => loaded().diagram(setup),
    squareKinds: (setup) => loaded().squareKinds?.(setup) ?? [],
  };
}
