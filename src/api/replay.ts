import { InputError } from '../base/errors.js';
import { counted, grouped, quoted } from '../base/text.js';
import { dealsOf, LIMITS, matchupOf, matchupsOf } from '../plan/plan.js';
import { readOptions } from '../plan/read-options.js';
import { readCount, readText } from '../plan/values.js';
import { gamesPerDeal, type Matchup } from '../play/matchup.js';
import type { Transcript } from '../play/transcript.js';
import { StoredStrategies } from '../run/checks/unchanged.js';
import { withLocal } from '../run/local.js';
import { type RunState, totalsOf } from '../run/state.js';
import { readRun } from '../store/read.js';

function findGame(state: RunState, game: unknown): { matchup: Matchup; number: number } {
  const matchups = matchupsOf(state.plan);
  const parts = String(game).split(':');
  const wrong = (why: string): InputError => new InputError(`There is no game ${quoted(game)} in this run: ${why}.`);
  if (parts.length === 1 && matchups.length > 1)
    throw wrong(`it has ${matchups.length} matchups, so write MATCHUP:NUMBER`);
  let numbers: number[];
  try {
    numbers = (parts.length === 1 ? ['1', ...parts] : parts).map((part) => readCount('game', part, 1, LIMITS.games));
  } catch {
    numbers = [];
  }
  if (numbers.length !== 2) throw wrong('write MATCHUP:NUMBER, both from 1');
  const [which, number] = numbers;
  if (which > matchups.length) throw wrong(`it has ${counted(matchups.length, 'matchup')}`);
  const { variant, matchup } = matchups[which - 1];
  const { stop, tally } = totalsOf(state, matchup);
  const games = (stop === null ? dealsOf(variant, matchup) : tally.deals) * gamesPerDeal(matchup);
  if (number > games) throw wrong(`the games of matchup ${which} go up to ${grouped(games)}`);
  return { matchup: matchupOf(variant, matchup), number };
}

/** Plays one game of a stored run again. It only reads the folder, so it works while the run goes on. */
export async function replayGame(
  path: string,
  game: unknown,
  given: unknown,
): Promise<{ matchup: Matchup; transcript: Transcript }> {
  const options = readOptions('replay', given);
  const state = readRun(readText('dir', path));
  const found = findGame(state, game);
  return withLocal({ ...options, threads: Math.min(1, options.threads) }, async (local) => {
    const advice = 'The game may go otherwise now. To replay it anyway, add --force.';
    const strategies = new StoredStrategies(state, local, advice);
    if (!options.force) await strategies.check([found.matchup], options.onNotice);
    const matchup = await strategies.current(found.matchup);
    return { matchup, transcript: await local.transcribe(matchup, found.number) };
  });
}
