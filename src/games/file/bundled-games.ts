import { BUNDLED } from '../bundled.js';
import type { Game } from '../game.js';
import { gameFrom } from './game.js';

export const BUNDLED_GAMES: readonly Game[] = BUNDLED.map((definition) => gameFrom(definition, definition.name));
