import { Heartbeat } from '../../play/heartbeat.js';
import type { Entrant, Matchup } from '../../play/matchup.js';
import type { Strategy } from '../../play/strategy.js';
import { Table } from '../../play/table.js';
import { currentTask } from '../../strategy/exec/programs.js';
import { Instances } from '../../strategy/instances.js';
import { createChooser } from '../../strategy/load.js';
import { reportEnds } from './program-games.js';

function isSame(a: Matchup, b: Matchup): boolean {
  // JSON cannot tell two strategy objects apart.
  const sameObjects = (): boolean =>
    a.entrants.every(({ source }, index) => source.kind !== 'object' || source === b.entrants[index].source);
  return a === b || (JSON.stringify(a) === JSON.stringify(b) && sameObjects());
}

async function setTable(
  matchup: Matchup,
  heartbeat: Int32Array,
  load: (entrant: Entrant) => Promise<Strategy>,
): Promise<Table> {
  const loading = (entrant: number): void => {
    heartbeat[Heartbeat.Loading] = matchup.entrants[entrant].source.kind === 'built-in' ? 0 : 1 + entrant;
  };
  const { entrants, setup } = matchup;
  const strategies: (Strategy | undefined)[] = [];
  for (const [index, entrant] of entrants.entries()) {
    loading(index);
    // Loading a program would start a process only to hear what the entrant already holds.
    strategies.push(entrant.source.kind === 'program' ? undefined : await load(entrant));
  }
  const table = new Table(matchup, (entrant) => {
    loading(entrant);
    return createChooser(strategies[entrant] as Strategy, entrants[entrant], setup);
  });
  heartbeat[Heartbeat.Loading] = 0;
  reportEnds(table);
  return table;
}

function ready(table: Table, heartbeat: Int32Array): Table {
  table.heartbeat = heartbeat;
  const task = currentTask();
  task.matchup = table.matchup.number;
  task.programs.prepareFor(table.matchup.entrants);
  return table;
}

/** The tables of one thread, or of one call that plays in its own. Nothing that they load outlives them. */
export class Tables {
  readonly instances = new Instances();
  private latest: Table | undefined;

  /** The table of a matchup, ready for one task. Its batches come in a row, so it is kept until another is asked for. */
  async tableFor(matchup: Matchup, heartbeat: Int32Array): Promise<Table> {
    if (this.latest === undefined || !isSame(this.latest.matchup, matchup)) {
      // A `create` may change what the last table's players see, even if it then fails.
      this.latest = undefined;
      this.latest = await setTable(matchup, heartbeat, (entrant) => this.instances.strategyOf(entrant, matchup.setup));
    }
    return ready(this.latest, heartbeat);
  }

  /** A table of new instances, which is not kept. */
  async freshTable(matchup: Matchup, heartbeat: Int32Array): Promise<Table> {
    return ready(await setTable(matchup, heartbeat, (entrant) => this.instances.freshStrategy(entrant)), heartbeat);
  }
}
