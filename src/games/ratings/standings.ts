import { memberId, rivalryId } from '../../store/ids.js';
import { placeOnLadder, topOfLadder } from '../../store/ratings/ladder.js';
import type { Member, Standing } from '../../store/records.js';
import type { Actor, Backend } from '../backend.js';
import { UNRATED } from './glicko.js';

const LEADERS = 10;

/** Someone with no rating counts as having the first. */
export async function ratingOf(
  { store }: Backend,
  guildId: string,
  userId: string,
  variant: string,
): Promise<number> {
  const member = await store.getIfSound('member', memberId(guildId, userId));
  return Math.round(member?.standings[variant]?.rating ?? UNRATED.rating);
}

export interface Rung {
  /** From 1. */
  place: number;
  names: string[];
  standing: Standing;
}

/** A server's best in one variant, then the actor if they stand lower. */
export async function leaderboard(
  { store }: Backend,
  { id, guildId }: Actor,
  variant: string,
): Promise<Rung[]> {
  const [top, own] = await Promise.all([
    topOfLadder(store, guildId, variant, LEADERS),
    placeOnLadder(store, guildId, variant, id),
  ]);
  const places = [...top.entries(), ...(own !== null && own >= LEADERS ? [[own, id] as const] : [])];
  const rungs = await Promise.all(
    places.map(async ([index, userId]) => {
      const member = await store.getIfSound('member', memberId(guildId, userId));
      const standing = member?.standings[variant];
      return member && standing ? [{ place: index + 1, names: member.names, standing }] : [];
    }),
  );
  return rungs.flat();
}

export interface Profile {
  /** By variant. */
  standings: Record<string, Standing>;
  titles: Member['titles'];
  beaten: Member['beaten'];
  /** The actor's results against this person. Null on their own profile. */
  headToHead: { wins: number; draws: number; losses: number } | null;
}

export async function profileOf(
  { store }: Backend,
  { id, guildId }: Actor,
  userId: string,
): Promise<Profile> {
  const member = await store.getIfSound('member', memberId(guildId, userId));
  const rivalry = await store.getIfSound('rivalry', rivalryId(guildId, id, userId));
  const headToHead = {
    wins: rivalry?.wins[id] ?? 0,
    draws: rivalry?.draws ?? 0,
    losses: rivalry?.wins[userId] ?? 0,
  };
  return {
    standings: member?.standings ?? {},
    titles: member?.titles,
    beaten: member?.beaten,
    headToHead: id === userId ? null : headToHead,
  };
}
