import { COLORS, type Color } from '../../engine/vocabulary.js';
import type { Game } from '../../store/records.js';
import type { Pool } from '../../store/seeks/pool-schema.js';
import type { Backend } from '../backend.js';
import { type Change, setDue, setDueNow } from '../change.js';
import { isLiveClock } from '../clocks/clocks.js';
import { DAY, MINUTE } from '../time.js';

// What games and people do to a server's seeks, in their own writes. The pairing is in `club/seeks`.

/** A seek ends after this long with no game. */
export const SEEK_LIFE = 30 * DAY;
/** One for a live game is for that alone, while its owner is sure to be there. */
export const LIVE_SEEK_LIFE = 10 * MINUTE;

const blankPool = (): Pool => ({ seeks: [], edition: 0 });

export const poolOf = async ({ store }: Backend, guildId: string): Promise<Pool> =>
  (await store.getIfSound('pool', guildId)) ?? blankPool();

export const poolIn = ({ tx }: Change, guildId: string): Promise<Pool> =>
  tx.getOr('pool', guildId, blankPool());

export function dropPool(current: Change, guildId: string): void {
  current.tx.remove('pool', guildId);
  setDue(current, 'pool', guildId, null);
}

/** Writes a pool, and has it looked through for pairs. */
export function stirPool(current: Change, guildId: string, pool: Pool): void {
  pool.edition++;
  current.tx.put('pool', guildId, pool);
  setDueNow(current, 'pool', guildId);
}

/** Like `stirPool` after an edit, but it leaves alone a server in which nobody seeks. */
export async function editPool(
  current: Change,
  guildId: string,
  edit: (pool: Pool) => void = () => {},
): Promise<void> {
  const pool = await poolIn(current, guildId);
  if (pool.seeks.length === 0) return;
  edit(pool);
  stirPool(current, guildId, pool);
}

export const isBetweenPeople = ({ seats }: Game): boolean =>
  COLORS.every((color) => seats[color].level === null);

/** Pauses the seeks of those who let a game run out. In a live game, that is no sign of being away. */
export async function pauseSeeks(current: Change, game: Game, late: readonly Color[]): Promise<void> {
  game.pausedSeeks = undefined;
  if (!isBetweenPeople(game) || isLiveClock(game.terms)) return;
  await editPool(current, game.guildId, ({ seeks }) => {
    const paused = late.filter((color) => {
      const own = seeks.find((seek) => seek.userId === game.seats[color].userId && !isLiveClock(seek));
      return own && Object.assign(own, { isPaused: true, waitingSince: null });
    });
    if (paused.length > 0) game.pausedSeeks = paused;
  });
}

export const forgetSeeks = (current: Change, guildId: string, userId: string): Promise<void> =>
  editPool(current, guildId, (pool) => {
    pool.seeks = pool.seeks.filter((seek) => seek.userId !== userId);
    for (const seek of pool.seeks) seek.recent = seek.recent.filter(({ id }) => id !== userId);
  });

export const dropSeekChannel = (current: Change, guildId: string, channelId: string): Promise<void> =>
  editPool(current, guildId, ({ seeks }) => {
    for (const seek of seeks) seek.channels = seek.channels.filter((id) => id !== channelId);
  });
