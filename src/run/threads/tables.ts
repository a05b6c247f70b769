import type { AskOutside } from '../../play/flight/batch.js';
import { Heartbeat } from '../../play/heartbeat.js';
import { type Entrant, isOwnCode, type Matchup } from '../../play/matchup.js';
import type { Chooser, Strategy } from '../../play/strategy.js';
import { Table } from '../../play/table.js';
import { currentTask } from '../../strategy/exec/programs.js';
import { Instances } from '../../strategy/instances.js';
import { createChooser } from '../../strategy/load.js';
import { policyAsker } from '../../strategy/pipe.js';
import { reportEnds } from './program-games.js';

function isSame(a: Matchup, b: Matchup): boolean {
  // JSON cannot tell two strategy objects apart.
  const sameObjects = (): boolean =>
    a.entrants.every(({ source }, index) => source.kind !== 'object' || source === b.entrants[index].source);
  return a === b || (JSON.stringify(a) === JSON.stringify(b) && sameObjects());
}

/** A policy's player, for the rare game that is played by itself. */
function askingAlone(table: () => Table): Chooser {
  let ask: AskOutside | undefined;
  return () => {
    ask ??= policyAsker(table().matchup, 1);
    return ask([table()])[0];
  };
}

async function setTable(
  matchup: Matchup,
  heartbeat: Int32Array,
  load: (entrant: Entrant) => Promise<Strategy>,
  sibling?: Table,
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
  const table: Table = new Table(matchup, (entrant, seat) => {
    const { kind } = entrants[entrant].source;
    if (kind === 'outside') return askingAlone(() => table);
    // A built-in remembers nothing from one cast to the next, and may have large tables.
    if (kind === 'built-in' && sibling !== undefined) return sibling.players[entrant][seat];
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
  private flight: { matchup: Matchup; tables: Table[] } | undefined;

  /** The table of a matchup, ready for one task. Its batches come in a row, so it is kept until another is asked for. */
  async tableFor(matchup: Matchup, heartbeat: Int32Array): Promise<Table> {
    if (this.latest === undefined || !isSame(this.latest.matchup, matchup)) {
      // A `create` may change what the last table's players see, even if it then fails.
      this.latest = undefined;
      this.latest = await setTable(matchup, heartbeat, (entrant) => this.instances.strategyOf(entrant, matchup.setup));
    }
    return ready(this.latest, heartbeat);
  }

  /** A table for each of so many games in flight. A user's strategy may remember things, so each has its own. */
  async tablesInFlight(matchup: Matchup, count: number, heartbeat: Int32Array): Promise<Table[]> {
    if (this.flight === undefined || !isSame(this.flight.matchup, matchup)) this.flight = { matchup, tables: [] };
    const { tables } = this.flight;
    while (tables.length < count) {
      const entrants = matchup.entrants.map((entrant) =>
        isOwnCode(entrant.source) ? { ...entrant, instance: `in flight ${tables.length}` } : entrant,
      );
      const load = (entrant: Entrant): Promise<Strategy> => this.instances.strategyOf(entrant, matchup.setup);
      tables.push(await setTable({ ...matchup, entrants }, heartbeat, load, tables[0]));
    }
    currentTask().matchup = matchup.number;
    for (const table of tables) table.heartbeat = heartbeat;
    return tables.slice(0, count);
  }

  /** A table of new instances, which is not kept. */
  async freshTable(matchup: Matchup, heartbeat: Int32Array): Promise<Table> {
    return ready(await setTable(matchup, heartbeat, (entrant) => this.instances.freshStrategy(entrant)), heartbeat);
  }
}
