// What games need beyond the usual when an entrant is a program.
import { type Batch, type BatchResult, faultedBatch } from '../../play/batch.js';
import { FaultError, StrategyError } from '../../play/fault.js';
import { Heartbeat } from '../../play/heartbeat.js';
import { playOnFastestEngine } from '../../play/lanes/engine.js';
import type { Table } from '../../play/table.js';
import { endingName, transcribe } from '../../play/transcript.js';
import { endReporter } from '../../strategy/exec/program.js';
import { currentTask } from '../../strategy/exec/programs.js';

/** Has the table tell each seat held by a program of protocol 2 how its game ended. */
export function reportEnds(table: Table): void {
  const { board, matchup } = table;
  const reporters = matchup.entrants.map((entrant) => endReporter(entrant, matchup.setup));
  if (!reporters.some(Boolean)) return;
  table.afterGame = () => {
    const { heartbeat, number, winner } = table;
    const end = {
      id: `${matchup.number}:${number}`,
      board,
      winner,
      ending: endingName(table.game, winner, table.ending),
    };
    for (const [player, entrant] of table.seating.entries()) {
      heartbeat[Heartbeat.Choice] = player;
      heartbeat[Heartbeat.Guarded] = 1 << player;
      try {
        reporters[entrant]?.({ ...end, player, place: table.places?.bySeat[player] });
      } catch (error) {
        if (!(error instanceof StrategyError)) throw error;
        // The game is over, so there is nothing to forfeit.
        const cause = `was told that a game had ended, and ${error.message}`;
        throw new FaultError({ strategy: matchup.entrants[entrant].label, cause, game: number });
      }
    }
  };
}

/** A program that answers nothing in a batch is tried in this many of the matchup's first games. */
const TRIAL_GAMES = 4;

/**
 * Plays a batch, but stops at a program that cannot run at all, whose forfeits would pass for a verdict.
 * Every thread tries it in the same games, so that one that only dies now and then forfeits on any number of them.
 */
export function playUnlessSilent(table: Table, batch: Batch, play = playOnFastestEngine): BatchResult {
  const result = play(table, batch);
  if (result.fault !== undefined) return result;
  const { unanswered } = currentTask();
  const played = batch.firstDeal === 0 ? batch.deals * table.gamesPerDeal : 0;
  for (const strategy of unanswered.keys()) {
    for (let game = played + 1; game <= TRIAL_GAMES && unanswered.get(strategy); game++) transcribe(table, game);
    const death = unanswered.get(strategy);
    if (death) return faultedBatch(batch, { strategy, cause: `never answers: it ${death}` });
  }
  return result;
}
