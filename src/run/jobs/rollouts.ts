// The job of playing positions out.
import { faultless } from '../../play/fault.js';
import { LuckSplit } from '../../play/judge/luck-tally.js';
import type { RolledGame, Rollouts } from '../../play/judge/rollouts.js';
import { countOne, type Patterns } from '../../play/tally.js';
import { inParts, type Listeners, runJob, type Tasks, task, withSpeed } from '../job.js';
import type { Local } from '../local.js';

export const DEALS_A_TASK = 25;

/** A seat in the games from one of the positions. */
export type Side = readonly [position: number, seat: number];

/** The wins and the luck of some sides, deal by deal. */
export interface SidesTally {
  readonly patterns: Patterns;
  readonly luck: LuckSplit;
}

function addDeal({ patterns, luck }: SidesTally, sides: readonly Side[], games: readonly RolledGame[]): void {
  for (const [index, [position, seat]] of sides.entries()) {
    luck.add(index, games[position].luck?.[seat] ?? 0, games[position].winner === seat);
  }
  countOne(patterns, luck.wins.join());
  luck.endDeal();
}

/** Gives a tally for each group of sides. */
export async function rollOut(
  work: Omit<Rollouts, 'firstDeal'>,
  groups: readonly (readonly Side[])[],
  local: Local,
  listeners: Listeners,
): Promise<SidesTally[]> {
  const tallies = groups.map((sides) => ({ patterns: {}, luck: new LuckSplit(sides.length) }));
  const count = { games: 0, total: work.deals * work.positions.length };
  function* tasks(): Tasks {
    for (const part of inParts(0, work.deals, DEALS_A_TASK)) {
      yield task(local.rollOut({ ...work, ...part }), (rolled) => {
        for (const games of faultless(rolled).deals) {
          for (const [group, sides] of groups.entries()) addDeal(tallies[group], sides, games);
          count.games += games.length;
        }
      });
    }
  }
  await runJob({ tasks: tasks(), progress: withSpeed(() => count) }, local, listeners);
  return tallies;
}
