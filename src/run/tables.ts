import { Heartbeat } from '../play/heartbeat.js';
import type { Matchup } from '../play/matchup.js';
import type { Strategy } from '../play/strategy.js';
import type { Table } from '../play/table.js';
import { currentTask } from '../strategy/exec/programs.js';
import { createChooser, loadStrategy } from '../strategy/load.js';
import { tableClassFor } from './program-games.js';

let latest: Table | undefined;

function isSame(a: Matchup, b: Matchup): boolean {
  // JSON cannot tell two strategy objects apart.
  const sameObjects = (): boolean =>
    a.entrants.every(({ source }, index) => source.kind !== 'object' || source === b.entrants[index].source);
  return a === b || (JSON.stringify(a) === JSON.stringify(b) && sameObjects());
}

async function setTable(matchup: Matchup, heartbeat: Int32Array): Promise<Table> {
  const loading = (entrant: number): void => {
    heartbeat[Heartbeat.Loading] = matchup.entrants[entrant].source.kind === 'built-in' ? 0 : 1 + entrant;
  };
  const strategies: Strategy[] = [];
  for (const [index, entrant] of matchup.entrants.entries()) {
    loading(index);
    strategies.push(await loadStrategy(entrant));
  }
  const table = new (tableClassFor(matchup))(matchup, (entrant) => {
    loading(entrant);
    return createChooser(strategies[entrant], matchup.entrants[entrant], matchup.setup);
  });
  heartbeat[Heartbeat.Loading] = 0;
  return table;
}

/** The table of a matchup, ready for one task. Its batches come in a row, so it is kept until another is asked for. */
export async function tableFor(matchup: Matchup, heartbeat: Int32Array): Promise<Table> {
  const table = latest !== undefined && isSame(latest.matchup, matchup) ? latest : await setTable(matchup, heartbeat);
  latest = table;
  table.heartbeat = heartbeat;
  const task = currentTask();
  task.matchup = matchup.number;
  task.programs.prepareFor(matchup.entrants);
  return table;
}
