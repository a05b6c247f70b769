// Which engine plays a batch. Both give the same games.
import { type Batch, type BatchResult, playBatch } from '../batch.js';
import type { Table } from '../table.js';
import { playInLanes } from './batch.js';
import { kernels, TWINS } from './kernels.js';
import { LANE_GAMES } from './rules.js';

const KNOWN_TO_LANES = [
  'number',
  'seed',
  'key',
  'setup',
  'entrants',
  'seats',
  'maxCasts',
  'onFault',
  'timeBudget',
  'memoryLimit',
];

/** Lists what lanes can do, so that whatever else a matchup asks for is played by the scalar engine. */
export function fitsLanes({ game, matchup }: Table, { record, scalar }: Batch): boolean {
  return (
    !scalar &&
    (record === 'none' || record === 'games') &&
    LANE_GAMES.has(game) &&
    matchup.entrants.every(({ source }) => source.kind === 'built-in' && TWINS.includes(source.name)) &&
    Object.entries(matchup).every(([name, value]) => !value || KNOWN_TO_LANES.includes(name))
  );
}

export function playOnFastestEngine(table: Table, batch: Batch): BatchResult {
  const loaded = fitsLanes(table, batch) ? kernels() : null;
  return loaded === null ? playBatch(table, batch) : playInLanes(loaded, table, batch);
}
