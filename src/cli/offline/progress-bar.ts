const WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';

/** Drawn on standard error, and only at a terminal. */
export function showProgress(label: string, done: number, total: number): void {
  if (!process.stderr.isTTY) return;
  const filled = Math.floor((WIDTH * done) / Math.max(1, total));
  const line = `${label} ${'█'.repeat(filled)}${'░'.repeat(WIDTH - filled)} ${done}/${total}`;
  // A line that wrapped could not be drawn over.
  process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
}

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
}
