import type { Match } from '../play/match.js';
import { Beat } from '../play/pulse.js';
import type { Strategy } from '../play/strategy.js';
import { Table } from '../play/table.js';
import { createChooser, loadStrategy } from '../strategy/load.js';
import { announceMatchup } from '../strategy/program.js';

let latest: Table | undefined;

function isSame(a: Match, b: Match): boolean {
  // JSON cannot tell two strategy objects apart.
  const sameObjects = (): boolean =>
    a.entrants.every(({ source }, index) => source.kind !== 'object' || source === b.entrants[index].source);
  return a === b || (JSON.stringify(a) === JSON.stringify(b) && sameObjects());
}

async function setTable(match: Match, pulse: Int32Array): Promise<Table> {
  const loading = (entrant: number): void => {
    pulse[Beat.Loading] = match.entrants[entrant].source.kind === 'built-in' ? 0 : 1 + entrant;
  };
  const strategies: Strategy[] = [];
  for (const [index, entrant] of match.entrants.entries()) {
    loading(index);
    strategies.push(await loadStrategy(entrant));
  }
  const table = new Table(match, (entrant) => {
    loading(entrant);
    return createChooser(strategies[entrant], match.entrants[entrant], match.setup);
  });
  pulse[Beat.Loading] = 0;
  return table;
}

/** The table of a matchup, ready for one task. Its batches come in a row, so it is kept until another is asked for. */
export async function tableFor(match: Match, pulse: Int32Array): Promise<Table> {
  const table = latest !== undefined && isSame(latest.match, match) ? latest : await setTable(match, pulse);
  latest = table;
  table.pulse = pulse;
  announceMatchup(match.number);
  return table;
}
