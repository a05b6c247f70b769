// A contest's rows: every entry, ranked or disqualified.
import { commandLine } from '../base/shell.js';
import { byCodeUnit } from '../base/text.js';
import type { Variant } from '../plan/plan.js';
import type { Disqualification, Ranked, Rows } from './rows.js';

export const ENTRANTS_FOLDER = 'entrants';

/** For each entrant, the ranks of those that the run cannot tell it from, and its own, such as `1, 3 to 7`. */
export function tiedRanks({ standings, verdicts }: Pick<Rows, 'standings' | 'verdicts'>): Map<string, string> {
  const place = new Map(standings.map(({ strategy }, index) => [strategy, index + 1]));
  const tied = new Map(standings.map(({ strategy }) => [strategy, new Set(place.values())]));
  for (const { strategy, opponent } of verdicts.filter(({ verdict }) => verdict === 'stronger')) {
    tied.get(strategy)?.delete(place.get(opponent) ?? 0);
    tied.get(opponent)?.delete(place.get(strategy) ?? 0);
  }
  const inWords = (ranks: Set<number>): string => {
    const ends = [...ranks].filter((rank) => !ranks.has(rank + 1));
    const runs = [...ranks].filter((rank) => !ranks.has(rank - 1)).map((start, at) => [...new Set([start, ends[at]])]);
    return ranks.size === 1 ? '' : runs.map((run) => run.join(' to ')).join(', ');
  };
  return new Map([...tied].map(([strategy, ranks]) => [strategy, inWords(ranks)]));
}

/** Names that any file system takes, and tells apart though it ignores case. */
function pageNames(labels: readonly string[]): Map<string, string> {
  const taken = new Set(['con', 'prn', 'aux', 'nul']);
  const named = labels.toSorted(byCodeUnit).map((label) => {
    const stem = [...label.replace(/[^\p{L}\p{M}\p{N} ._-]|^[-. ]/gu, '_')].slice(0, 50).join('');
    let name = stem;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}`;
    taken.add(name.toLowerCase());
    return [label, `${ENTRANTS_FOLDER}/${name}.html`] as const;
  });
  return new Map(named);
}

export function disqualifiedRows({ disqualified = [] }: Variant): Disqualification[] {
  return disqualified
    .toSorted((a, b) => byCodeUnit(a.label, b.label))
    .map(({ label, command, ...rest }) => ({ strategy: label, ...rest, command: commandLine(command) }));
}

export function rankingRows(variant: Variant, rows: Pick<Rows, 'standings' | 'verdicts' | 'ratings'>): Ranked[] {
  if (variant.disqualified === undefined) return [];
  const reasons = new Map(disqualifiedRows(variant).map(({ strategy, reason }) => [strategy, reason]));
  const ranked = rows.standings.map(({ strategy }) => strategy);
  const labels = [...new Set([...ranked, ...variant.entrants.map(({ label }) => label), ...reasons.keys()])];
  const [tied, pages] = [tiedRanks(rows), pageNames(labels)];
  return labels.map((strategy, index) => {
    const standing = rows.standings.at(index);
    return {
      strategy,
      rank: standing ? index + 1 : null,
      tied_ranks: tied.get(strategy) || null,
      games: standing?.games ?? null,
      wins: standing?.wins ?? null,
      win_rate: standing?.win_rate ?? null,
      ci_low: standing?.ci_low ?? null,
      ci_high: standing?.ci_high ?? null,
      rating: rows.ratings.find((row) => row.strategy === strategy)?.rating ?? null,
      faults: standing?.faults ?? null,
      disqualified: reasons.get(strategy) ?? null,
      page: `${pages.get(strategy)}`,
    };
  });
}
