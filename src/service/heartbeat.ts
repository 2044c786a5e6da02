import type { Backend } from '../games/backend.js';
import { isTicking } from '../store/clocks/clock.js';
import { codeOf, messageOf } from './host-error.js';
import type { Log } from './log.js';
import { type Health, isWell } from './monitor.js';
import { repeat } from './repeat.js';

const BEAT_EVERY = 60_000;
/** So that the first beat comes soon after a start or a recovery. */
const LOOK_EVERY = 2000;
const PATIENCE = 10_000;

/** What went wrong, if anything. It never quotes the address, which is a secret. */
async function call(url: string): Promise<string | null> {
  try {
    const { ok, status, body } = await fetch(url, { signal: AbortSignal.timeout(PATIENCE) });
    await body?.cancel();
    return ok ? null : `it answered ${status}`;
  } catch (error) {
    const { cause, name } = error as Error;
    return String(codeOf(cause) ?? (cause ? messageOf(cause) : name));
  }
}

/** Calls an uptime service each minute while Knook is healthy, so that silence means trouble. Returns what stops it. */
export function startHeartbeat(
  url: string,
  { store, wallTime }: Backend,
  health: () => Promise<Health>,
  { logger, report }: Log,
): () => void {
  let beatAt = 0;
  let trouble: string | null = null;
  async function look(): Promise<void> {
    const wall = wallTime();
    if (Math.abs(wall - beatAt) < BEAT_EVERY - LOOK_EVERY / 2) return;
    // A bot's own health says nothing of the workers, and the clock ticks only while one runs.
    if (!isWell(await health()) || !(await isTicking(store, wall))) return;
    beatAt = wall;
    const cause = await call(url);
    if (cause && cause !== trouble) logger.warn({ cause }, 'KNOOK_HEARTBEAT_URL could not be called');
    trouble = cause;
  }
  const stop = repeat(LOOK_EVERY, look, (error) => report(error, 'The heartbeat was skipped'));
  // A slow uptime service must not hold up a stop.
  return () => void stop();
}
