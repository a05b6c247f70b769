// Who is stronger than whom: pairwise verdicts, the cycles among them, and ratings.
import { byCodeUnit } from '../base/text.js';
import type { Variant } from '../plan/plan.js';
import { cyclesOf } from '../stats/cycles.js';
import { effortToShow, type Lead, leadOf, type Meeting } from '../stats/lead.js';
import { ratingsOf } from '../stats/ratings.js';
import { sampleOf, sumOf } from '../stats/sample.js';
import { holm, zFor } from '../stats/tails.js';
import { boundsOf, type Played } from './played.js';
import type { CycleLink, Rating, Verdict } from './rows.js';

type PlayedMeeting = Meeting & Pick<Played, 'labels' | 'games'>;

/** For each pair of entrants that met, the matchups where they did. */
function meetingsOf(matchups: readonly Played[]): PlayedMeeting[][] {
  const pairs = new Map<string, PlayedMeeting[]>();
  for (const { entrants, outcomes, seats, perDeal, labels, games } of matchups) {
    for (let b = 1; b < entrants.length; b++) {
      for (let a = 0; a < b; a++) {
        const pair = `${entrants[a]},${entrants[b]}`;
        const meetings = pairs.get(pair) ?? [];
        meetings.push({ outcomes, seats, perDeal, labels, games, a, b });
        pairs.set(pair, meetings);
      }
    }
  }
  return [...pairs.values()];
}

function meanRate(meetings: readonly PlayedMeeting[], side: 'a' | 'b'): number {
  const rate = (meeting: PlayedMeeting): number =>
    sampleOf(meeting.outcomes, (wins) => wins[meeting[side]]).sum / (meeting.games * meeting.seats[meeting[side]]);
  return sumOf(meetings, rate) / meetings.length;
}

/** How many independent games would give a lead this variance. One game changing hands is the prior. */
function worthOf(meetings: readonly PlayedMeeting[], { value, variance }: Lead, games: number): number {
  const [{ seats, a, b }] = meetings;
  const ofOneGame = meanRate(meetings, 'a') / seats[a] + meanRate(meetings, 'b') / seats[b] - value ** 2;
  return Math.round((Math.max(0, ofOneGame) + (1 / seats[a] + 1 / seats[b]) ** 2 / games) / variance);
}

/** No number of games is offered for a smaller difference than this, which few would ask about. */
const LEAST_SOUGHT = 0.01;
const MANY_TIES = 30;

/** Either the interval leaves no room for a difference worth seeking, or the two tied in every one of many deals. */
function playedAlike(meetings: readonly PlayedMeeting[], { low, high }: Lead): boolean {
  const tied = meetings.every(({ outcomes, seats, a, b }) =>
    outcomes.every(({ wins }) => wins[a] * seats[b] === wins[b] * seats[a]),
  );
  return (
    Math.max(-low, high) < LEAST_SOUGHT ||
    (tied && sumOf(meetings, ({ games, perDeal }) => games / perDeal) >= MANY_TIES)
  );
}

function roundUp(games: number): number {
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(games)) - 1);
  return Math.ceil(games / unit) * unit;
}

export function verdictRows(matchups: readonly Played[], confidence: number): Verdict[] {
  const alpha = 1 - confidence;
  const pairs = meetingsOf(matchups).map((given) => {
    const swap = meanRate(given, 'a') < meanRate(given, 'b');
    const meetings = swap ? given.map((meeting) => ({ ...meeting, a: meeting.b, b: meeting.a })) : given;
    return { meetings, lead: leadOf(meetings, zFor(confidence)) };
  });
  const adjusted = holm(pairs.map(({ lead }) => lead.pValue));
  return pairs.map(({ meetings, lead }, index) => {
    const [{ labels, a, b }] = meetings;
    const games = sumOf(meetings, (meeting) => meeting.games);
    const decided = adjusted[index] < alpha;
    // With no lead to go by, half of what the interval still allows is the next thing to look for.
    const sought = Math.max(LEAST_SOUGHT, lead.value > 1e-12 ? lead.value : lead.high / 2);
    const settled = decided || playedAlike(meetings, lead);
    const effort = Math.max(2, effortToShow(lead, sought, alpha / pairs.length));
    return {
      strategy: labels[a],
      opponent: labels[b],
      games,
      win_rate: meanRate(meetings, 'a'),
      opponent_win_rate: meanRate(meetings, 'b'),
      difference: lead.value,
      ...boundsOf(lead),
      p_value: lead.pValue,
      p_adjusted: adjusted[index],
      verdict: decided ? 'stronger' : 'undecided',
      games_needed: settled ? null : roundUp((effort * games) / meetings.length),
      difference_sought: settled ? null : sought,
      ...(matchups[0].tally.luck && { effective_games: worthOf(meetings, lead, games) }),
    };
  });
}

export function cycleRows({ entrants }: Variant, verdicts: readonly Verdict[]): CycleLink[] {
  const labels = entrants.map(({ label }) => label);
  const beats = labels.map((): number[] => []);
  for (const { strategy, opponent, verdict } of verdicts) {
    if (verdict === 'stronger') beats[labels.indexOf(strategy)].push(labels.indexOf(opponent));
  }
  return cyclesOf(beats).flatMap((cycle, index) =>
    cycle.map((entrant, link) => ({
      cycle: index + 1,
      strategy: labels[entrant],
      beats: labels[cycle[(link + 1) % cycle.length]],
    })),
  );
}

/** Best first. Matchups are played in order and the first ones all hold the first entrant, so any prefix is connected. */
export function ratingRows(matchups: readonly Played[], z: number): Rating[] {
  const field = [...new Set(matchups.flatMap(({ labels }) => labels))].sort(byCodeUnit);
  const contests = matchups.map(({ labels, outcomes }) => ({
    entrants: labels.map((label) => field.indexOf(label)),
    outcomes,
  }));
  if (field.length === 0) return [];
  // Rounded, since the last digits of an iterative fit mean nothing.
  const round = (rating: number): number => Math.round(rating * 1e4) / 1e4 + 0;
  return ratingsOf(contests, field.length, z)
    .map(({ value, low, high }, index) => ({
      strategy: field[index],
      rating: round(value),
      ci_low: round(low),
      ci_high: round(high),
    }))
    .sort((a, b) => b.rating - a.rating);
}
