// The work that a thread can be given. Failures come back as data, which survives the trip between threads.
import { InputError } from '../base/errors.js';
import { type Batch, type BatchResult, playBatch } from '../play/batch.js';
import type { Match } from '../play/match.js';
import { Beat } from '../play/pulse.js';
import { playRollouts, type Rollouts } from '../play/rollouts.js';
import { type Hang, type Transcript, transcribe } from '../play/transcript.js';
import { type Admission, type Application, admit } from '../strategy/entrant.js';
import { withoutExit } from '../strategy/exit.js';
import { tableFor } from './tables.js';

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

const WORK: { [K in Kind]: (input: Inputs[K], pulse: Int32Array, shield: Shield) => Promise<Outputs[K]> } = {
  admit(application, pulse) {
    pulse[Beat.Loading] = 1;
    return admit(application);
  },
  async batch(batch, pulse, shield) {
    const table = await tableFor(batch.match, pulse);
    return withoutExit(() => shield(() => playBatch(table, batch)));
  },
  async game({ match, number, hang }, pulse, shield) {
    const table = await tableFor(match, pulse);
    return withoutExit(() => shield(() => transcribe(table, number, hang)));
  },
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
