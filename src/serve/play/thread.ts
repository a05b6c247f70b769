// The side of `play` that runs users' code, on a watched thread. The game stays there from task to task.
import { InputError } from '../../base/errors.js';
import { FaultError } from '../../play/fault.js';
import type { JudgeOptions } from '../../play/judge/judge.js';
import type { Matchup } from '../../play/matchup.js';
import { replayPage } from '../../report/html/replay/page.js';
import type { Bench } from '../../run/threads/tasks.js';
import { Painter } from './painter.js';
import { reviewMarkup } from './review.js';
import { Sitting } from './sitting.js';
import type { GameAction, GameView } from './view.js';

export type Order =
  | GameAction
  | { readonly do: 'begin'; readonly number: number; readonly judge: JudgeOptions }
  | { readonly do: 'replay' };

export interface Reply {
  readonly view: GameView;
  /** As text, for the message if the next step never returns. */
  readonly position: string;
  readonly dice: readonly number[];
  /** The replay, if it was ordered and the game is over. */
  readonly page?: string;
}

let current: { sitting: Sitting; painter: Painter } | undefined;

/** An order that the game is not waiting for does nothing. */
function obey(order: Order, sitting: Sitting): void {
  const { board } = sitting.table;
  const { waitsFor } = sitting;
  if (order.do === 'undo') sitting.undo();
  else if (order.do === 'set')
    sitting.setFall = (order.fall ?? board.throws) < board.throws ? (order.fall as number) : undefined;
  else if (order.do === 'move' && waitsFor === 'choice' && order.move < board.count) sitting.choose(order.move);
  else if (order.do === waitsFor) sitting.step();
}

function reply(order: Order, sitting: Sitting, painter: Painter): Reply {
  obey(order, sitting);
  const { table, isOver, judgeOptions } = sitting;
  const review = order.do === 'review' && isOver ? reviewMarkup(sitting) : undefined;
  return {
    view: painter.view(order.do === 'hint', review),
    position: table.board.position(),
    dice: table.board.dice(),
    page: order.do === 'replay' && isOver ? replayPage(table.matchup, sitting.transcript(), judgeOptions) : undefined,
  };
}

export default async function serve(
  { matchup, order }: { matchup: Matchup; order: Order },
  bench: Bench,
): Promise<Reply> {
  const table = await bench.tables.tableFor(matchup, bench.heartbeat);
  try {
    return bench.play(() => {
      if (order.do === 'begin') {
        const sitting = new Sitting(table, order.number, order.judge);
        current = { sitting, painter: new Painter(sitting) };
      }
      if (current === undefined) throw new InputError("The game's thread has ended, and the game with it.");
      return reply(order, current.sitting, current.painter);
    });
  } catch (error) {
    // Only a refusal keeps its kind on the way between threads.
    throw error instanceof FaultError ? new InputError(error.message) : error;
  }
}
