import { type Actor, type Backend, momentOf } from '../../games/backend.js';
import { requireNotBarred } from '../../games/challenges/may-pair.js';
import { change } from '../../games/change.js';
import { type Clock, clockOf, isLiveClock } from '../../games/clocks/clocks.js';
import { saveNames, userOf } from '../../games/people/people.js';
import { type Summary, summaryOf } from '../../games/play/look.js';
import { Refusal } from '../../games/refusal.js';
import { LIVE_SEEK_LIFE, poolIn, poolOf, SEEK_LIFE, stirPool } from '../../games/seeks/pool.js';
import { guildOf, isAllowed, requireAllowed } from '../../games/servers/servers.js';
import type { Sight } from '../../games/servers/sight.js';
import type { Moment } from '../../games/time.js';
import { personalIndex } from '../../store/indexes.js';
import type { Seek } from '../../store/seeks/pool-schema.js';
import { inTurn } from '../tournaments/edit.js';
import { isSameSeek, pairSeeks } from './pairing.js';
import { gamesCounted, openChannels, seekersIn } from './seekers.js';

export const MAX_GAMES = 5;
const MAX_SEEKS = 200;
const MAX_CHANNELS = 20;

export type Liking = Clock & Pick<Seek, 'variants' | 'games'>;

export interface OwnSeek extends Liking, Pick<Seek, 'wallEndsAt'> {
  /** How many games count against it. */
  running: number;
  /** Why it is not paired, if it is not for want of an opponent. */
  held: 'paused' | 'vacation' | 'no-channel' | null;
}

export interface OtherSeek extends Liking, Pick<Seek, 'userId'> {
  /** They could begin a game with the reader now. */
  isWaiting: boolean;
}

/** A server's seeks as one person sees them. */
export interface Seeking {
  /** The live one comes last. */
  own: OwnSeek[];
  /** Those whom they could play, longest waiting first, with open challenges. */
  others: OtherSeek[];
  /** The server's own variant and clock. */
  usual: Liking;
  moment: Moment;
}

const likingIn = (seek: Seek): Liking => ({ ...clockOf(seek), variants: seek.variants, games: seek.games });

const liveLast = (a: Clock, b: Clock): number => Number(isLiveClock(a)) - Number(isLiveClock(b));

export async function seekingOf(backend: Backend, { id, guildId }: Actor, sight: Sight): Promise<Seeking> {
  const [moment, pool, guild, user] = await Promise.all([
    momentOf(backend),
    poolOf(backend, guildId),
    guildOf(backend, guildId),
    userOf(backend, id),
  ]);
  const survey = { backend, ...moment };
  function heldBy(seek: Seek): OwnSeek['held'] {
    if (seek.isPaused) return 'paused';
    if (user.vacation.until > moment.now) return 'vacation';
    return openChannels(seek, guild, moment.now).length > 0 ? null : 'no-channel';
  }
  const own = pool.seeks
    .filter(({ userId, wallEndsAt }) => userId === id && wallEndsAt > moment.wall)
    .sort(liveLast)
    .map(async (seek) => ({
      ...likingIn(seek),
      wallEndsAt: seek.wallEndsAt,
      running: (await gamesCounted(survey, guildId, seek)).length,
      held: heldBy(seek),
    }));
  const others = (await seekersIn(survey, guildId, pool))
    .filter(
      ({ seek: { userId }, blocked }) =>
        userId !== id && !user.blocked.includes(userId) && !blocked.includes(id),
    )
    .filter(({ channels }) => channels.some(sight.mayPlayIn))
    .sort((a, b) => (a.seek.waitingSince ?? moment.now) - (b.seek.waitingSince ?? moment.now))
    .map(({ seek, room, opponents }) => ({
      ...likingIn(seek),
      userId: seek.userId,
      isWaiting: room > 0 && !opponents.includes(id),
    }));
  const usual = { ...clockOf(guild), variants: [guild.variant], games: 1 };
  return { own: await Promise.all(own), others, usual, moment };
}

/** What to propose: their own seek, or else what someone waits for or plays, so that people gather in one variant. */
export function proposedIn({ own, others, usual }: Seeking): Liking {
  const slow = others.filter((seek) => !isLiveClock(seek));
  const followed = slow.find(({ isWaiting }) => isWaiting) ?? slow[0];
  return own[0] ?? (followed ? { ...followed, games: usual.games } : usual);
}

/** Starts, changes or resumes a seek, and returns the games that it has led to at once. `homes` begins with where they ask. */
export async function startSeek(
  backend: Backend,
  actor: Actor,
  liking: Liking,
  homes: [string, ...string[]],
): Promise<Summary[]> {
  const { id: userId, guildId } = actor;
  const { variants, games } = liking;
  if (variants.length === 0) throw new Refusal('seek-no-variant');
  if (!Number.isInteger(games) || games < 1 || games > MAX_GAMES)
    throw new Refusal('seek-games-bounds', { most: MAX_GAMES });
  await requireNotBarred(backend, actor);
  const guild = await guildOf(backend, guildId);
  requireAllowed(guild, homes[0]);
  const running = () => personalIndex('running', guildId, userId).ids(backend.store);
  const before = await running();
  await inTurn(`pool ${guildId}`, () =>
    change(backend, actor, async (current) => {
      const pool = await poolIn(current, guildId);
      const seek: Seek = {
        userId,
        variants,
        ...clockOf(liking),
        games: isLiveClock(liking) ? 1 : games,
        channels: [...new Set(homes)].filter((id) => isAllowed(guild, id)).slice(0, MAX_CHANNELS),
        waitingSince: null,
        wallEndsAt: current.wall + (isLiveClock(liking) ? LIVE_SEEK_LIFE : SEEK_LIFE),
        isPaused: false,
        whiteLead: 0,
        recent: [],
      };
      const old = pool.seeks.find((each) => isSameSeek(each, seek));
      if (old)
        Object.assign(old, seek, {
          waitingSince: old.waitingSince,
          whiteLead: old.whiteLead,
          recent: old.recent,
          shut: undefined,
        });
      else pool.seeks.push(seek);
      if (pool.seeks.length > MAX_SEEKS) {
        // Someone who is here goes before someone who was not.
        const paused = pool.seeks.findIndex(({ isPaused }) => isPaused);
        if (paused < 0) throw new Refusal('seek-full', { most: MAX_SEEKS });
        pool.seeks.splice(paused, 1);
      }
      await saveNames(current, guildId, actor);
      stirPool(current, guildId, pool);
    }),
  );
  // The seek is saved, so if Discord cannot say who may play, a worker tries again.
  await pairSeeks(backend, guildId).catch(() => {});
  const begun = (await running()).filter((id) => !before.includes(id));
  const found = await Promise.all(begun.map((id) => backend.store.getIfSound('game', id)));
  return found.flatMap((game) => (game?.isSought ? summaryOf(game) : []));
}

/** Returns what they sought, so that a slip can be undone. */
export const stopSeeking = (backend: Backend, actor: Actor): Promise<Liking | undefined> =>
  inTurn(`pool ${actor.guildId}`, () =>
    change(backend, actor, async (current) => {
      const pool = await poolIn(current, actor.guildId);
      const own = pool.seeks.filter(({ userId }) => userId === actor.id);
      pool.seeks = pool.seeks.filter((seek) => !own.includes(seek));
      if (own.length > 0) stirPool(current, actor.guildId, pool);
      return own.map(likingIn).sort(liveLast)[0];
    }),
  );
