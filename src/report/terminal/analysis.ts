import { counted, grouped } from '../../base/text.js';
import type { Board, Setup } from '../../games/game.js';
import type { Analysis, RolloutResult } from '../../results/analysis/rows.js';
import { setupTitle } from '../findings.js';
import { estimateIn, percent, points, withInterval } from '../format.js';
import { seatLetter } from '../outcome.js';
import { type Column, columnsOver, type Table } from '../tables/table.js';
import { boardLines } from './board.js';
import { blocks, paragraph, tableLines } from './layout.js';

type Rollout = NonNullable<Analysis['plays'][number]['rollout']>;

const seatName = (seat: number): string => `${seatLetter(seat)} (seat ${seat + 1})`;

/** Without their luck, rollouts are precise enough for another digit. */
const decimalsOf = (first?: RolloutResult): number => (first?.raw_win_rate === undefined ? 1 : 2);

function rolloutColumns(rollouts: readonly (RolloutResult | undefined)[]): Column[] {
  const { figures, estimates } = columnsOver(rollouts);
  const decimals = decimalsOf(rollouts[0]);
  return [
    estimates('in rollouts', (row) => row && estimateIn(row, 'win_rate', 'percent'), { decimals }),
    figures('raw rate', (row) => (row?.raw_win_rate === undefined ? undefined : percent(row.raw_win_rate, 1))),
  ];
}

function rolloutNote({ plays, rollouts, strategy, seed }: Analysis): string[] {
  const first = plays[0]?.rollout ?? rollouts?.[0];
  if (first === undefined) return [];
  const { games, effective_games: worth } = first;
  const luck =
    worth === undefined ? '' : ` With the dice's luck taken out, the first row's were worth ${grouped(worth)}.`;
  return paragraph(`${counted(games, 'rollout')} each, by ${strategy} in every seat.${luck} Seed: ${seed}`);
}

function chancesTable({ chances, rollouts = [] }: Analysis): Table {
  const { names, figures } = columnsOver(chances);
  const columns = [names('player', (_, seat) => seatName(seat)), figures('chance to win', (it) => percent(it, 1))];
  return { name: 'chances', title: 'Chances', columns: [...columns, ...rolloutColumns(rollouts)] };
}

function playsTable({ plays, player, legalPlays }: Analysis): Table {
  const { names, figures } = columnsOver(plays);
  const decimals = decimalsOf(plays[0].rollout);
  const behind = (rollout: Rollout): string => withInterval(estimateIn(rollout, 'difference', 'points'), decimals)[1];
  const columns = [
    figures('', (_, row) => `${row + 1}`),
    names('play', ({ moves }) => moves.join(' ')),
    figures(`${seatLetter(player)}'s chance`, ({ chance }) => percent(chance, 1)),
    figures('points', ({ chance }, row) => (row === 0 ? '' : points(chance - plays[0].chance, 1))),
    ...rolloutColumns(plays.map(({ rollout }) => rollout)),
    figures('less the first', ({ rollout }, row) => rollout && (row === 0 ? '' : behind(rollout))),
    names('leads to', ({ position }) => position),
  ];
  const note =
    legalPlays > plays.length ? `The best ${plays.length} of ${legalPlays} distinct plays; --top shows more.` : '';
  return { name: 'plays', title: 'Plays', columns, note };
}

export function analysisLines(setup: Setup, board: Board, analysis: Analysis): string[] {
  const { dice, plays, player } = analysis;
  const task = dice.length > 0 ? `to play ${dice.join()}` : 'to cast';
  const status = board.winner >= 0 ? `${seatName(board.winner)} has won` : `${seatName(player)} ${task}`;
  return blocks(
    [`${setupTitle({ setup })}: ${status}`],
    boardLines(setup, board),
    tableLines(plays.length > 0 ? playsTable(analysis) : chancesTable(analysis)),
    rolloutNote(analysis),
  );
}
