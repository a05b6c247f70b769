import { counted } from '../../base/text.js';
import type { Board, Setup } from '../../games/game.js';
import type { Analysis, RolloutResult } from '../../results/analysis.js';
import { setupTitle } from '../findings.js';
import { percent, points } from '../format.js';
import { seatLetter } from '../outcome.js';
import { boardLines } from './board.js';
import { blocks, paragraph, table } from './layout.js';

const seatName = (seat: number): string => `${seatLetter(seat)} (seat ${seat + 1})`;

function rolloutCells({ win_rate, ci_low, ci_high }: RolloutResult): string[] {
  return [percent(win_rate, 1), `${percent(ci_low, 1)} to ${percent(ci_high, 1)}`];
}

function chancesTable({ chances, rollouts }: Analysis): string[] {
  return table(
    ['<player', 'chance to win', ...(rollouts ? ['in rollouts', 'interval'] : [])],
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
          index === 0 ? '' : `${points(rollout.difference_low, 1)} to ${points(rollout.difference_high, 1)}`,
        ]
      : []),
    position,
  ]);
  const rolled = plays[0].rollout ? ['in rollouts', 'interval', 'less the first'] : [];
  return [
    ...table(['', '<play', `${seatLetter(player)}'s chance`, 'points', ...rolled, '<leads to'], rows),
    ...(legalPlays > plays.length
      ? [`  The best ${plays.length} of ${legalPlays} distinct plays; --top shows more.`]
      : []),
  ];
}

export function analysisLines(setup: Setup, board: Board, analysis: Analysis): string[] {
  const { dice, plays, player, seed } = analysis;
  const task = dice.length > 0 ? `to play ${dice.join()}` : 'to cast';
  const status = board.winner >= 0 ? `${seatName(board.winner)} has won` : `${seatName(player)} ${task}`;
  const games = (plays[0]?.rollout ?? analysis.rollouts?.[0])?.games ?? 0;
  return blocks(
    [`${setupTitle({ setup })}: ${status}`],
    boardLines(setup, board),
    plays.length > 0 ? playsTable(analysis) : chancesTable(analysis),
    seed === undefined
      ? []
      : paragraph(`${counted(games, 'rollout')} each, by expectimax:depth=1 in every seat. Seed: ${seed}`),
  );
}
