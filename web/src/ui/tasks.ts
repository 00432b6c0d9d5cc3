import { attempt } from './notices';

/** Runs one task at a time: starting another, or the end of `lifetime`, aborts the one before. */
export class Tasks {
  private current = new AbortController();

  constructor(private readonly lifetime: AbortSignal) {
    lifetime.addEventListener('abort', () => this.cancel());
  }

  run(task: (signal: AbortSignal) => Promise<void>): void {
    this.cancel();
    if (this.lifetime.aborted) return;
    this.current = new AbortController();
    attempt(task(this.current.signal));
  }

  cancel(): void {
    this.current.abort();
  }
}

/** Awaits `promise`, but throws if `signal` was aborted meanwhile: nothing stale is acted on. */
export async function unlessAborted<T>(signal: AbortSignal, promise: Promise<T>): Promise<T> {
  const value = await promise;
  signal.throwIfAborted();
  return value;
}

/** Resolves after the time, or as soon as `signal` is aborted. */
export function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  if (milliseconds <= 0 || signal.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    const done = () => {
      clearTimeout(timer);
      signal.removeEventListener('abort', done);
      resolve();
    };
    const timer = setTimeout(done, milliseconds);
    signal.addEventListener('abort', done);
  });
}
