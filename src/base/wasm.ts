import { readFileSync } from 'node:fs';
import { InputError } from './errors.js';

export interface WasmMemory {
  readonly buffer: ArrayBuffer;
}

// TypeScript declares WebAssembly only beside the browser's types.
declare const WebAssembly: {
  Memory: new (limits: { initial: number; maximum: number }) => WasmMemory;
  Module: new (code: Uint8Array) => object;
};

/** Our modules are valid, so one that does not compile has met a machine that lacks what it needs. */
export function wasmModule(file: URL): object {
  const code = readFileSync(file);
  try {
    return new WebAssembly.Module(code);
  } catch {
    throw new InputError(
      'A net needs WebAssembly with SIMD, which this Node does not offer: on x86 that takes a processor with SSE4.1, ' +
        'and Node without --jitless. Strategies without a net still play.',
    );
  }
}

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
