import { wasmMemory, wasmModule } from '../base/wasm.js';

/** The functions of kernels.wat, which describes them. */
export interface Kernels {
  gather(out: number, bytes: number, list: number, end: number, floor: number): void;
  scatter(vector: number, bytes: number, list: number, end: number): void;
  dot(a: number, b: number, bytes: number): number;
  gate(vector: number, gate: number, bytes: number): void;
}

// TypeScript declares WebAssembly only beside the browser's types.
declare const WebAssembly: {
  Instance: new (module: object, imports: object) => { exports: Kernels };
};

let compiled: object | undefined;

/** The kernels with a memory of their own. */
export function loadKernels(bytes: number): { kernels: Kernels; buffer: ArrayBuffer } {
  compiled ??= wasmModule(new URL('./kernels.wasm', import.meta.url));
  const memory = wasmMemory(bytes);
  return { kernels: new WebAssembly.Instance(compiled, { net: { memory } }).exports, buffer: memory.buffer };
}
