import { readFileSync } from 'node:fs';

export const VERSION: string = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')).version;

/** Goes up whenever a seed would give other games, so that two engines never add to one total. */
export const ENGINE = 1;
