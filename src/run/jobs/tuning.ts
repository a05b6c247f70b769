// Plays a tuning: generations of candidates on shared dice, then the best beside the defaults on fresh dice.
import { once } from 'node:events';
import { RunError } from '../../base/errors.js';
import { keyOf } from '../../base/key.js';
import { Stream } from '../../base/stream.js';
import { printable } from '../../base/text.js';
import { matchupOf, type Plan } from '../../plan/plan.js';
import { valueAt } from '../../plan/ranges.js';
import type { Machine } from '../../plan/read-options.js';
import { type TuningState, tunedEntrant } from '../../plan/tuning.js';
import { type Batch, type BatchResult, GameField } from '../../play/batch.js';
import { faultSentence } from '../../play/fault.js';
import { gamesPerDeal, type Matchup } from '../../play/matchup.js';
import type { Params } from '../../play/strategy.js';
import { CANDIDATES, candidateAt, drawOffsets, nextCloud, settledCentre } from '../../stats/evolution.js';
import { outcomesOf, sampleOf, sumOf } from '../../stats/sample.js';
import { Behaviours } from '../checks/behaviour.js';
import type { Executor } from '../executor.js';
import type { RunState } from '../state.js';

export type TuningRun = RunState & { readonly tuning: TuningState };

export function isTuning(state: RunState): state is TuningRun {
  return state.tuning !== undefined;
}

/** The most deals of one batch. Sizes change no result, but the confirmation is saved after each round of them. */
const MOST_DEALS = 1000;
const SAVE_EVERY = 2000;

/** All the entrant's parameters, with the tuned ones at these shares of their ranges. */
export function paramsAt({ plan, tuning }: TuningRun, shares: readonly number[]): Params {
  const tuned = tuning.ranges.map((range, at) => [range.name, valueAt(range, shares[at])]);
  return { ...tunedEntrant(plan).params, ...Object.fromEntries(tuned) };
}

export function confirmedDeals({ confirmation }: TuningState): number {
  return sumOf(Object.values(confirmation[0]), Number);
}

export function gamesPlayed({ plan, tuning }: TuningRun): number {
  const deals = (tuning.path.length - 1) * CANDIDATES * tuning.deals + 2 * confirmedDeals(tuning);
  return deals * plan.variants.length * gamesPerDeal(plan.variants[0].matchups[0]);
}

export function isTuned({ tuning }: TuningRun): boolean {
  return confirmedDeals(tuning) === tuning.freshDeals;
}

/** The label stays, since it chooses the dice. */
function withParams(matchup: Matchup, params: Params): Matchup {
  const [tuned] = matchup.entrants;
  const behaviour = tuned.behaviour && { ...tuned.behaviour, params: tuned.params };
  return { ...matchup, entrants: matchup.entrants.with(0, { ...tuned, params, behaviour }) };
}

