import { setTimeout as sleep } from 'node:timers/promises';

/** Does the work now, and again after each pause. Returns what stops it, which waits for work under way. */
export function repeat(
  pause: number,
  work: () => Promise<unknown>,
  failed: (error: unknown) => void,
): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  async function loop(): Promise<void> {
    while (!signal.aborted) {
      await work().catch(failed);
      await sleep(pause, null, { signal, ref: false }).catch(() => {});
    }
  }
  const ended = loop();
  return () => {
    stopping.abort();
    return ended;
  };
}
