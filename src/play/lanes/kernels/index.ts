// AssemblyScript, which scripts/build.mjs compiles to dist/play/lanes/kernels.wasm. ../kernels.ts is its only caller.
export { playAndarraya, setAndarrayaRules } from './andarraya/play';
export { setTable } from './games';
export { setLudoRules } from './ludo/board';
export { playLudo } from './ludo/play';
export { setPlayer } from './strategies';
export { setKey } from './streams';

/** Where the caller may put its rows. */
export function freeMemory(): usize {
  return __heap_base;
}
