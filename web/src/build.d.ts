// Set by tools/build.ts. The addresses are relative to the page.
declare const WASM_URL: string;
declare const WORKER_URL: string;
declare const BOOK: { url: string; integrity: string } | null;
