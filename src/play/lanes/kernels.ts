// The WebAssembly built from kernels/, and the layout of what goes in and out of it.
import { InputError } from '../../base/errors.js';
import { wasmMemory, wasmModule } from '../../base/wasm.js';

/** The built-ins that have a twin in the kernels, in the order of `Strategy` there. */
export const TWINS = ['random', 'greedy-capture', 'safe-stack', 'weighted'];

/** The parameters of `weighted`, in the order that `setPlayer` takes them. */
export const WEIGHTS = 'capture victim enter escape danger stack unstack safe lane home progress'.split(' ');

/** The words of a game's row, as `Row` and `Count` in kernels/games.ts. */
export const enum Field {
  Next,
  DealLow,
  DealHigh,
  First,
  Doubtful,
  Winner,
  Ending,
  Casts,
  Turns,
  Captures,
  LostCasts,
  ChoiceCasts,
  Choices,
  Options,
  Length,
}

/** The games that the memory holds at once. Each of up to 24 seatings then keeps the lanes full for a long while. */
export const MOST_ROWS = 24_576;

const STATE_BYTES = 65_536;

interface Exports {
  freeMemory(): number;
  setKey(...words: number[]): void;
  setTable(players: number, maxCasts: number): void;
  setPlayer(seat: number, twin: number, ...weights: number[]): void;
  setLudoRules(...rules: number[]): void;
  setAndarrayaRules(...rules: number[]): void;
  playLudo(firstRow: number): void;
  playAndarraya(firstRow: number): void;
}

export interface Kernels extends Exports {
  readonly rows: Int32Array;
}

// TypeScript declares WebAssembly only beside the browser's types.
declare const WebAssembly: {
  Instance: new (module: object, imports: object) => { exports: Exports };
};

function load(): Kernels | null {
  try {
    const module = wasmModule(new URL('./kernels.wasm', import.meta.url));
    const memory = wasmMemory(STATE_BYTES + 4 * Field.Length * MOST_ROWS);
    const { exports } = new WebAssembly.Instance(module, { env: { memory } });
    return { ...exports, rows: new Int32Array(memory.buffer, exports.freeMemory(), Field.Length * MOST_ROWS) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return null;
  }
}

let loaded: Kernels | null | undefined;

/** This thread's kernels, or null on a machine without WebAssembly, its SIMD or the addresses for its memory. */
export function kernels(): Kernels | null {
  if (loaded === undefined) loaded = load();
  return loaded;
}
