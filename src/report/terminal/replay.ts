import { commandLine } from '../../base/shell.js';
import type { Setup } from '../../games/game.js';
import { createBoard } from '../../games/registry.js';
import { changedRules } from '../../games/setup.js';
import { FORFEIT } from '../../play/tally.js';
import type { Transcript } from '../../play/transcript.js';
import { setupTitle } from '../findings.js';
import { outcomeSentence, seatLetter } from '../outcome.js';
import { boardLines } from './board.js';
import { blocks, paragraph, table } from './layout.js';

/** One move, on the board that was faced. */
export function moveLines(setup: Setup, { matchup, number, moves, seating }: Transcript, move: number): string[] {
  const { player, position, dice, move: name } = moves[move - 1];
  const board = createBoard(setup);
  board.load(position);
  const game = setup.file?.path ?? setup.game;
  const flags = ['--dice', dice.join(), '--game', game, ...changedRules(setup).flatMap((rule) => ['--rule', rule])];
  return blocks(
    [`${setupTitle({ setup })}: game ${matchup}:${number}, before move ${move}`],
    boardLines(setup, board),
    paragraph(`${seatLetter(player)}, ${seating[player]}, has ${dice.join()} and plays ${name}. To rank its plays:`),
    [`  ${commandLine(['analyze', position, ...flags])}`],
  );
}

export function replayLines(setup: Setup, transcript: Transcript, brief: boolean): string[] {
  const { moves, seating, matchup, number, first } = transcript;
  const board = createBoard(setup);
  const after = (index: number): string => moves[index + 1]?.position ?? transcript.position;
  const drawn = (index: number): string[] => {
    // A game won by forfeit ends in a position that no play reaches, and that therefore does not load.
    const forfeits = moves[index].move === FORFEIT;
    board.load(forfeits ? moves[index].position : after(index));
    if (forfeits) board.resign();
    return boardLines(setup, board);
  };
  const rows = moves.map(({ player, dice, move, options }, index) => [
    index + 1,
    seatLetter(player),
    dice.join(),
    move,
    options,
    after(index),
  ]);
  const [headings, ...lines] = table(['move', '<by', '<dice', '<plays', 'options', '<position after it'], rows);
  const steps = lines.flatMap((line, index) =>
    brief || moves[index].move === 'pass' ? [line] : [line, '', ...drawn(index), ''],
  );
  return blocks(
    [
      `${setupTitle({ setup })}: game ${matchup}:${number}`,
      ...table(
        ['<', 'seat', '<strategy', '<'],
        seating.map((label, seat) => [seatLetter(seat), seat + 1, label, seat === first ? 'moves first' : '']),
      ),
    ],
    [headings, ...steps],
    transcript.fault === undefined ? paragraph(outcomeSentence(setup, transcript)) : [],
  );
}
