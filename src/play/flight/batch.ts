// Plays a batch with many games in flight, so that an outside player is asked for many choices at once.
import { type Batch, type BatchResult, playBatch } from '../batch.js';
import { type Fault, FaultError } from '../fault.js';
import { Heartbeat } from '../heartbeat.js';
import type { Matchup } from '../matchup.js';
import { Table } from '../table.js';
import { WaitingGame } from './waiting-game.js';

/** Gives a move for each of these tables, whose games wait for one. */
export type AskOutside = (tables: readonly Table[]) => ArrayLike<number>;

/** A program needs a process for each game in flight. */
export const gamesInFlight = ({ entrants }: Matchup): number =>
  entrants.some(({ source }) => source.kind === 'program') ? 4 : 256;

/** The choices of each game, up to the first that ends in a fault. */
function fly(tables: readonly Table[], { firstDeal, deals }: Batch, ask: AskOutside): [number[][], Fault?] {
  const [{ gamesPerDeal, heartbeat }] = tables;
  const before = firstDeal * gamesPerDeal;
  const choices: number[][] = [];
  let [next, end] = [0, deals * gamesPerDeal];
  let fault: Fault | undefined;

  /** Plays on to a choice, through as many games as that takes. Returns false when none is left for this table. */
  function playOn(game: WaitingGame, answer?: number): boolean {
    for (let move = answer; ; move = undefined) {
      const index = move === undefined ? next++ : game.table.number - before - 1;
      if (index >= end) return false;
      if (move === undefined) game.begin(firstDeal + Math.floor(index / gamesPerDeal), index % gamesPerDeal);
      heartbeat[Heartbeat.Game] = index + 1;
      try {
        if (move !== undefined) game.answer(move);
        if (game.advance()) return true;
        choices[index] = game.choices;
      } catch (error) {
        if (!(error instanceof FaultError)) throw error;
        [fault, end] = [error.fault, index];
      }
    }
  }

  let waiting = tables.map((table) => new WaitingGame(table)).filter((game) => playOn(game));
  while (waiting.length > 0) {
    const moves = ask(waiting.map(({ table }) => table));
    waiting = waiting.filter((game, at) => playOn(game, moves[at]));
  }
  return [choices.slice(0, end), fault];
}

/**
 * Games in flight end out of order, and short ones first. So they are counted afterwards, by the ordinary loop, which
 * is given their choices in order of game.
 */
export function playInFlight(tables: readonly Table[], batch: Batch, ask: AskOutside): BatchResult {
  const began = performance.now();
  const [games, fault] = fly(tables, batch, ask);
  const choices = games.flat();
  let next = 0;
  const again = new Table(batch.matchup, () => () => choices[next++]);
  const result = playBatch(again, { ...batch, deals: Math.floor(games.length / again.gamesPerDeal) });
  const timings = result.timings.map(() => ({ choices: 0, seconds: 0 }));
  return { ...result, timings, seconds: (performance.now() - began) / 1000, ...(fault && { fault }) };
}
