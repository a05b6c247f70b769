// Says when a slow plain run would have been quicker with its luck taken out.
import { InputError } from '../base/errors.js';
import type { Setup } from '../games/game.js';
import { secondsToRateCast } from '../play/judge/luck.js';
import type { Entrant } from '../play/matchup.js';
import type { Section, Study } from '../results/study.js';
import { sumOf } from '../stats/sample.js';

const HINT = 'With strategies this slow, --luck-adjust would probably reach the same precision sooner.';

const SLOW_SECONDS = 10;

/** How many times as quick the run must promise to be. */
const WORTH_SAYING = 1.5;

/** Beyond this share of the wins, skill decides the games and luck explains little. */
const LOPSIDED = 0.9;

const isExpectimax = ({ source }: Entrant): boolean =>
  source.kind === 'built-in' && ['expectimax', 'expert'].includes(source.name);

const castsIn = ({ summary }: Section): number => sumOf(summary, (row) => row.games * row.mean_casts);

/** The seconds that the strategies took, for each cast of the games. */
function secondsPerCast(section: Section): number {
  const { summary, secondsPerChoice } = section;
  const choices = sumOf(summary, (row) => row.games * row.mean_casts * row.share_choice);
  const each = sumOf([...secondsPerChoice.values()], Number) / secondsPerChoice.size;
  return (choices * each) / castsIn(section) || 0;
}

/** About how many plain games an adjusted one would be worth, on the low side of what docs/statistics.md gives. */
function likelyWorth({ variant, standings }: Section): number {
  if (standings.length > 1 && standings.some(({ win_rate, seats }) => win_rate * seats > LOPSIDED)) return 1;
  if (!variant.entrants.every(isExpectimax)) return 2;
  return variant.setup.players === 2 ? 20 : 6;
}

/** One line or none, for a run that took so many seconds. */
export function luckHint(
  { experiments }: Study,
  seconds: number,
  secondsToRate: (setup: Setup) => number = secondsToRateCast,
): string[] {
  if (seconds < SLOW_SECONDS) return [];
  const cost = (section: Section): number => secondsPerCast(section) * castsIn(section) || 0;
  const slowest = experiments.flat().reduce((a, b) => (cost(b) > cost(a) ? b : a));
  if (slowest.variant.luckAdjust || cost(slowest) === 0 || likelyWorth(slowest) < WORTH_SAYING) return [];
  // A search beyond depth 1 rates much of the luck already.
  if (slowest.variant.entrants.every((entrant) => isExpectimax(entrant) && Number(entrant.params.depth) > 1))
    return [HINT];
  try {
    const slowing = 1 + secondsToRate(slowest.variant.setup) / secondsPerCast(slowest);
    if (likelyWorth(slowest) / slowing < WORTH_SAYING) return [];
  } catch (error) {
    // The game has no net to rate its luck.
    if (error instanceof InputError) return [];
    throw error;
  }
  return [HINT];
}
