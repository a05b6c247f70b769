// Plays a tuning: generations of candidates on shared dice, then the best beside the defaults on fresh dice.
import { RunError } from '../../base/errors.js';
import { keyOf } from '../../base/key.js';
import { Stream } from '../../base/stream.js';
import { printable } from '../../base/text.js';
import { matchupOf } from '../../plan/plan.js';
import { confirmedDeals, gamesPlayed, isTuned, paramsAt } from '../../plan/tuning.js';
import { type Batch, type BatchResult, GameField } from '../../play/batch.js';
import { faultSentence } from '../../play/fault.js';
import { gamesPerDeal, type Matchup } from '../../play/matchup.js';
import type { Params } from '../../play/strategy.js';
import { countOne } from '../../play/tally.js';
import { CANDIDATES, candidateAt, drawOffsets, nextCloud, settledCentre } from '../../stats/evolution.js';
import { outcomesOf, sampleOf, sumOf } from '../../stats/sample.js';
import { Behaviours } from '../checks/behaviour.js';
import type { Executor } from '../executor.js';
import { END_OF_ROUND, inParts, type Job, type Task, type Tasks, task, withSpeed } from '../job.js';
import type { TuningRun } from '../state.js';

/** The most deals of one batch. Sizes change no result, but the confirmation is saved after each round of them. */
const MOST_DEALS = 1000;

/** The label stays, since it chooses the dice. */
function withParams(matchup: Matchup, params: Params): Matchup {
  const [tuned] = matchup.entrants;
  const behaviour = tuned.behaviour && { ...tuned.behaviour, params: tuned.params };
  return { ...matchup, entrants: matchup.entrants.with(0, { ...tuned, params, behaviour }) };
}

/** The first entrant's wins in each deal of a recorded batch. */
function winsByDeal({ matchup, deals }: Batch, { games }: BatchResult): number[] {
  const wins = new Array<number>(deals).fill(0);
  for (let at = 0; at < games.length; at += GameField.Length) {
    const winner = games[at + GameField.Winner];
    const won = winner >= 0 && ((games[at + GameField.Seating] >> (2 * winner)) & 3) === 0;
    wins[Math.floor(at / GameField.Length / gamesPerDeal(matchup))] += Number(won);
  }
  return wins;
}

/** `checkUnchanged` rejects if a strategy or the game is no longer what it was. The state changes only after that. */
export function tuningJob(run: TuningRun, executor: Executor, checkUnchanged: () => Promise<void>): Job {
  const { plan, tuning } = run;
  const matchups = plan.variants.map((variant) => new Behaviours(run).attach(matchupOf(variant, variant.matchups[0])));
  const total = sumOf(plan.variants, (variant) => variant.games);
  let games = gamesPlayed(run);

  function play(batch: Batch, fold: (result: BatchResult) => void): Task {
    return task(executor.play(batch), (result) => {
      if (result.fault !== undefined) {
        const params = Object.entries(batch.matchup.entrants[0].params).map((pair) => pair.join('='));
        throw new RunError(`${faultSentence(result.fault)}\nThe parameters being tried: ${printable(params.join())}`);
      }
      games += batch.deals * gamesPerDeal(batch.matchup);
      fold(result);
    });
  }

  /** Returns what makes the round count. */
  function* generation(): Generator<Task, () => void> {
    const { path, ranges, deals, generations } = tuning;
    const number = path.length - 1;
    const offsets = drawOffsets(ranges.length, new Stream().seed(keyOf(plan.seed, 'tune'), number, 0));
    const scores = offsets.map(() => 0);
    const most = Math.max(MOST_DEALS, Math.min(100 * MOST_DEALS, Math.ceil(deals / 10)));
    for (const [candidate, offset] of offsets.entries()) {
      const params = paramsAt(run, candidateAt(path[number], offset));
      for (const matchup of matchups) {
        // The search has dice of its own, so that those of the confirmation are fresh.
        const table = { ...withParams(matchup, params), key: `tune ${matchup.key}` };
        for (const part of inParts(number * deals, (number + 1) * deals, most)) {
          yield play({ matchup: table, ...part, record: 'none' }, ({ tally }) => {
            scores[candidate] += sampleOf(outcomesOf(tally.wins), ([wins]) => wins).sum;
          });
        }
      }
    }
    const grain = ranges.map(({ low, high, step }) => (step ?? 0) / (high - low));
    return () => path.push(nextCloud(path[number], offsets, scores, number / generations, grain));
  }

  function* someConfirmation(): Generator<Task, () => void> {
    const found = paramsAt(run, settledCentre(tuning.path));
    const first = confirmedDeals(tuning);
    const most = Math.min(MOST_DEALS, tuning.deals);
    const end = Math.min(tuning.freshDeals, first + CANDIDATES * most);
    const { confirmation } = structuredClone(tuning);
    let { unfinished } = tuning;
    for (const [opponent, matchup] of matchups.entries()) {
      for (const part of inParts(first, end, most)) {
        const batch: Batch = { matchup, ...part, record: 'games' };
        const wins: number[][] = [];
        const fold = (result: BatchResult): void => {
          unfinished += result.games.filter(
            (seat, at) => at % GameField.Length === GameField.Winner && seat < 0,
          ).length;
          if (wins.push(winsByDeal(batch, result)) < 2) return;
          for (const [deal, won] of wins[0].entries()) countOne(confirmation[opponent], `${won},${wins[1][deal]}`);
        };
        yield play({ ...batch, matchup: withParams(matchup, found) }, fold);
        yield play(batch, fold);
      }
    }
    return () => Object.assign(tuning, { confirmation, unfinished });
  }

  function* tasks(): Tasks {
    while (!isTuned(run)) {
      const commit = yield* tuning.path.length <= tuning.generations ? generation() : someConfirmation();
      yield END_OF_ROUND;
      yield task(checkUnchanged(), commit);
      yield END_OF_ROUND;
    }
  }

  return { tasks: tasks(), progress: withSpeed(() => ({ games, total })) };
}
