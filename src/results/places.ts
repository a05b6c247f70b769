// Each strategy's share of each place, where games are played on.
import { byCodeUnit } from '../base/text.js';
import { playersOf } from '../play/matchup.js';
import { type Interval, meanOf, meanPerGame } from '../stats/intervals.js';
import { outcomesOf, type Sample, sampleOf, sumOf } from '../stats/sample.js';
import { boundsOf, type Played } from './played.js';
import { shareOver } from './rates.js';
import type { PlaceResult } from './rows.js';

/** First place is the win, so it alone has its luck taken out. */
function takenIn({ tally, outcomes }: Played, entrant: number, place: number): Sample {
  const counted = place === 1 ? outcomes : outcomesOf(tally.places?.patterns[entrant] ?? {});
  return sampleOf(counted, (counts) => counts[place === 1 ? entrant : place - 1]);
}

function meanPlaceIn({ tally, seats, perDeal }: Played, entrant: number, matchups: number, z: number): Interval {
  const sums = sampleOf(outcomesOf(tally.places?.sums[entrant] ?? {}), ([twice]) => twice / 2);
  // One imagined change of place keeps a width when every deal ties, unless the entrant holds every seat.
  const prior = seats.length > 1 ? 1 / matchups : 0;
  const { value, low, high } = meanPerGame({ ...sums, spread: sums.spread + prior }, perDeal * seats[entrant], z);
  return { value, low: Math.max(1, low), high: Math.min(playersOf(seats), high) };
}

/** Matchups weigh the same, as in the standings. The best mean place comes first. */
export function placeRows(matchups: readonly Played[], z: number): PlaceResult[] {
  const playedOn = matchups.filter(({ tally }) => tally.places !== undefined);
  const rows = [...new Set(playedOn.flatMap(({ labels }) => labels))].flatMap((strategy) => {
    const own = playedOn.filter(({ labels }) => labels.includes(strategy));
    const indexIn = ({ labels }: Played): number => labels.indexOf(strategy);
    const [first] = own;
    const seats = first.seats[indexIn(first)];
    const mean = meanOf(own.map((played) => meanPlaceIn(played, indexIn(played), own.length, z)));
    return Array.from({ length: playersOf(first.seats) }, (_, index): PlaceResult => {
      const place = index + 1;
      const samples = own.map((played) => takenIn(played, indexIn(played), place));
      const share = shareOver(own, samples, seats, z);
      const times = (played: Played): number =>
        sampleOf(outcomesOf(played.tally.places?.patterns[indexIn(played)] ?? {}), (counts) => counts[index]).sum;
      return {
        strategy,
        place,
        seats,
        games: sumOf(own, ({ games }) => games),
        times: sumOf(own, times),
        share: share.value,
        ...boundsOf(share),
        mean_place: mean.value,
        mean_place_low: mean.low,
        mean_place_high: mean.high,
        unsettled: sumOf(own, ({ tally }) => tally.places?.unsettled ?? 0),
      };
    });
  });
  return rows.sort((a, b) => a.mean_place - b.mean_place || byCodeUnit(a.strategy, b.strategy) || a.place - b.place);
}
