// Bundles the page: `npm run build -- WASM SITE DATA`. Every file under SITE/assets has a hash of
// its content in its name, and may be cached for ever. SITE-gzip gets a compressed copy of each
// file but those of DATA, for `duru serve`.
import { build, type BuildOptions } from 'esbuild';
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { writeFacts } from './facts';

const FIRST_LOAD_LIMIT = 300_000;

const [wasmFile, site, data] = process.argv.slice(2) as [string, string, string];
const compressedSite = `${site}-gzip`;

function hash(content: Buffer): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 12);
}

function write(path: string, content: Buffer | string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** Paths within the site. `imports` are loaded with `path`, and `later` only when they are needed. */
interface Bundle {
  path: string;
  imports: string[];
  later: string[];
}

async function bundle(entry: string, options: BuildOptions = {}): Promise<Bundle> {
  const { metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    charset: 'utf8',
    target: ['es2022', 'chrome111', 'firefox121', 'safari16.4'],
    outdir: join(site, 'assets'),
    entryNames: '[name]-[hash]',
    loader: { '.svg': 'file' },
    logLevel: 'warning',
    ...options,
    metafile: true,
  });
  const outputs = Object.entries(metafile.outputs).filter(([path]) => !path.endsWith('.svg'));
  const output = outputs.find(([, { entryPoint }]) => entryPoint === entry);
  if (!output) throw new Error(`${entry} gave no output`);
  const first = new Set([output[0]]);
  for (const path of first) {
    for (const needed of metafile.outputs[path]?.imports ?? [])
      if (needed.kind === 'import-statement') first.add(needed.path);
  }
  const later = outputs.flatMap(([path]) => (first.has(path) ? [] : relative(site, path)));
  const [path = '', ...imports] = [...first].map((file) => relative(site, file));
  return { path, imports, later };
}

function constants(values: Record<string, unknown>): BuildOptions {
  const define = Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)]);
  return { define: Object.fromEntries(define) as Record<string, string> };
}

function addWasm(): string {
  const content = readFileSync(wasmFile);
  const path = `assets/duru-${hash(content)}.wasm`;
  write(join(site, path), content);
  return path;
}

/** A file of data keeps its name, under which `duru serve` offers the library's own copy. */
function addData(name: string): { url: string; integrity: string } {
  const content = readFileSync(join(data, name));
  write(join(site, name), content);
  const integrity = `sha256-${createHash('sha256').update(content).digest('base64')}`;
  return { url: `${name}?${hash(content)}`, integrity };
}

function compress(files: string[]): number {
  let total = 0;
  for (const file of files) {
    const compressed = gzipSync(readFileSync(join(site, file)), { level: 9 });
    write(join(compressedSite, file), compressed);
    total += compressed.length;
  }
  return total;
}

for (const folder of [site, compressedSite]) rmSync(folder, { recursive: true, force: true });
cpSync('public', site, { recursive: true });
writeFacts(wasmFile, 'src/core/facts.ts');

const nets = readdirSync(data).filter((name) => name.endsWith('.net'));
const laterData = Object.fromEntries(
  [...nets, 'hawalis.book'].map((name) => [name, addData(name)]),
);
const worker = await bundle('src/workers/library.ts');
const script = await bundle('src/main.ts', {
  ...constants({ WASM_URL: addWasm(), WORKER_URL: worker.path, LATER_DATA: laterData }),
  format: 'esm',
  splitting: true,
});
const styles = await bundle('src/styles/main.css');
const preloads = script.imports.map((path) => `<link rel="modulepreload" href="${path}" />`);
const page = readFileSync('src/index.html', 'utf8')
  .replace('{script}', script.path)
  .replace('{preloads}', preloads.join(''))
  .replace('{styles}', styles.path);
write(join(site, 'index.html'), page);

const files = [
  'index.html',
  // A browser fetches the home-screen icons itself, when the page is installed.
  ...readdirSync('public').filter((name) => !name.endsWith('.png')),
  ...readdirSync(join(site, 'assets')).map((name) => `assets/${name}`),
];
const version = hash(Buffer.concat(files.map((file) => readFileSync(join(site, file)))));
const first = files.filter((file) => !script.later.includes(file));
// The levels play with the nets, so those are kept for every game, played yet or not.
const rest = [...script.later, ...nets.map((name) => laterData[name]?.url)];
const offline = await bundle('src/workers/offline.ts', {
  ...constants({ SITE: { version, first, rest } }),
  outdir: site,
  entryNames: '[name]',
});

compress([...readdirSync('public'), ...script.later]);
const firstLoad = compress([...first, offline.path]);
console.log(`${site}: the first load is ${Math.round(firstLoad / 1000)} KB compressed`);
if (firstLoad > FIRST_LOAD_LIMIT) throw new Error(`the limit is ${FIRST_LOAD_LIMIT / 1000} KB`);
