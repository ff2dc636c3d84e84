/** The WebAssembly module that `tools/solve/buildKernel.mjs` compiles from `kernel/`. */
export declare const BINARY: Uint8Array;
