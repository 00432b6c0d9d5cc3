// Bundles the page: `npm run build -- WASM SITE DATA`. Every file under SITE/assets has a hash of
// its content in its name, and may be cached for ever. SITE-gzip gets a compressed copy of each
// file but those of DATA, for `duru serve`.
import { build, type BuildOptions } from 'esbuild';
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';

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

/** Bundles one entry point, and returns the result's path within the site. */
async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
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
  const output = Object.entries(metafile.outputs).find(([, file]) => file.entryPoint);
  if (!output) throw new Error(`${entry} gave no output`);
  return relative(site, output[0]);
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

const later = { hawalis: addData('hawalis.book'), kalah: addData('kalah.net') };
const worker = await bundle('src/workers/library.ts');
const script = await bundle(
  'src/main.ts',
  constants({ WASM_URL: addWasm(), WORKER_URL: worker, LATER_DATA: later }),
);
const styles = await bundle('src/styles/main.css');
const page = readFileSync('src/index.html', 'utf8');
write(join(site, 'index.html'), page.replace('{script}', script).replace('{styles}', styles));

const files = [
  'index.html',
  // A browser fetches the home-screen icons itself, when the page is installed.
  ...readdirSync('public').filter((name) => !name.endsWith('.png')),
  ...readdirSync(join(site, 'assets')).map((name) => `assets/${name}`),
];
const version = hash(Buffer.concat(files.map((file) => readFileSync(join(site, file)))));
const offline = await bundle('src/workers/offline.ts', {
  ...constants({ SITE: { version, files } }),
  outdir: site,
  entryNames: '[name]',
});

compress(readdirSync('public'));
const firstLoad = compress([...files, offline]);
console.log(`${site}: the first load is ${Math.round(firstLoad / 1000)} KB compressed`);
if (firstLoad > FIRST_LOAD_LIMIT) throw new Error(`the limit is ${FIRST_LOAD_LIMIT / 1000} KB`);
