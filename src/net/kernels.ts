import { wasmModule } from '../base/wasm.js';

/** The functions of kernels.wat, which describes them. */
export interface Kernels {
  gather(out: number, bytes: number, list: number, end: number, floor: number): void;
  gatherRounded(
    out: number,
    bytes: number,
    list: number,
    end: number,
    rounded: number,
    ones: number,
    sum: number,
  ): void;
  scatter(vector: number, bytes: number, list: number, end: number): void;
  rate(chances: number, outputs: number, seats: number, hidden: number, rows: number, bytes: number): void;
  gate(vector: number, gate: number, bytes: number): void;
}

export const KERNELS = new URL('./kernels.wasm', import.meta.url);

// TypeScript declares WebAssembly only beside the browser's types.
declare const WebAssembly: {
  Instance: new (module: object, imports: object) => { exports: unknown };
};

const compiled = new Map<URL, object>();

/** The exports of a module, which a thread compiles once. */
export function instantiate(file: URL, imports: object): unknown {
  const module = compiled.get(file) ?? wasmModule(file);
  compiled.set(file, module);
  return new WebAssembly.Instance(module, imports).exports;
}
