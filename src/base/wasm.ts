import { InputError } from './errors.js';

export interface WasmMemory {
  readonly buffer: ArrayBuffer;
}

// TypeScript declares WebAssembly only beside the browser's types.
declare const WebAssembly: { Memory: new (limits: { initial: number; maximum: number }) => WasmMemory };

/** A memory that cannot grow. Node reserves 10 GB of addresses around each, however small, unless told not to. */
export function wasmMemory(bytes: number): WasmMemory {
  const pages = Math.ceil(bytes / 65536);
  try {
    return new WebAssembly.Memory({ initial: pages, maximum: pages });
  } catch {
    throw new InputError(
      'Node could not reserve the 10 GB of addresses that it wants for WebAssembly, as happens under `ulimit -v`. ' +
        'Set NODE_OPTIONS=--disable-wasm-trap-handler, with which it reserves only what it uses, or lift the limit.',
    );
  }
}
