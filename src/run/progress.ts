import type { Progress } from '../plan/options.js';
import { dealsOf, LIMITS, matchupsOf } from '../plan/plan.js';
import { gamesPerDeal } from '../play/matchup.js';
import { type RunState, totalsOf } from './state.js';

const RECENT_SECONDS = 5;

/** Works out progress. The speed is that of the last few seconds, since matchups differ so much. */
export class ProgressMeter {
  private readonly readings: { at: number; games: number }[] = [];

  constructor(private readonly state: RunState) {}

  read(): Progress {
    const matchups = matchupsOf(this.state.plan);
    let games = 0;
    let total = 0;
    let current = matchups.length;
    for (const { variant, matchup } of matchups) {
      const { tally, stop } = totalsOf(this.state, matchup);
      const deals = stop === null ? dealsOf(variant, matchup) : tally.deals;
      games += tally.deals * gamesPerDeal(matchup.seats);
      total += deals * gamesPerDeal(matchup.seats);
      if (tally.deals < deals) current = Math.min(current, matchup.number);
    }
    const at = performance.now() / 1000;
    this.readings.push({ at, games });
    while (this.readings.length > 2 && at - this.readings[1].at > RECENT_SECONDS) this.readings.shift();
    const [since] = this.readings;
    const gamesPerSecond = at > since.at ? (games - since.games) / (at - since.at) : 0;
    const bounded = total < LIMITS.games;
    return {
      games,
      total: bounded ? total : null,
      gamesPerSecond,
      secondsLeft: bounded && gamesPerSecond > 0 ? (total - games) / gamesPerSecond : null,
      matchup: current,
      matchups: matchups.length,
    };
  }
}
