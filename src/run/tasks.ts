// The work that a thread can be given. Failures come back as data, which survives the trip between threads.
import { InputError } from '../base/errors.js';
import { type Batch, type BatchResult, playBatch } from '../play/batch.js';
import { playGame } from '../play/game-loop.js';
import type { Match } from '../play/match.js';
import { Beat } from '../play/pulse.js';
import { playRollouts, type Rollouts } from '../play/rollouts.js';
import type { Strategy } from '../play/strategy.js';
import { Table } from '../play/table.js';
import { type Hang, type Transcript, transcribe } from '../play/transcript.js';
import { type Admission, type Application, admit } from '../strategy/entrant.js';
import { createChooser, loadStrategy, withoutExit } from '../strategy/load.js';
import { announceMatchup } from '../strategy/program.js';

export interface Inputs {
  admit: Application;
  batch: Batch;
  game: { match: Match; number: number; hang?: Hang };
  rollouts: Rollouts;
}

export interface Outputs {
  admit: Admission;
  batch: BatchResult;
  game: Transcript;
  rollouts: Int8Array;
}

export type Kind = keyof Inputs;

export interface Task<K extends Kind = Kind> {
  readonly kind: K;
  readonly input: Inputs[K];
  readonly pulse: Int32Array;
}

export type Answer<K extends Kind> = { readonly output: Outputs[K] } | { readonly refusal: string };

/** Runs the synchronous part of a task, in which strategies play. */
export type Shield = <Value>(play: () => Value) => Value;

let latest: { id: string; table: Table } | undefined;

/** Batches of one matchup come in a row, so its table is kept until another is asked for. */
async function tableFor(match: Match, pulse: Int32Array): Promise<Table> {
  const id = JSON.stringify(match);
  let table = latest?.id === id ? latest.table : undefined;
  if (
    table === undefined ||
    match.entrants.some(
      ({ source }, index) => source.kind === 'object' && source !== table?.match.entrants[index].source,
    )
  ) {
    const loading = (entrant: number): void => {
      pulse[Beat.Loading] = match.entrants[entrant].source.kind === 'built-in' ? 0 : 1 + entrant;
    };
    const strategies: Strategy[] = [];
    for (const [index, entrant] of match.entrants.entries()) {
      loading(index);
      strategies.push(await loadStrategy(entrant));
    }
    const create = (entrant: number) => {
      loading(entrant);
      return createChooser(strategies[entrant], match.entrants[entrant], match.setup);
    };
    table = new Table(match, create, playGame);
    latest = { id, table };
    pulse[Beat.Loading] = 0;
  }
  return table;
}

async function atTable<Value>(
  match: Match,
  pulse: Int32Array,
  shield: Shield,
  play: (table: Table) => Value,
): Promise<Value> {
  const table = await tableFor(match, pulse);
  table.pulse = pulse;
  announceMatchup(match.number);
  return withoutExit(() => shield(() => play(table)));
}

const WORK: { [K in Kind]: (input: Inputs[K], pulse: Int32Array, shield: Shield) => Promise<Outputs[K]> } = {
  admit: (application, pulse) => {
    pulse[Beat.Loading] = 1;
    return admit(application);
  },
  batch: (batch, pulse, shield) => atTable(batch.match, pulse, shield, (table) => playBatch(table, batch)),
  game: ({ match, number, hang }, pulse, shield) =>
    atTable(match, pulse, shield, (table) => transcribe(table, number, hang)),
  rollouts: async (rollouts) => playRollouts(rollouts),
};

export async function perform<K extends Kind>(task: Task<K>, shield: Shield = (play) => play()): Promise<Answer<K>> {
  try {
    return { output: await WORK[task.kind](task.input, task.pulse, shield) };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  } finally {
    task.pulse[Beat.Loading] = task.pulse[Beat.Guarded] = 0;
  }
}
