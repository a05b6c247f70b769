// The tables of a contest: who was set aside, and how one entrant did against each of the others.
import { grouped } from '../../base/text.js';
import { disqualifiedRows } from '../../results/ranking.js';
import type { Disqualification } from '../../results/rows.js';
import type { Section } from '../../results/study.js';
import { placesIn } from '../findings.js';
import { type Estimate, estimateIn, levelOf, percent } from '../format.js';
import { columnsOver, type Table } from './table.js';

export const placeOfFault = ({ file, line }: Disqualification): string => [file, line].filter(Boolean).join(':');

export function disqualifiedTable({ variant }: Section): Table {
  const { names } = columnsOver(disqualifiedRows(variant));
  const columns = [
    names('strategy', (row) => row.strategy),
    names('reason', (row) => row.reason),
    names('file', placeOfFault),
    names('to see it', (row) => row.command),
  ];
  const note = 'Their games are left out of every figure. Give the commands in the folder where the run was started.';
  return { name: 'disqualified', title: 'Disqualified', columns, note };
}

/** In the opponents' order of rank. */
export function opponentsTable(section: Section, label: string): Table {
  const place = placesIn(section);
  const rows = section.verdicts
    .filter(({ strategy, opponent }) => strategy === label || opponent === label)
    .map((row) => {
      const lead = estimateIn(row, 'difference', 'points');
      const turned: Estimate = { ...lead, value: -lead.value, low: -lead.high, high: -lead.low };
      return row.strategy === label
        ? { ...row, lead, rates: [row.win_rate, row.opponent_win_rate], clear: 'stronger' }
        : {
            ...row,
            opponent: row.strategy,
            lead: turned,
            rates: [row.opponent_win_rate, row.win_rate],
            clear: 'weaker',
          };
    })
    .sort((a, b) => place(a.opponent) - place(b.opponent));
  const { names, figures, estimates } = columnsOver(rows);
  const columns = [
    names('opponent', ({ opponent }) => `${place(opponent)}. ${opponent}`),
    figures('games', (row) => grouped(row.games)),
    figures('win rates', ({ rates }) => rates.map((rate) => percent(rate, 1)).join(' v ')),
    estimates('lead, points', (row) => row.lead),
    names('verdict', (row) => (row.verdict === 'stronger' ? row.clear : 'cannot be told')),
  ];
  const note =
    "The entrant's own win rate comes first. An interval is for that pair alone, and the verdicts are corrected for all the tournament's pairs, by Holm's method.";
  return { name: 'opponents', title: 'Against each opponent', columns, note, level: levelOf([section]) };
}
