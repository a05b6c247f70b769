import { counted, grouped, printable } from '../../base/text.js';
import type { Code, Cost, Forecast, ForecastRow } from '../../results/dry-run.js';
import { duration } from '../format.js';
import { blocks, paragraph, table } from './layout.js';

/** In full, however long: it is what someone reads before trusting a file. */
export function codeLines(code: readonly Code[]): string[] {
  if (code.length === 0) return ['It names no code to run, only what is built in.'];
  const shown = code.map((it) =>
    it.kind === 'file' ? `file     ${it.path}` : `command  ${it.command}  (in ${it.folder})`,
  );
  return ['It names code to run, which the trial now starts:', ...shown.map((line) => `  ${printable(line)}`)];
}

/** `rules` and the entrants already show the other swept keys. */
function matchupTable(matchups: readonly ForecastRow[]): string[] {
  const columns = ['experiment', 'command', 'game', 'players', 'rules'].filter((column) => column in matchups[0]);
  return table(
    ['matchup', ...columns.map((column) => `<${column}`), '<entrants', 'games'],
    matchups.map((row) => [
      row.matchup,
      ...columns.map((column) => String(row[column])),
      row.entrants.map((label, index) => (row.seats[index] > 1 ? `${label} ×${row.seats[index]}` : label)).join(' v '),
      row.games === null ? 'no ceiling' : grouped(row.games),
    ]),
  );
}

function costText({ games, seconds, cores }: Cost): string {
  return `${counted(games, 'game')}. Estimated time: about ${duration(seconds)} on ${counted(cores, 'core')}.`;
}

export const costLines = (cost: Cost): string[] => paragraph(`${costText(cost)} Nothing was written.`);

export function forecastLines({ matchups, games, seconds, cores, mayStopEarly, gamesEstimated }: Forecast): string[] {
  const cost =
    games === null || seconds === null
      ? 'An SPRT has no ceiling, so there is no estimate of the time. Give games to set one.'
      : `${gamesEstimated ? 'About ' : mayStopEarly ? 'At most ' : ''}${costText({ games, seconds, cores })}`;
  return blocks(
    matchupTable(matchups),
    paragraph(`${counted(matchups.length, 'matchup')}. ${cost} Nothing was written.`),
  );
}
