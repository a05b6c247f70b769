import { describe } from 'vitest';
import { GAMES } from '#internal/games/registry.js';
import { gameSuite } from '../support/game-suite.js';

describe.each(GAMES)('$title', (game) => gameSuite(game));
