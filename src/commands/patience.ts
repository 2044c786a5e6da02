/** Discord allows three seconds. The rest is for the way there and back. */
const PATIENCE = 1200;
/** Enough for most answers, and all that one gets whose time seems to be up. */
const LEAST = 200;
/** How fast two clocks can drift apart. */
const DRIFT = 0.001;

/**
 * Tells until when an interaction's answer can be waited for, on the clock of `performance.now()`. The time that it
 * spent unread, behind a busy process or a broken connection, counts. Discord's clock is not ours, so that time is
 * how much later it came than the promptest before it.
 */
export function patience(): (createdAt: number, now?: number) => number {
  let promptest = Number.POSITIVE_INFINITY;
  let last = 0;
  return (createdAt, now = performance.now()) => {
    promptest = Math.min(promptest + (now - last) * DRIFT, now - createdAt);
    last = now;
    return Math.max(now + LEAST, createdAt + promptest + PATIENCE);
  };
}

/** Settles with the work's result, or with null at the deadline. */
export async function inTime<T>(work: Promise<T>, deadline: number): Promise<T | null> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<null>((resolve) => {
    timer = setTimeout(resolve, Math.max(0, deadline - performance.now()), null);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}
