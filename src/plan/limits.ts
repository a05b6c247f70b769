export const LIMITS = {
  games: 1e12,
  maxCasts: 1e7,
  entrants: 100,
  matchups: 20_000,
  threads: 256,
  seedLength: 1000,
} as const;
