import type { Progress } from '../plan/options.js';
import { dealsOf, LIMITS, matchupOf, matchupsOf } from '../plan/plan.js';
import { gamesPerDeal } from '../play/matchup.js';
import { costKind } from './cost.js';
import { type RunState, totalsOf } from './state.js';

const RECENT_SECONDS = 5;

/** Works out progress. The speed is that of the last few seconds, since matchups differ so much. */
export class ProgressMeter {
  private readings: { at: number; games: number }[] = [];
  private readonly planned: ReturnType<typeof matchupsOf>;
  /** From this matchup on all cost the same and none stops early, so the present speed tells the time left. */
  private readonly evenFrom: number;
  private even = false;

  constructor(private readonly state: RunState) {
    this.planned = matchupsOf(state.plan);
    const kinds = this.planned.map(({ variant, matchup }) => variant.stop ?? costKind(matchupOf(variant, matchup)));
    this.evenFrom = 2 + kinds.findLastIndex((kind) => typeof kind !== 'string' || kind !== kinds.at(-1));
  }

  read(): Progress {
    let games = 0;
    let total = 0;
    let current = this.planned.length;
    for (const { variant, matchup } of this.planned) {
      const { tally, stop } = totalsOf(this.state, matchup);
      const deals = stop === null ? dealsOf(variant, matchup) : tally.deals;
      games += tally.deals * gamesPerDeal(matchup);
      total += deals * gamesPerDeal(matchup);
      if (tally.deals < deals) current = Math.min(current, matchup.number);
    }
    if (!this.even && current >= this.evenFrom) [this.even, this.readings] = [true, []];
    const at = performance.now() / 1000;
    this.readings.push({ at, games });
    while (this.readings.length > 2 && at - this.readings[1].at > RECENT_SECONDS) this.readings.shift();
    const [since] = this.readings;
    const gamesPerSecond = at > since.at ? (games - since.games) / (at - since.at) : 0;
    return {
      games,
      total: total < LIMITS.games ? total : null,
      gamesPerSecond,
      secondsLeft: this.even && gamesPerSecond > 0 ? (total - games) / gamesPerSecond : null,
      matchup: current,
      matchups: this.planned.length,
    };
  }
}
