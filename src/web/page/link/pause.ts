const LONGEST_PAUSE = 8000;

/** Waits longer after each failure, and not at all once the network is back. */
export const pauseAfter = (failures: number): Promise<void> =>
  new Promise((resolve) => {
    const end = () => {
      removeEventListener('online', end);
      resolve();
    };
    addEventListener('online', end);
    setTimeout(end, Math.min(LONGEST_PAUSE, 400 * 2 ** failures) * (0.75 + Math.random() / 2));
  });
