import { availableParallelism } from 'node:os';
import { about, blame, InputError } from '../base/errors.js';
import { chooseName } from '../base/names.js';
import type { Recording } from '../play/batch.js';
import type { MachineOptions, RawOptions } from './options.js';
import { LIMITS } from './plan.js';
import { readCount, readSeconds, readSwitch, readText } from './values.js';

/** Checked `MachineOptions`. */
export interface Machine extends Pick<MachineOptions, 'queue' | 'signal' | 'onProgress' | 'onNotice'> {
  readonly threads: number;
  readonly moveTimeout: number;
  readonly report: boolean;
}

/** Checked `StorageOptions`. */
export interface Storage {
  readonly out: string | undefined;
  readonly force: boolean;
  readonly record: Recording;
}

export function readMachine(options: RawOptions): Machine {
  const { queue, signal, onProgress, onNotice } = options as MachineOptions;
  const cores = availableParallelism();
  return {
    threads: readCount('threads', options.threads ?? cores, 0, Math.max(LIMITS.threads, cores)),
    moveTimeout: readSeconds('moveTimeout', options.moveTimeout ?? 10),
    report: readSwitch('report', options.report ?? true),
    queue,
    signal,
    onProgress,
    onNotice,
  };
}

export function readStorage({ out, force, record }: RawOptions): Storage {
  if (record !== undefined && out === undefined)
    blame('record', new InputError('record needs out, a folder to write to.'));
  return {
    out: out === undefined ? undefined : readText('out', out),
    force: readSwitch('force', force),
    record:
      record === undefined
        ? 'none'
        : about('record', () => chooseName('value for --record:', record, ['games', 'moves'])),
  };
}
