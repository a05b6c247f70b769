import { resolveSetup } from '#internal/games/setup.js';
import { Table } from '#internal/play/table.js';
import greedyCapture from '#internal/strategies/greedy-capture.js';
import random from '#internal/strategies/random.js';
import safeStack from '#internal/strategies/safe-stack.js';
import weighted from '#internal/strategies/weighted.js';

export const TWINNED = { random, 'greedy-capture': greedyCapture, 'safe-stack': safeStack, weighted };

/** A table of built-ins, each `[name, seats, params]`. The other options are the game's, or fields of the matchup. */
export function tableOf(lineup, { game, preset, rules, ...more } = {}) {
  const seats = lineup.map(([, held]) => held);
  const setup = resolveSetup({ game, preset, rules, players: seats.reduce((sum, held) => sum + held) });
  const entrants = lineup.map(([name, , params], index) => ({
    label: `${name}#${index}`,
    source: { kind: 'built-in', name },
    params: { ...TWINNED[name].params, ...params },
    fingerprint: '0',
  }));
  const usual = { number: 1, seed: 'lanes', key: 'key', maxCasts: 100_000, onFault: 'stop', leads: false };
  return new Table({ ...usual, setup, entrants, seats, ...more }, (entrant) =>
    TWINNED[lineup[entrant][0]].create({ ...setup, params: entrants[entrant].params }),
  );
}
