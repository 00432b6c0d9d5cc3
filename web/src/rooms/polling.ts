/** Runs `poll` now, and after each `milliseconds` that the page is in sight; also when it comes back
 * into sight, or on line. Returns a way to have it run at once. */
export function keepPolling(
  milliseconds: number,
  lifetime: AbortSignal,
  poll: () => Promise<void>,
): () => void {
  let timer: number | undefined;
  const run = () => {
    clearTimeout(timer);
    if (lifetime.aborted || document.hidden) return;
    void poll().finally(() => {
      clearTimeout(timer);
      timer = setTimeout(run, milliseconds);
    });
  };
  addEventListener('online', run, { signal: lifetime });
  document.addEventListener('visibilitychange', run, { signal: lifetime });
  run();
  return run;
}
