// A tournament in which a fault costs only its entrant.

import { checkPlayable, faulted, withoutEntrant } from '../plan/disqualify.js';
import { OPTIONS } from '../plan/option-table.js';
import { matchupOf } from '../plan/plan.js';
import type { Machine } from '../plan/read-options.js';
import { FaultError } from '../play/fault.js';
import { outcomesOf, sumOf } from '../stats/sample.js';
import type { Executor } from './executor.js';
import type { Local } from './local.js';
import { type LostGame, type RunState, totalsOf } from './state.js';

/** Takes the entrant that faulted out of a run, with all its games. Any other error is thrown again. */
function disqualify(state: RunState, error: unknown, { moveTimeout }: Machine): void {
  if (!(error instanceof FaultError) || error.matchup === undefined) throw error;
  const [variant] = state.plan.variants;
  const index = variant.entrants.findIndex(({ label }) => label === error.fault.strategy);
  if (index < 0) throw error;
  const { entrants: table } = matchupOf(variant, variant.matchups[error.matchup - 1]);
  const found = faulted(variant.entrants[index], table, variant, error.fault);
  const timeout = `${moveTimeout}` === OPTIONS.moveTimeout.default ? [] : ['--move-timeout', `${moveTimeout}`];
  const disqualified = [...(variant.disqualified ?? []), { ...found, command: [...found.command, ...timeout] }];
  const rest = { ...withoutEntrant(variant, index), disqualified };
  checkPlayable(rest);
  const totals = state.totals.filter((_, at) => !variant.matchups[at].entrants.includes(index));
  const behaviours = state.behaviours
    ?.filter(({ entrant }) => entrant !== index)
    .map((behaviour) => ({ ...behaviour, entrant: behaviour.entrant - Number(behaviour.entrant > index) }));
  Object.assign(state, { plan: { ...state.plan, variants: [rest] }, totals, behaviours });
}

/** Does some work on a run. Where a fault disqualifies, it starts over with the others after each. */
export async function despiteFaults<Value>(
  state: RunState,
  executor: Executor,
  machine: Machine,
  work: () => Promise<Value>,
): Promise<Value> {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (machine.signal?.aborted || state.plan.variants[0].onFault !== 'disqualify') throw error;
      disqualify(state, error, machine);
    }
    await executor.drop();
  }
}

/** An entrant that loses so rarely gets no game on its page. */
const MOST_TRIED = 40;
/** In moves. The games are kept in run.json. */
const LONGEST = 5000;

/** For each entrant, a game that it lost, from the matchup in which it won least. */
export async function lostGames(state: RunState, local: Local): Promise<LostGame[]> {
  const [variant] = state.plan.variants;
  const found = variant.entrants.map(async ({ label }, index): Promise<LostGame[]> => {
    const [worst] = variant.matchups
      .filter(({ entrants }) => entrants.includes(index))
      .map((planned) => {
        const { wins, deals } = totalsOf(state, planned).tally;
        const won = sumOf(outcomesOf(wins), (outcome) => outcome.deals * outcome.wins[planned.entrants.indexOf(index)]);
        return { planned, won: won / deals, games: deals * variant.setup.players };
      })
      .sort((a, b) => a.won - b.won);
    for (let number = 1; number <= Math.min(worst.games, MOST_TRIED); number++) {
      const game = await local.transcribe(matchupOf(variant, worst.planned), number).catch(() => undefined);
      if (game === undefined || game.fault !== undefined || game.moves.length > LONGEST) break;
      if (game.winner !== null && game.seating[game.winner] !== label) return [{ loser: label, game }];
    }
    return [];
  });
  return (await Promise.all(found)).flat();
}
