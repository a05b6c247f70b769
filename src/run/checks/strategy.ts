// Plays a strategy briefly against `random`, then again on fresh threads, to see that it is sound and repeats itself.
import { digestOf } from '../../base/digest.js';
import { InputError } from '../../base/errors.js';
import { findName } from '../../base/names.js';
import { listed, quoted } from '../../base/text.js';
import type { Setup } from '../../games/game.js';
import { GAMES, gameNamed, namedGames } from '../../games/registry.js';
import { isAllowed, optionsFor, resolveSetup } from '../../games/setup.js';
import { draftVariant } from '../../plan/draft.js';
import { EntrantLoader } from '../../plan/entrants.js';
import type { StrategyOption } from '../../plan/options.js';
import { matchupOf } from '../../plan/plan.js';
import { type Machine, type Options, readOptions } from '../../plan/read-options.js';
import type { BatchResult } from '../../play/batch.js';
import { forChecking, gamesPerDeal, type Matchup } from '../../play/matchup.js';
import { outcomesOf, sampleOf, sumOf } from '../../stats/sample.js';
import { parseSpec } from '../../strategy/spec.js';
import { type Local, withLocal } from '../local.js';
import type { Checkup, StrategyCheck } from './findings.js';

/** Unless it is told how many games to play. The seconds are those that the strategy thinks. */
const DEALS = { least: 3, most: 60, seconds: 0.5 };

function claimedGames(claimed: readonly string[] | undefined): readonly string[] {
  const names = namedGames().map(({ name }) => name);
  const known = claimed?.filter((name) => findName(name, names) !== undefined) ?? GAMES.map(({ name }) => name);
  if (known.length === (claimed ?? known).length) return known;
  const unknown = claimed?.find((name) => !known.includes(name));
  throw new InputError(
    `The strategy claims the game ${quoted(unknown)}; there are ${listed(names, 'and')}. For your own, add --game FILE.`,
  );
}

function setupsFor(claimed: readonly string[] | undefined, options: Options): Setup[] {
  const ruled = options.rules !== undefined || options.preset !== undefined;
  const chosen = options.game === undefined ? claimedGames(claimed).slice(0, ruled ? 1 : undefined) : [options.game];
  return chosen.flatMap((game) => {
    const { players: counts } = gameNamed(game);
    // With several games, --players picks those that it fits.
    if (options.players !== undefined && chosen.length > 1 && !counts.includes(Number(options.players))) return [];
    const full = resolveSetup({ ...options, game });
    return options.players === undefined ? counts.map((players) => ({ ...full, players })).filter(isAllowed) : [full];
  });
}

/** Only a digest of its moves is kept, since there may be many deals. */
async function playDeal(local: Local, matchup: Matchup, deal: number): Promise<BatchResult> {
  const result = await local.play({ matchup, firstDeal: deal, deals: 1, record: 'moves' });
  return { ...result, moves: digestOf([result.moves]) };
}

async function firstPass(local: Local, matchup: Matchup, games: number | undefined): Promise<BatchResult[]> {
  const results: BatchResult[] = [];
  const wantsMore = (): boolean =>
    games === undefined
      ? results.length < DEALS.least ||
        (results.length < DEALS.most && sumOf(results, ({ timings }) => timings[0].seconds) < DEALS.seconds)
      : results.length * gamesPerDeal(matchup) < games;
  do results.push(await playDeal(local, matchup, results.length));
  while (results.at(-1)?.fault === undefined && wantsMore());
  return results;
}

/** Whether these deals, in this order and on a fresh thread, go move for move as they first did. */
function goAlike(
  machine: Machine,
  matchup: Matchup,
  first: readonly BatchResult[],
  order: readonly number[],
): Promise<boolean> {
  return withLocal(machine, async (local) => {
    for (const deal of order) if ((await playDeal(local, matchup, deal)).moves !== first[deal].moves) return false;
    return true;
  });
}

export async function checkUp(strategy: StrategyOption, setup: Setup, options: Options & Machine): Promise<Checkup> {
  const { seed, timeBudget, memoryLimit, limits } = options;
  const asked = readOptions('compare', {
    ...optionsFor(setup),
    strategies: [strategy, 'random'],
    seed,
    timeBudget,
    memoryLimit,
  });
  const draft = draftVariant('compare', asked, process.cwd());
  const { matchup, results } = await withLocal(options, async (local) => {
    const variant = await new EntrantLoader(local.loadEntrant).variant(draft);
    const matchup = forChecking({ ...matchupOf(variant, variant.matchups[0]), ...limits });
    return {
      matchup,
      results: await firstPass(local, matchup, options.given.games === undefined ? undefined : options.games),
    };
  });
  const fault = results.at(-1)?.fault;
  const order = [...results.keys()];
  let repeats: Checkup['repeats'] = 'unknown';
  if (fault === undefined) {
    if (await goAlike(options, matchup, results, order.toReversed())) repeats = 'yes';
    else repeats = (await goAlike(options, matchup, results, order)) ? 'remembers' : 'unseeded';
  }
  const choices = sumOf(results, ({ timings }) => timings[0].choices);
  return {
    setup,
    games: sumOf(results, ({ tally }) => tally.deals) * setup.players,
    wins: sumOf(results, ({ tally }) => sampleOf(outcomesOf(tally.wins), ([wins]) => wins).sum),
    secondsPerChoice: choices > 0 ? sumOf(results, ({ timings }) => timings[0].seconds) / choices : null,
    repeats,
    ...(fault && { fault }),
  };
}

export async function checkStrategy(strategy: StrategyOption, given: Options): Promise<StrategyCheck> {
  const options = { ...given, threads: 1 };
  const spec = parseSpec(strategy, process.cwd());
  const { entrant, games } = await withLocal(options, (local) =>
    local.loadEntrant({ spec, limits: { onFault: 'stop', memoryLimit: options.memoryLimit } }),
  );
  const checkups: Checkup[] = [];
  const setups = setupsFor(games, options);
  for (const setup of setups.length > 0 ? setups : [resolveSetup(options)])
    checkups.push(await checkUp(strategy, setup, options));
  return { strategy: entrant.label, sound: checkups.every(({ repeats }) => repeats === 'yes'), checkups };
}
