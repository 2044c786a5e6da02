import { challengesIn } from '../../games/challenges/challenges.js';
import { hasRoomForGame } from '../../games/challenges/new-game.js';
import type { Change } from '../../games/change.js';
import { clockOf, isLiveClock } from '../../games/clocks/clocks.js';
import { userOf } from '../../games/people/people.js';
import { ratingOf } from '../../games/ratings/standings.js';
import { isBetweenPeople } from '../../games/seeks/pool.js';
import { guildOf, isAllowed } from '../../games/servers/servers.js';
import { openChallengesIndex, personalIndex } from '../../store/indexes.js';
import type { Challenge, Game, Guild } from '../../store/records.js';
import type { Pool, Seek } from '../../store/seeks/pool-schema.js';
import type { Seeker } from './matching.js';

export type Survey = Pick<Change, 'backend' | 'now' | 'wall'>;

/** The games that count against a seek: all with people in this server, at its kind of pace. */
export async function gamesCounted(
  { backend: { store } }: Survey,
  guildId: string,
  seek: Seek,
): Promise<Game[]> {
  const ids = await personalIndex('running', guildId, seek.userId).ids(store);
  const games = await Promise.all(ids.map((id) => store.getIfSound('game', id)));
  return games.flatMap((game) =>
    game && isBetweenPeople(game) && isLiveClock(game.terms) === isLiveClock(seek) ? game : [],
  );
}

export const openChannels = ({ channels, shut }: Seek, guild: Guild, now: number): string[] =>
  channels.filter((id) => isAllowed(guild, id) && !(shut && shut.until > now && shut.channels.includes(id)));

/** Null for someone who is not to be paired, however few games they have. */
export async function seekerOf(
  survey: Survey,
  guildId: string,
  guild: Guild,
  seek: Seek,
  challenge?: Challenge,
): Promise<Seeker | null> {
  const { backend, now, wall } = survey;
  const { userId, variants } = seek;
  if (seek.isPaused || seek.wallEndsAt <= wall || guild.barred.includes(userId)) return null;
  const [{ blocked, vacation }, games, hasRoom, ratings] = await Promise.all([
    userOf(backend, userId),
    gamesCounted(survey, guildId, seek),
    hasRoomForGame(backend, guildId, userId),
    Promise.all(variants.map(async (id) => [id, await ratingOf(backend, guildId, userId, id)] as const)),
  ]);
  if (vacation.until > now) return null;
  const wanted = challenge && !isLiveClock(seek) ? 1 : seek.games - games.length;
  return {
    seek,
    ...(challenge && { challenge }),
    ratings: Object.fromEntries(ratings),
    channels: openChannels(seek, guild, now),
    room: hasRoom ? wanted : 0,
    opponents: games.flatMap(
      ({ seats }) => seats[seats.white.userId === userId ? 'black' : 'white'].userId ?? [],
    ),
    blocked,
  };
}

/** A seek says nothing of house rules or positions, so it is never given them. */
const isPlain = ({ terms: { fatigue, decks, lives }, fen }: Challenge): boolean =>
  !fatigue && decks === 'standard' && lives === 1 && !fen;

/** An open challenge as a seek for one game, unless it cannot be taken for anyone. */
export function seekIn(challenge: Challenge, { seeks }: Pool): Seek | null {
  const { challenger, terms, channelId, post } = challenge;
  const isAway = seeks.some(({ userId, isPaused }) => userId === challenger.id && isPaused);
  // Until its message is known, that could not be told of the game.
  if (!post || isAway || !isPlain(challenge)) return null;
  return {
    userId: challenger.id,
    variants: [terms.variant],
    ...clockOf(terms),
    games: 1,
    channels: [channelId],
    waitingSince: null,
    wallEndsAt: Number.POSITIVE_INFINITY,
    isPaused: false,
    whiteLead: 0,
    recent: [],
  };
}

/** All who could be paired in a server, now or when a game of theirs ends. No write depends on what this reads. */
export async function seekersIn(survey: Survey, guildId: string, pool: Pool): Promise<Seeker[]> {
  const { backend, now } = survey;
  const guild = await guildOf(backend, guildId);
  if (guild.removed || guild.unavailable) return [];
  const challenges = await challengesIn(backend, openChallengesIndex(guildId), now);
  const found = await Promise.all([
    ...pool.seeks.map((seek) => seekerOf(survey, guildId, guild, seek)),
    ...challenges.map((challenge) => {
      const seek = seekIn(challenge, pool);
      return seek && seekerOf(survey, guildId, guild, seek, challenge);
    }),
  ]);
  return found.flatMap((seeker) => seeker ?? []);
}
