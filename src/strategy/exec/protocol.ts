// The lines that a program reads. docs/programs.md describes them.
import { InputError } from '../../base/errors.js';
import { checkKeys } from '../../base/names.js';
import { quoted } from '../../base/text.js';
import type { Board, Moves, Setup } from '../../games/game.js';
import { positionAfter } from '../../games/legal-moves.js';
import { createBoard } from '../../games/registry.js';
import { routesOf } from '../../play/flight/observation.js';
import type { Entrant } from '../../play/matchup.js';
import type { Strategy, Turn } from '../../play/strategy.js';

const json = JSON.stringify;

/** What a program says of itself in answer to `hello`. */
export type Declaration = Partial<Pick<Strategy, 'name' | 'games' | 'params'>> & {
  /** The parameter that turns its learning on. */
  readonly learning?: string;
};

/** The line for a choice between moves with these names, in the game `id`. */
export type ChoiceLine = (id: string, turn: Turn, names: readonly string[]) => string;

export const END_ANSWER = 'ok';

const draw = (turn: Turn): number => turn.random(2 ** 31) / 2 ** 31;

/** The fields that stay the same through a matchup, without the closing brace. */
function opening(type: string, { params, checking }: Entrant, { game, players, rules }: Setup): string {
  return json({ protocol: 2, type, check: checking === true, params, game, players, rules }).slice(0, -1);
}

// Lines are pieced together, since an object with ever new keys costs more than a quick program's answer.
function choiceLine(start: string, setup: Setup, describe: (turn: Turn, move: number, after: string) => string) {
  const scratch = createBoard(setup);
  return (id: string, turn: Turn, names: readonly string[], more = ''): string => {
    const board = turn.scratch();
    const moves = names.map(
      (name, move) => `${json(name)}:${describe(turn, move, positionAfter(board, move, scratch))}`,
    );
    return (
      `${start},"id":"${id}","player":${turn.player},"position":${json(turn.position())},` +
      `"dice":[${turn.dice()}],${more}"moves":{${moves}},"random":${draw(turn)}}\n`
    );
  };
}

/** Protocol 1, whose lines never change. */
export function plainChoiceLine(setup: Setup): ChoiceLine {
  const { game, players, rules } = setup;
  return choiceLine(json({ protocol: 1, game, players, rules }).slice(0, -1), setup, (_, __, after) => json(after));
}

function factsOf(turn: Turn, move: number, after: string): string {
  const [from, to] = [turn.from(move), turn.to(move)];
  return json({
    die: turn.die(move),
    from,
    to,
    captures: turn.captures(move),
    victim: turn.victim(move),
    pieces_from: turn.pieces(turn.player, from),
    pieces_to: turn.pieces(turn.player, to),
    risk_from: turn.risk(turn.player, from),
    risk_to: turn.risk(turn.player, to),
    square_from: turn.square(from),
    square_to: turn.square(to),
    after,
  });
}

function stepsHeld(turn: Moves, seat: number, route: readonly number[]): number[] {
  const steps: number[] = [];
  for (const step of route) for (let left = turn.pieces(seat, step); left > 0; left--) steps.push(step);
  return steps;
}

/** Where every seat's pieces are, as fields of a line. */
function standingOf(turn: Moves, routes: readonly number[][]): string {
  const pieces = routes.map((route, seat) => stepsHeld(turn, seat, route));
  return `"pieces":${json(pieces)},"progress":[${routes.map((_, seat) => turn.progress(seat))}],`;
}

/** Protocol 2, which adds what `turn` tells a file. */
export function fullChoiceLine(entrant: Entrant, setup: Setup): ChoiceLine {
  const line = choiceLine(opening('choice', entrant, setup), setup, factsOf);
  const routes = routesOf(setup);
  return (id, turn, names) => line(id, turn, names, standingOf(turn, routes));
}

/** How a game came out, for one seat. */
export interface GameEnd {
  readonly id: string;
  readonly player: number;
  readonly board: Board;
  /** The seat that won, or -1. */
  readonly winner: number;
  /** The seat's place, where the game was played on. */
  readonly place?: number | null;
  readonly ending: string;
}

export function endLine(entrant: Entrant, setup: Setup): (end: GameEnd) => string {
  const start = opening('end', entrant, setup);
  const routes = routesOf(setup);
  return ({ id, player, board, winner, place, ending }) => {
    const result = {
      id,
      player,
      won: winner === player,
      winner: winner < 0 ? null : winner,
      place,
      ending,
      position: board.position(),
    };
    return `${start},${standingOf(board, routes)}${json(result).slice(1)}\n`;
  };
}

export function helloLine(checking: boolean): string {
  return `${json({ protocol: 2, type: 'hello', check: checking })}\n`;
}

const isObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Checks its keys only; the values are checked as those of any strategy are. */
export function readDeclaration(answer: string): Declaration {
  let value: unknown;
  try {
    value = JSON.parse(answer);
  } catch {
    // Refused below, with the line.
  }
  if (!isObject(value) || ('params' in value && !isObject(value.params))) {
    throw new InputError(`It answered "hello" with ${quoted(answer)}, not with JSON such as {"params": {"fear": 1}}.`);
  }
  const declaration = checkKeys(value, ['name', 'games', 'params', 'learning']) as Declaration;
  const { learning, params = {} } = declaration;
  if (learning === undefined || Object.hasOwn(params, learning)) return declaration;
  throw new InputError(`Its "learning" must name one of its params, not ${quoted(learning)}.`);
}
