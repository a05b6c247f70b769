import { counted, grouped } from '../../base/text.js';
import type { Board, Setup } from '../../games/game.js';
import type { Analysis, RolloutResult } from '../../results/analysis/rows.js';
import { setupTitle } from '../findings.js';
import { percent, points } from '../format.js';
import { seatLetter } from '../outcome.js';
import { boardLines } from './board.js';
import { blocks, paragraph, table } from './layout.js';

const seatName = (seat: number): string => `${seatLetter(seat)} (seat ${seat + 1})`;

function rolloutCells(result: RolloutResult): string[] {
  const { win_rate, ci_low, ci_high, raw_win_rate: raw } = result;
  const format = (rate: number): string => percent(rate, decimalsOf(result));
  return [format(win_rate), `${format(ci_low)} to ${format(ci_high)}`, ...(raw === undefined ? [] : [percent(raw, 1)])];
}

function rolloutHeadings({ raw_win_rate: raw }: RolloutResult): string[] {
  return ['in rollouts', 'interval', ...(raw === undefined ? [] : ['raw rate'])];
}

/** Without their luck, rollouts are precise enough for another digit. */
const decimalsOf = ({ raw_win_rate: raw }: RolloutResult): number => (raw === undefined ? 1 : 2);

function rolloutNote({ plays, rollouts, strategy, seed }: Analysis): string[] {
  const first = plays[0]?.rollout ?? rollouts?.[0];
  if (first === undefined) return [];
  const { games, effective_games: worth } = first;
  const luck =
    worth === undefined ? '' : ` With the dice's luck taken out, the first row's were worth ${grouped(worth)}.`;
  return paragraph(`${counted(games, 'rollout')} each, by ${strategy} in every seat.${luck} Seed: ${seed}`);
}

function chancesTable({ chances, rollouts }: Analysis): string[] {
  return table(
    ['<player', 'chance to win', ...(rollouts ? rolloutHeadings(rollouts[0]) : [])],
    chances.map((chance, seat) => [
      seatName(seat),
      percent(chance, 1),
      ...(rollouts ? rolloutCells(rollouts[seat]) : []),
    ]),
  );
}

function playsTable({ plays, player, legalPlays }: Analysis): string[] {
  const rows = plays.map(({ moves, chance, rollout, position }, index) => [
    index + 1,
    moves.join(' '),
    percent(chance, 1),
    index === 0 ? '' : points(chance - plays[0].chance, 1),
    ...(rollout
      ? [
          ...rolloutCells(rollout),
          index === 0
            ? ''
            : [rollout.difference_low, rollout.difference_high]
                .map((end) => points(end, decimalsOf(rollout)))
                .join(' to '),
        ]
      : []),
    position,
  ]);
  const rolled = plays[0].rollout ? [...rolloutHeadings(plays[0].rollout), 'less the first'] : [];
  return [
    ...table(['', '<play', `${seatLetter(player)}'s chance`, 'points', ...rolled, '<leads to'], rows),
    ...(legalPlays > plays.length
      ? [`  The best ${plays.length} of ${legalPlays} distinct plays; --top shows more.`]
      : []),
  ];
}

export function analysisLines(setup: Setup, board: Board, analysis: Analysis): string[] {
  const { dice, plays, player } = analysis;
  const task = dice.length > 0 ? `to play ${dice.join()}` : 'to cast';
  const status = board.winner >= 0 ? `${seatName(board.winner)} has won` : `${seatName(player)} ${task}`;
  return blocks(
    [`${setupTitle({ setup })}: ${status}`],
    boardLines(setup, board),
    plays.length > 0 ? playsTable(analysis) : chancesTable(analysis),
    rolloutNote(analysis),
  );
}
