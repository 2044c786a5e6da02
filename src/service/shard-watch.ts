import type { Backend } from '../games/backend.js';
import { GRACE } from '../store/clocks/clock.js';
import { missingShards } from '../store/processes/shards.js';
import type { Log } from './log.js';

const CHECK_EVERY = 3000;
const REPEAT_EVERY = 5 * 60_000;

/** Tells the host when a shard is not running, as every clock then stands still. */
export class ShardWatch {
  private readonly startedAt: number;
  private readonly timer = setInterval(() => this.missing(), CHECK_EVERY).unref();
  private told = { shards: '', at: 0 };

  constructor(
    private readonly backend: Backend,
    private readonly log: Log,
  ) {
    this.startedAt = backend.wallTime();
  }

  /** Looks, and logs what has changed. With Redis away nothing is known, and that is reported elsewhere. */
  async missing(): Promise<number[]> {
    const wall = this.backend.wallTime();
    const found = await missingShards(this.backend.store, wall).catch(() => undefined);
    if (found === undefined) return [];
    // A worker may well start before the first bot.
    const shards = found ?? (wall - this.startedAt > GRACE ? [0] : []);
    this.tell(shards, wall);
    return shards;
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private tell(shards: number[], wall: number): void {
    const { logger } = this.log;
    const isNews = shards.join() !== this.told.shards;
    if (!isNews && (shards.length === 0 || wall - this.told.at < REPEAT_EVERY)) return;
    this.told = { shards: shards.join(), at: wall };
    if (shards.length === 0) logger.info('Every shard is running');
    else
      logger.warn(
        { missingShards: shards },
        "A shard is missing, so its servers are not heard and every clock stands still. Start `knook bot` for it, or if it runs, set its machine's time",
      );
  }
}
