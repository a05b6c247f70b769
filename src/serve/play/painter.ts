// A game as it stands, in the markup of the page's parts.
import { commandLine } from '../../base/shell.js';
import { counted, grouped } from '../../base/text.js';
import type { Board } from '../../games/game.js';
import { changedRules } from '../../games/setup.js';
import { setupTitle } from '../../report/findings.js';
import { percent } from '../../report/format.js';
import { boardSvg, layoutOf, legendMarkup, optionsOf, pilesOf } from '../../report/html/board/board.js';
import { handSvg, sceneSvg } from '../../report/html/board/drawing.js';
import type { Arrow, Hand, Layout } from '../../report/html/board/scene.js';
import { html, Markup, unbroken } from '../../report/html/markup.js';
import type { Frame } from '../../report/html/replay/data.js';
import { outcomeSentence, seatLetter } from '../../report/outcome.js';
import { judgeFlags } from '../../results/review/review.js';
import { distinctFalls } from '../../search/falls.js';
import { HUMAN } from '../../strategy/spec.js';
import { chancesOfMoves } from './hint.js';
import type { Sitting } from './sitting.js';
import type { GameView, Part } from './view.js';

/** How many of the latest moves are listed. */
const MOST_LOGGED = 24;

export const token = (seat: number): Markup => html`<span class="token seat-${seat}">${seatLetter(seat)}</span>`;

/** The seat of the one person at the table, whom the page calls "you". */
export const isYou = ({ people }: Sitting, seat: number): boolean => people.length === 1 && people[0] === seat;

export function nameOf(sitting: Sitting, seat: number): Markup {
  const { label } = sitting.table.matchup.entrants[seat];
  return html`<bdi>${label === HUMAN && isYou(sitting, seat) ? 'You' : label}</bdi>`;
}

/** It is run on this machine, so files keep their paths. */
export function analyzeCommand({ table, judgeOptions }: Sitting, position: string, dice: readonly number[]): Markup {
  const { setup } = table.matchup;
  const words = [
    ...['analyze', position, ...(dice.length > 0 ? ['--dice', dice.join()] : [])],
    ...['--game', setup.file?.path ?? setup.game, ...changedRules(setup).flatMap((rule) => ['--rule', rule])],
    ...judgeFlags(judgeOptions),
  ];
  return html`${unbroken(commandLine(words))}`;
}

function fallsMarkup(template: Board): Markup {
  const board = template.clone();
  const falls = distinctFalls(board).map(({ fall }) => {
    board.start(0);
    board.roll(fall);
    return { fall, text: board.dice().join(', ') };
  });
  falls.sort((a, b) => a.text.localeCompare(b.text, 'en', { numeric: true }));
  return html`<option value="">from the seed</option>${falls.map(({ fall, text }) => html`<option value="${fall}">${text}</option>`)}`;
}

function movesMarkup(board: Board, options: readonly Arrow[], chances: readonly number[]): Markup {
  const best = Math.max(...chances);
  return html`${options.map(([, , name], move) => {
    const takes = board.captures(move) > 0 && html`<small>takes ${board.captures(move)}</small>`;
    const isBest = chances[move] === best;
    const chance =
      chances.length > 0 && html`<span class="chance">${percent(chances[move], 1)}${isBest && ' ★'}</span>`;
    return html`<button type="button" data-move="${move}"${isBest && html` class="best"`}>${move < 9 && html`<kbd>${move + 1}</kbd>`}<b>${name}</b>${takes}${chance}</button>`;
  })}`;
}

export class Painter {
  private readonly layout: Layout;
  /** The parts that stay as they are all game. */
  private readonly fixed: Pick<Record<Part, string>, 'heading' | 'board' | 'falls'>;

