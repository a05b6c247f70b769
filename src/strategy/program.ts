import { Worker } from 'node:worker_threads';
import { listed, quoted } from '../base/text.js';
import { successors } from '../games/legal-moves.js';
import { createBoard } from '../games/registry.js';
import { Misconduct } from '../play/fault.js';
import type { Strategy } from '../play/strategy.js';
import type { BridgeData } from './bridge.js';
import { createChildList, dismissChildren, endChildren } from './children.js';
import { Mailbox, Reply } from './mailbox.js';

const PROTOCOL = 1;

let children: Int32Array | undefined;
const bridges = new Map<string, { thread: Worker; mailbox: Mailbox }>();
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
  const threads = [...bridges.values()].map(({ thread }) => thread);
  bridges.clear();
  children = undefined;
  process.off('exit', endAtExit);
  if (list !== undefined) await dismissChildren(list, seconds);
  await Promise.all(threads.map((thread) => thread.terminate()));
}

function ownChildList(): Int32Array {
  process.on('exit', endAtExit);
  return createChildList();
}

function bridgeTo(command: string, folder: string): { thread: Worker; mailbox: Mailbox } {
  const id = `${folder}\0${command}`;
  let bridge = bridges.get(id);
  if (bridge === undefined) {
    children ??= ownChildList();
    const mailbox = new Mailbox();
    const workerData: BridgeData = { command, folder, memory: mailbox.memory, children };
    bridge = { thread: new Worker(new URL('./bridge.js', import.meta.url), { workerData, execArgv: [] }), mailbox };
    bridge.thread.unref();
    bridges.set(id, bridge);
  }
  return bridge;
}

/** A program that speaks the line protocol, as a strategy. It starts at its first choice, once a thread. */
export function programStrategy(command: string, folder: string): Strategy {
  return {
    name: `exec:${command}`,
    create({ game, players, rules }) {
      const scratch = createBoard({ game, players, rules });
      const opening = JSON.stringify({ protocol: PROTOCOL, game, players, rules }).slice(0, -1);
      return (turn) => {
        const { thread, mailbox } = bridgeTo(command, folder);
        const moves = successors(turn.scratch(), scratch);
        const question = {
          id: `${matchup}:${turn.game}`,
          player: turn.player,
          position: turn.position(),
          dice: turn.dice(),
          moves,
          random: turn.random(2 ** 31) / 2 ** 31,
        };
        thread.postMessage(`${opening},${JSON.stringify(question).slice(1)}\n`);
        const { reply, text } = mailbox.wait();
        const names = Object.keys(moves);
        const move = reply === Reply.Answer ? names.indexOf(text) : -1;
        if (move >= 0) return move;
        thread.postMessage(null);
        const cause = reply === Reply.Answer ? `answered ${quoted(text)}, not ${listed(names)}` : text;
        throw new Misconduct(cause, reply === Reply.Unruly);
      };
    },
  };
}
