// A program that speaks the line protocol, as a strategy.
import { InputError } from '../../base/errors.js';
import { printable, quoted } from '../../base/text.js';
import type { Setup } from '../../games/game.js';
import { moveNames } from '../../games/legal-moves.js';
import { StrategyError } from '../../play/fault.js';
import type { Entrant, ProgramSource } from '../../play/matchup.js';
import type { Chooser } from '../../play/strategy.js';
import { starting } from '../../play/watchers.js';
import { fileOf } from '../spec.js';
import { ProgramEnded } from './connection.js';
import { currentTask, processKey } from './programs.js';
import {
  type Declaration,
  END_ANSWER,
  endLine,
  fullChoiceLine,
  type GameEnd,
  helloLine,
  plainChoiceLine,
  readDeclaration,
} from './protocol.js';

function programName({ command, protocol, script }: ProgramSource): string {
  return script?.replace(/\.py$/i, '') ?? `exec${protocol ?? ''}:${command}`;
}

function withLastError(error: StrategyError): string {
  return error instanceof ProgramEnded && error.lastError ? `${error.message} (${error.lastError})` : error.message;
}

/** Asks an entrant's process, which is started if need be and killed if it faults. */
function asker(entrant: Entrant, source: ProgramSource) {
  const key = processKey(entrant);
  return function ask(game: string, line: string, answers: readonly string[]): number {
    const { programs, heartbeat } = currentTask();
    const running = programs.find(key);
    const began = running === undefined ? performance.now() : 0;
    const process = running ?? programs.start(key, source);
    const inherited = running !== undefined && running.game !== game;
    process.game = game;
    try {
      if (running === undefined && source.protocol === 2) {
        process.connection.ask(helloLine(entrant.checking === true), heartbeat);
      }
      const greeted = began && source.protocol === 2 ? performance.now() : 0;
      const answer = process.connection.choose(line, answers, heartbeat);
      // Without a hello, a program's start cannot be told from its first answer.
      if (began) starting.seconds += ((greeted || performance.now()) - began) / 1000;
      return answer;
    } catch (error) {
      programs.kill(key);
      // It may have died of the game before, which is whichever this thread happened to play. A fresh one will tell.
      // Under protocol 2 it has answered that game's end.
      const again = inherited && source.protocol === undefined && error instanceof ProgramEnded && !error.stops;
      if (again) return ask(game, line, answers);
      throw error;
    }
  };
}

/** One seat's player. */
export function programChooser(entrant: Entrant, source: ProgramSource, setup: Setup): Chooser {
  const ask = asker(entrant, source);
  const lineFor = source.protocol === 2 ? fullChoiceLine(entrant, setup) : plainChoiceLine(setup);
  return (turn) => {
    const { matchup, unanswered, limits } = currentTask();
    const id = `${matchup}:${turn.game}`;
    const names = moveNames(turn.scratch());
    let death: string | null = null;
    try {
      return ask(id, lineFor(id, turn, names), names);
    } catch (error) {
      if (error instanceof ProgramEnded) death = withLastError(error);
      // Nobody has seen its standard error.
      throw death !== null && limits.onFault === 'disqualify' ? new StrategyError(death) : error;
    } finally {
      if (unanswered.get(entrant.label) !== null) unanswered.set(entrant.label, death);
    }
  };
}

/** Tells a seat how its game ended, or throws a `StrategyError`. Undefined for an entrant that is not told. */
export function endReporter(entrant: Entrant, setup: Setup): ((end: GameEnd) => void) | undefined {
  const { source } = entrant;
  if (source.kind !== 'program' || source.protocol !== 2) return undefined;
  const ask = asker(entrant, source);
  const lineFor = endLine(entrant, setup);
  return (end) => void ask(end.id, lineFor(end), [END_ANSWER]);
}

function sayHello(key: string, source: ProgramSource): Declaration {
  const { programs, heartbeat, interruptible } = currentTask();
  const { connection } = programs.start(key, source);
  try {
    const declaration = readDeclaration(interruptible(() => connection.ask(helloLine(true), heartbeat)));
    programs.close(key);
    return declaration;
  } catch (error) {
    programs.kill(key);
    if (!(error instanceof StrategyError || error instanceof InputError)) throw error;
    const why = error instanceof InputError ? error.message : `At "hello" it ${printable(withLastError(error))}.`;
    throw new InputError(`Cannot load ${quoted(fileOf(source) ?? programName(source))}. ${why}`);
  }
}

/** A program's name, and under protocol 2 whatever it says of itself. */
export function declarationOf(source: ProgramSource, digest: () => string): Declaration {
  const name = programName(source);
  if (source.protocol !== 2) return { name };
  const { declarations } = currentTask().programs;
  const key = JSON.stringify([source, digest()]);
  const declaration = declarations.get(key) ?? { name, ...sayHello(key, source) };
  declarations.set(key, declaration);
  return declaration;
}
