// Set by tools/build.ts. The addresses are relative to the page.
declare const WASM_URL: string;
declare const WORKER_URL: string;
/** By game, what its full strength needs beyond the first load. */
declare const LATER_DATA: Partial<Record<string, { url: string; integrity: string }>>;
