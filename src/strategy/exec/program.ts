import type { Setup } from '../../games/game.js';
import { moveNames, positionAfter } from '../../games/legal-moves.js';
import { createBoard } from '../../games/registry.js';
import type { Entrant, Source } from '../../play/matchup.js';
import type { Chooser, Strategy } from '../../play/strategy.js';
import { createChildList, dismissChildren, endChildren } from './children.js';
import { Conversation } from './conversation.js';

type ProgramSource = Extract<Source, { kind: 'program' }>;

const PROTOCOL = 1;
const json = JSON.stringify;

let children: Int32Array | undefined;
const conversations = new Map<string, Conversation>();
let matchup = 0;

/** Has this thread list its programs where the main thread can end them. */
export function shareChildList(list: Int32Array): void {
  children = list;
}

/** Says which matchup this thread is playing, which is part of a game's `id`. */
export function announceMatchup(number: number): void {
  matchup = number;
}

const endAtExit = (): void => children && endChildren(children);

/** Ends the programs of the calling thread, which shares its list with no other. */
export async function endPrograms(seconds: number): Promise<void> {
  const list = children;
  const open = [...conversations.values()];
  conversations.clear();
  children = undefined;
  process.off('exit', endAtExit);
  if (list !== undefined) await dismissChildren(list, seconds);
  await Promise.all(open.map((conversation) => conversation.close()));
}

function ownChildList(): Int32Array {
  process.on('exit', endAtExit);
  return createChildList();
}

function conversationWith(key: string, command: string, folder: string): Conversation {
  children ??= ownChildList();
  const conversation = conversations.get(key) ?? new Conversation(command, folder, children);
  conversations.set(key, conversation);
  return conversation;
}

/** One seat's player. Each entrant has a process of its own on each thread, which starts at its first choice. */
export function programChooser({ label }: Pick<Entrant, 'label'>, source: ProgramSource, setup: Setup): Chooser {
  const { command, folder } = source;
  const { game, players, rules } = setup;
  const key = json([label, folder, command]);
  const scratch = createBoard(setup);
  const opening = json({ protocol: PROTOCOL, game, players, rules }).slice(0, -1);
  // The line is pieced together, since an object with ever new keys costs more than a quick program's answer.
  return (turn) => {
    const board = turn.scratch();
    const id = `${matchup}:${turn.game}`;
    const names = moveNames(board);
    const moves = names.map((name, move) => `${json(name)}:${json(positionAfter(board, move, scratch))}`);
    const line =
      `${opening},"id":"${id}","player":${turn.player},"position":${json(turn.position())},` +
      `"dice":[${turn.dice()}],"moves":{${moves}},"random":${turn.random(2 ** 31) / 2 ** 31}}\n`;
    return conversationWith(key, command, folder).ask(id, line, names);
  };
}

/** A program that speaks the line protocol, as a strategy. */
export function programStrategy(command: string, folder: string): Strategy {
  const name = `exec:${command}`;
  return { name, create: (setup) => programChooser({ label: name }, { kind: 'program', command, folder }, setup) };
}