function* batchesOf(
  matchup: Matchup,
  first: number,
  end: number,
  most: number,
  record: Batch['record'],
): Generator<Batch> {
  for (let firstDeal = first; firstDeal < end; firstDeal += most) {
    yield { matchup, firstDeal, deals: Math.min(most, end - firstDeal), record };
  }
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

export class Tuner {
  private readonly matchups: Matchup[];
  private readonly total: number;
  private readonly began = performance.now();
  private readonly before: number;
  private games: number;
  private nextReport = 0;

  constructor(
    private readonly run: TuningRun,
    private readonly executor: Executor,
    private readonly machine: Machine,
    /** Rejects if a strategy or the game is no longer what it was. */
    private readonly checkUnchanged: () => Promise<void>,
  ) {
    const { variants }: Plan = run.plan;
    this.matchups = variants.map((variant) => new Behaviours(run).attach(matchupOf(variant, variant.matchups[0])));
    this.total = sumOf(variants, ({ games }) => games);
    this.games = this.before = gamesPlayed(run);
  }

  /** Goes on to the end, or rejects at a fault or the signal. The state is whole after every step. */
  async play(save: () => void): Promise<void> {
    const { run, machine } = this;
    // A queue's batches are not settled when it closes.
    const aborted = machine.signal ? [once(machine.signal, 'abort')] : [];
    let nextSave = performance.now() + SAVE_EVERY;
    while (!isTuned(run)) {
      machine.signal?.throwIfAborted();
      const searching = run.tuning.path.length <= run.tuning.generations;
      await Promise.race([searching ? this.generation() : this.confirmSome(), ...aborted]);
      if (performance.now() < nextSave) continue;
      save();
      nextSave = performance.now() + SAVE_EVERY;
    }
  }

  private async generation(): Promise<void> {
    const { plan, tuning } = this.run;
    const { path, ranges, deals, generations } = tuning;
    const number = path.length - 1;
    const offsets = drawOffsets(ranges.length, new Stream().seed(keyOf(plan.seed, 'tune'), number, 0));
    const scores = offsets.map(() => 0);
    const work = offsets.flatMap((offset, candidate) => {
      const params = paramsAt(this.run, candidateAt(path[number], offset));
      // The search has dice of its own, so that those of the confirmation are fresh.
      const tables = this.matchups.map((matchup) => ({ ...withParams(matchup, params), key: `tune ${matchup.key}` }));
      const most = Math.max(MOST_DEALS, Math.min(100 * MOST_DEALS, Math.ceil(deals / 10)));
      const batches = tables.flatMap((table) => [
        ...batchesOf(table, number * deals, (number + 1) * deals, most, 'none'),
      ]);
      return batches.map((batch) => async () => {
        const { tally } = await this.playBatch(batch);
        scores[candidate] += sampleOf(outcomesOf(tally.wins), ([wins]) => wins).sum;
      });
    });
    await this.finish(work);
    const grain = ranges.map(({ low, high, step }) => (step ?? 0) / (high - low));
    path.push(nextCloud(path[number], offsets, scores, number / generations, grain));
  }

  private async confirmSome(): Promise<void> {
    const { tuning } = this.run;
    const best = paramsAt(this.run, settledCentre(tuning.path));
    const first = confirmedDeals(tuning);
    const most = Math.min(MOST_DEALS, tuning.deals);
    const end = Math.min(tuning.freshDeals, first + CANDIDATES * most);
    const counted = tuning.confirmation.map((patterns) => ({ ...patterns }));
    let unfinished = 0;
    const work = this.matchups.flatMap((matchup, opponent) =>
      [...batchesOf(matchup, first, end, most, 'games')].map((batch) => async () => {
        const wins: number[][] = [];
        for (const table of [withParams(matchup, best), matchup]) {
          const result = await this.playBatch({ ...batch, matchup: table });
          wins.push(winsByDeal(batch, result));
          unfinished += result.games.filter(
            (value, at) => at % GameField.Length === GameField.Winner && value < 0,
          ).length;
        }
        for (const [deal, won] of wins[0].entries()) {
          const pattern = `${won},${wins[1][deal]}`;
          counted[opponent][pattern] = (counted[opponent][pattern] ?? 0) + 1;
        }
      }),
    );
    await this.finish(work);
    tuning.confirmation.splice(0, counted.length, ...counted);
    tuning.unfinished += unfinished;
  }

  private async finish(work: readonly (() => Promise<void>)[]): Promise<void> {
    const left = work.values();
    const takeTurns = async (): Promise<void> => {
      for (const job of left) await job();
    };
    await Promise.all(Array.from({ length: this.executor.window }, takeTurns));
    await this.checkUnchanged();
  }

  private async playBatch(batch: Batch): Promise<BatchResult> {
    const result = await this.executor.play(batch);
    if (result.fault !== undefined) {
      const params = Object.entries(batch.matchup.entrants[0].params).map((pair) => pair.join('='));
      throw new RunError(`${faultSentence(result.fault)}\nThe parameters being tried: ${printable(params.join())}`);
    }
    this.report(batch.deals * gamesPerDeal(batch.matchup));
    return result;
  }

  private report(more: number): void {
    const { total } = this;
    this.games += more;
    const { games } = this;
    const now = performance.now();
    if (now < this.nextReport && games < total) return;
    this.nextReport = now + 200;
    const gamesPerSecond = (1000 * (games - this.before)) / (now - this.began);
    const secondsLeft = (total - games) / gamesPerSecond;
    this.machine.onProgress?.({ games, total, gamesPerSecond, secondsLeft, matchup: 1, matchups: 1 });
  }
}
