// What a worker sends back is checked before any of it is counted or written.
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { RunError } from '../../base/errors.js';
import { printable } from '../../base/text.js';
import { gameOf } from '../../games/registry.js';
import type { Batch, BatchResult } from '../../play/batch.js';
import { gamesPerDeal } from '../../play/matchup.js';
import { DECISIVE, endingMeasure, FORFEIT, MEASURES } from '../../play/tally.js';
import { addsUp, hasItsLuck } from '../stored/audit.js';
import { totalsSchema } from '../stored/schema.js';
import { firstIssue } from './job.js';
import { gamesFit, movesFit } from './records.js';

const resultSchema = z.strictObject({
  ...totalsSchema.omit({ stop: true }).shape,
  seconds: z.number().nonnegative(),
  // One pass without a schema for each number, since there may be millions.
  games: z.custom<number[]>((games) => Array.isArray(games) && games.every(Number.isInteger)),
  moves: z.string(),
  lanes: z.literal(true).optional(),
  fault: z
    .strictObject({
      strategy: z.string(),
      cause: z.string(),
      game: z.int().min(1).optional(),
      position: z
        .string()
        .regex(/^[ -~]{1,1000}$/)
        .optional(),
      dice: z.array(z.int().min(0)).max(100).optional(),
    })
    .optional(),
});

function problemOf(batch: Batch, result: BatchResult): string | undefined {
  const { matchup, firstDeal, deals } = batch;
  const { tally, timings, fault } = result;
  if (fault === undefined ? tally.deals !== deals : tally.deals >= deals) {
    return `it has ${tally.deals} deals for a batch of ${deals}`;
  }
  const counted = MEASURES.filter((name) => matchup.leads || name !== DECISIVE);
  const measures = [...counted, ...[FORFEIT, ...gameOf(matchup.setup).endings].map(endingMeasure)];
  const named = Object.keys(tally.measures);
  if (!isDeepStrictEqual(named, measures) && (tally.deals > 0 || named.length > 0)) return 'it has other measures';
  if ((tally.places !== undefined) !== (matchup.playOn === true && tally.deals > 0))
    return 'it counts places otherwise';
  if (!addsUp(tally, matchup) || !hasItsLuck(tally, matchup.judge !== undefined)) return 'its totals do not add up';
  const perDeal = gamesPerDeal(matchup);
  const mostFaults = (entrant: number): number =>
    matchup.onFault !== 'forfeit' ? 0 : tally.deals * perDeal * matchup.seats[entrant];
  if (tally.faults.some((faults, entrant) => faults > mostFaults(entrant))) return 'it has too many forfeits';
  if (timings.length !== matchup.entrants.length) return 'its timings are of other entrants';
  if (fault?.game !== undefined && (fault.game <= firstDeal * perDeal || fault.game > (firstDeal + deals) * perDeal)) {
    return 'its fault is in another batch';
  }
  if (!gamesFit(batch, result)) return 'its games do not fit its totals';
  if (!movesFit(batch, result)) return 'its moves do not fit its games';
  return undefined;
}

export function readResult(batch: Batch, data: unknown): BatchResult {
  const parsed = resultSchema.safeParse(data);
  const problem = parsed.success ? problemOf(batch, parsed.data) : firstIssue(parsed.error);
  if (parsed.success && problem === undefined) return parsed.data;
  throw new RunError(`A worker sent a result that cannot be right: ${printable(`${problem}`.slice(0, 300))}.`);
}
