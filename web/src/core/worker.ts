import { type Argument, READ_MEMORY, type Refusal, type Request } from './wasm';

/** A call that the library refused. Its message is the library's own, in English. */
export class LibraryError extends Error {
  readonly subject: string;

  constructor({ error, subject }: Refusal) {
    super(error);
    this.subject = subject;
  }
}

let compiled: Promise<WebAssembly.Module> | undefined;

/** Not compileStreaming, which needs a MIME type that some static hosts do not send. */
async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(WASM_URL);
  if (!response.ok) throw new Error(`${WASM_URL}: HTTP ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** An instance of the library in a worker of its own. Calls are answered in the order made. */
export class LibraryWorker {
  /** Counts the traps. After each the library begins afresh, without what it was given. */
  restarts = 0;
  private readonly waiting: ((answer: object) => void)[] = [];
  private failure: Refusal | undefined;
  private readonly worker = this.start();

  async call<Answer>(name: string, ...args: Argument[]): Promise<Answer> {
    const worker = await this.worker;
    const answer =
      this.failure ??
      (await new Promise<object>((resolve) => {
        this.waiting.push(resolve);
        worker?.postMessage({ name, args } satisfies Request);
      }));
    if (!('error' in answer)) return answer as Answer;
    const error = new LibraryError(answer as Refusal);
    if (error.subject === 'library') this.restarts++;
    throw error;
  }

  read(address: number, size: number): Promise<Uint8Array> {
    return this.call(READ_MEMORY, address, size);
  }

  /** Frees its memory, even in the middle of a call. That call and all later ones are refused. */
  end(): void {
    this.fail('the worker has been ended');
    void this.worker.then((worker) => worker?.terminate());
  }

  private async start(): Promise<Worker | undefined> {
    try {
      const worker = new Worker(WORKER_URL);
      worker.onmessage = ({ data }: MessageEvent<object>) => this.waiting.shift()?.(data);
      worker.onerror = () => this.fail(`${WORKER_URL} could not be started`);
      worker.postMessage(await (compiled ??= compile()));
      return worker;
    } catch (error) {
      this.fail(String(error));
      return undefined;
    }
  }

  private fail(error: string): void {
    this.failure = { error, subject: 'library' };
    for (const resolve of this.waiting.splice(0)) resolve(this.failure);
  }
}
