import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../base/errors.js';
import { writeOut } from '../base/files.js';
import { counted, grouped, quoted } from '../base/text.js';
import { chooseJudge } from '../plan/judge.js';
import { dealsOf, LIMITS, matchupOf, matchupsOf } from '../plan/plan.js';
import { type Options, readOptions } from '../plan/read-options.js';
import { readCount, readText } from '../plan/values.js';
import { gamesPerDeal, type Matchup } from '../play/matchup.js';
import type { Transcript } from '../play/transcript.js';
import { StoredStrategies } from '../run/checks/unchanged.js';
import { withLocal } from '../run/local.js';
import { type RunState, totalsOf } from '../run/state.js';
import { readRun } from '../store/read.js';
import type { Outcome } from './outcome.js';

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

/** Into the run's folder unless `out` says otherwise. Gives the page's path. */
async function writePage(matchup: Matchup, transcript: Transcript, folder: string, options: Options): Promise<string> {
  const { replayPage } = await import('../report/html/replay/page.js');
  const page = replayPage(matchup, transcript, chooseJudge(options, [matchup]), options.move);
  const path = options.out ?? join(folder, `replay-${transcript.matchup}-${transcript.number}.html`);
  writeOut(path, () => writeFileSync(path, page));
  return path;
}

/** Plays one game of a stored run again. It does not lock the folder, so it works while the run goes on. */
export async function replay(path: string, game: unknown, given: unknown): Promise<Outcome> {
  const options = readOptions('replay', given);
  const { move, brief } = options;
  const state = readRun(readText('dir', path));
  const found = findGame(state, game);
  const [matchup, transcript] = await withLocal(
    { ...options, threads: Math.min(1, options.threads) },
    async (local) => {
      const advice = 'The game may go otherwise now. To replay it anyway, add --force.';
      const strategies = new StoredStrategies(state, local, advice);
      if (!options.force) await strategies.check([found.matchup], options.onNotice);
      const current = await strategies.current(found.matchup);
      return [current, await local.transcribe(current, found.number)] as const;
    },
  );
  if (move !== undefined && move > transcript.moves.length) {
    throw new InputError(`There is no move ${move}: the game has ${counted(transcript.moves.length, 'move')}.`);
  }
  const page = options.html ? await writePage(matchup, transcript, path, options) : undefined;
  return { kind: 'replay', results: transcript, setup: matchup.setup, move, brief, page };
}
