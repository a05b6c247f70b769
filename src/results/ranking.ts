// A contest's rows: every entry, ranked or disqualified.
import { commandLine } from '../base/shell.js';
import { byCodeUnit } from '../base/text.js';
import type { Variant } from '../plan/plan.js';
import { sumOf } from '../stats/sample.js';
import { chiSquaredTail, holm, zFor } from '../stats/tails.js';
import type { Disqualification, Ranked, Rows } from './rows.js';

export const ENTRANTS_FOLDER = 'entrants';

type Rated = Pick<Rows, 'standings' | 'matchups'> & { readonly confidence: number };

/**
 * The p-value of each pair's difference in the standings. Two rates can move against each other only in the matchups
 * that they share, and are taken to do so as far as those allow.
 */
function rankTests({ standings, matchups, confidence }: Rated): { ahead: number; behind: number; p: number }[] {
  const spreads = new Map(standings.map(({ strategy }) => [strategy, new Map<number, number>()]));
  for (const row of matchups) spreads.get(row.strategy)?.set(row.matchup, (row.ci_high - row.ci_low) ** 2);
  const byRank = [...spreads.values()];
  const sharedPart = (own: number, other: number): number =>
    sumOf([...byRank[own]], ([matchup, spread]) => (byRank[other].has(matchup) ? spread : 0)) /
    sumOf([...byRank[own].values()], Number);
  return standings.flatMap((a, ahead) =>
    standings.slice(ahead + 1).map((b, offset) => {
      const behind = ahead + 1 + offset;
      const [down, up] = [a.win_rate - a.ci_low, b.ci_high - b.win_rate];
      const opposed = Math.sqrt(sharedPart(ahead, behind) * sharedPart(behind, ahead));
      const variance = (down ** 2 + up ** 2 + 2 * opposed * down * up) / zFor(confidence) ** 2;
      return { ahead, behind, p: chiSquaredTail((a.win_rate - b.win_rate) ** 2 / variance || 0, 1) };
    }),
  );
}

/** For each entrant, the ranks of those that the run cannot tell it from, and its own, such as `1, 3 to 7`. */
export function tiedRanks(rows: Rated): Map<string, string> {
  const { standings, confidence } = rows;
  const tied = standings.map(() => new Set(standings.map((_, index) => index + 1)));
  const tests = rankTests(rows);
  for (const [at, corrected] of holm(tests.map(({ p }) => p)).entries()) {
    if (corrected >= 1 - confidence) continue;
    tied[tests[at].ahead].delete(tests[at].behind + 1);
    tied[tests[at].behind].delete(tests[at].ahead + 1);
  }
  const inWords = (ranks: Set<number>): string => {
    const ends = [...ranks].filter((rank) => !ranks.has(rank + 1));
    const runs = [...ranks].filter((rank) => !ranks.has(rank - 1)).map((start, at) => [...new Set([start, ends[at]])]);
    return ranks.size === 1 ? '' : runs.map((run) => run.join(' to ')).join(', ');
  };
  return new Map(standings.map(({ strategy }, index) => [strategy, inWords(tied[index])]));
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

export function rankingRows(variant: Variant, rows: Rated & Pick<Rows, 'ratings'>): Ranked[] {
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