  constructor(private readonly sitting: Sitting) {
    const { matchup, board, number } = sitting.table;
    const { setup } = matchup;
    this.layout = layoutOf(setup);
    this.fixed = {
      heading: html`${setupTitle(matchup)} · game ${grouped(number)} of seed ${matchup.seed}`.source,
      board: html`${boardSvg(setup, board, { options: [] })}${legendMarkup(setup)}`.source,
      falls: fallsMarkup(board).source,
    };
  }

  view(wantsHint: boolean, review?: Markup): GameView {
    const { sitting, layout } = this;
    const { table, judge, waitsFor, isOver } = sitting;
    const { board, matchup } = table;
    const options = waitsFor === 'choice' ? optionsOf(matchup.setup, board) : [];
    const chances = wantsHint && judge !== undefined && options.length > 0 ? chancesOfMoves(board, judge) : [];
    const last = this.lastMove();
    const marks = options.length > 0 || last === undefined ? { player: board.player, options } : last;
    const seats = matchup.entrants.map(
      (_, seat) =>
        html`<li class="seat-${seat}" aria-current="${`${seat === (isOver ? table.winner : board.player)}`}">${token(seat)}${nameOf(sitting, seat)}</li>`,
    );
    return {
      waitsFor: isOver && review === undefined ? 'review' : waitsFor,
      parts: {
        ...this.fixed,
        pieces: sceneSvg(layout, { ...marks, piles: pilesOf(matchup.setup, board) }),
        seats: html`${seats}`.source,
        status: this.status().source,
        dice: handSvg(this.hand(last)),
        moves: movesMarkup(board, options, chances).source,
        log: html`${this.log()}`.source,
        position: html`${board.position()}`.source,
        analyze: analyzeCommand(sitting, board.position(), board.dice()).source,
        review: review?.source ?? '',
      },
      options: options.map(([from, to]) => ({ from: layout.spots[from], to: layout.spots[to] })),
      canUndo: sitting.canUndo,
      hasJudge: judge !== undefined,
      fall: sitting.setFall ?? null,
    };
  }

  /** The last move of the last cast, if it has had one. */
  private lastMove(): Frame | undefined {
    const { frames, casts } = this.sitting;
    return frames.length > (casts.at(-1)?.moves ?? 0) ? frames.at(-1) : undefined;
  }

  private hand(last: Frame | undefined): Hand {
    const { board } = this.sitting.table;
    if (last === undefined) return { player: board.player, dice: board.dice() };
    const { spent = [], die } = last;
    return board.hasDice && die !== undefined ? { ...last, spent: [...spent, die], die: undefined } : last;
  }

  private status(): Markup {
    const { sitting } = this;
    const { table, waitsFor, isOver } = sitting;
    const { board, winner } = table;
    if (isOver && winner < 0) return html`${outcomeSentence(table.matchup.setup, sitting.transcript())}`;
    const seat = isOver ? winner : board.player;
    const [theirs, yours] = isOver
      ? ['wins', 'You win!']
      : !board.hasDice
        ? ['to cast', 'Your cast']
        : board.count === 0
          ? ['cannot move', 'You cannot move']
          : ['to move', waitsFor === 'choice' ? 'Your move' : 'Your move is forced'];
    return html`${token(seat)}<span>${isYou(sitting, seat) ? yours : html`${nameOf(sitting, seat)} ${theirs}`}</span>`;
  }

  private log(): Markup[] {
    const { frames } = this.sitting;
    if (frames.length === 0) return [html`<li><small>No move yet.</small></li>`];
    const lines = frames.slice(-MOST_LOGGED).map(({ player, dice, die, action }) => {
      const used = handSvg({ player, dice: die === undefined ? dice : [die] });
      return html`<li>${token(player)}${new Markup(used)}<span>${action}</span></li>`;
    });
    const earlier = frames.length - lines.length;
    return [
      ...lines.reverse(),
      ...(earlier > 0 ? [html`<li><small>${counted(earlier, 'earlier move')}</small></li>`] : []),
    ];
  }
}
