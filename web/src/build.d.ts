// Set by tools/build.ts. The addresses are relative to the page.
declare const WASM_URL: string;
declare const WORKER_URL: string;
/** The nets and books that the first load leaves out, by their names in data/. */
declare const LATER_DATA: Partial<Record<string, { url: string; integrity: string }>>;
