// The calling convention of src/wasm: a function takes numbers, text and bytes, and answers in JSON.

/** Text is passed as a pointer, null as NULL, and bytes as a pointer and a size. */
export type Argument = number | string | Uint8Array | null;

export interface Request {
  name: string;
  args: Argument[];
}

/** Why the library refused a call. `subject` says which part of the input was at fault. */
export interface Refusal {
  error: string;
  subject: string;
}

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  allocate(size: number): number;
  release(pointer: number): void;
}

/** The one call that is not the library's: its arguments are an address and a size. */
export const READ_MEMORY = 'read memory';

const WASI_NOT_SUPPORTED = 52;

export class Library {
  private readonly exports: Exports & Record<string, unknown>;

  constructor(module: WebAssembly.Module) {
    const instance = new WebAssembly.Instance(module, {
      wasi_snapshot_preview1: this.wasi(module),
    });
    this.exports = instance.exports as unknown as Library['exports'];
    this.exports._initialize();
  }

  call({ name, args }: Request): unknown {
    if (name === READ_MEMORY) return this.read(...(args as [number, number]));
    const borrowed: number[] = [];
    const lend = (bytes: Uint8Array) => {
      const pointer = this.copyIn(bytes);
      borrowed.push(pointer);
      return pointer;
    };
    try {
      const values = args.flatMap((argument) => {
        if (typeof argument === 'string') return lend(encodeText(argument));
        return argument instanceof Uint8Array ? [lend(argument), argument.length] : (argument ?? 0);
      });
      const answer = (this.exports[name] as (...values: number[]) => number)(...values) >>> 0;
      if (!answer) throw new Error('out of memory');
      borrowed.push(answer);
      return JSON.parse(this.readText(answer));
    } finally {
      for (const pointer of borrowed) this.exports.release(pointer);
    }
  }

  /** The library needs only a clock. libc links a few more calls, which are never made. */
  private wasi(module: WebAssembly.Module): WebAssembly.ModuleImports {
    const calls: WebAssembly.ModuleImports = {};
    for (const { name } of WebAssembly.Module.imports(module)) {
      calls[name] = () => WASI_NOT_SUPPORTED;
    }
    calls.clock_time_get = (_clock: number, _precision: bigint, result: number) => {
      const nanoseconds = BigInt(Math.round(performance.now() * 1e6));
      new DataView(this.exports.memory.buffer).setBigUint64(result >>> 0, nanoseconds, true);
      return 0;
    };
    return calls;
  }

  private copyIn(bytes: Uint8Array): number {
    const pointer = this.exports.allocate(bytes.length + 1) >>> 0;
    if (!pointer) throw new Error('out of memory');
    new Uint8Array(this.exports.memory.buffer).set(bytes, pointer);
    return pointer;
  }

  private read(address: number, size: number): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer, address, size).slice();
  }

  private readText(pointer: number): string {
    const bytes = new Uint8Array(this.exports.memory.buffer, pointer);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }
}

/** A NUL inside the text would silently cut it short, so it becomes something the library refuses. */
function encodeText(text: string): Uint8Array {
  return new TextEncoder().encode(`${text.replaceAll('\0', '\uFFFD')}\0`);
}
