import { memberId } from '../../store/ids.js';
import { guildsIndex, personalIndex } from '../../store/indexes.js';
import type { Actor, Backend } from '../backend.js';
import { tellDeclined } from '../challenges/challenge-answers.js';
import { challengesIn, closePost, dropChallenge, withdraw } from '../challenges/challenges.js';
import { pauseRepeats } from '../challenges/repeats.js';
import { type Change, change } from '../change.js';
import { Refusal } from '../refusal.js';
import { configureGuild, guildOf, skipUnreadable } from '../servers/servers.js';
import { editUser, userOf } from './people.js';

// A block is kept with whoever made it, and a bar with the server, so `/forget` is no way out of either.

/** As many as one message can list. */
const MAX_LISTED = 50;

/** Someone who is blocked or barred. Their name is known only if they have played in this server. */
export interface Listed {
  id: string;
  name: string | undefined;
}

const withNames = ({ store }: Backend, guildId: string, ids: string[]): Promise<Listed[]> =>
  Promise.all(
    ids.map(async (id) => ({
      id,
      name: (await store.getIfSound('member', memberId(guildId, id)))?.names[0],
    })),
  );

function added(ids: string[], id: string, whenFull: 'block-full' | 'bar-full'): string[] {
  if (ids.includes(id)) return ids;
  if (ids.length >= MAX_LISTED) throw new Refusal(whenFull, { most: MAX_LISTED });
  return [...ids, id];
}

export const blockedBy = async (backend: Backend, { id, guildId }: Actor): Promise<Listed[]> =>
  withNames(backend, guildId, (await userOf(backend, id)).blocked);

/** In every server. To the other person it looks like any decline or cancel. */
async function closeChallengesBetween(current: Change, ownId: string, otherId: string): Promise<void> {
  const { backend, tx, now } = current;
  async function* waiting(guildId: string, fromId: string, toId: string) {
    for (const { id, opponentId } of await challengesIn(
      backend,
      personalIndex('challenges', guildId, fromId),
      now,
    )) {
      const challenge = opponentId === toId && (await tx.get('challenge', id));
      if (challenge) yield challenge;
    }
  }
  for (const guildId of await guildsIndex(ownId).ids(backend.store)) {
    for await (const challenge of waiting(guildId, otherId, ownId)) {
      withdraw(current, challenge);
      await pauseRepeats(current, challenge, 'declined');
      await tellDeclined(current, challenge, ownId);
    }
    for await (const challenge of waiting(guildId, ownId, otherId)) {
      withdraw(current, challenge);
      await pauseRepeats(current, challenge, 'cancelled');
      await closePost(current, challenge, 'cancelled');
    }
  }
}

export const block = (backend: Backend, actor: Actor, userId: string): Promise<void> =>
  change(backend, actor, async (current) => {
    if (userId === actor.id) throw new Refusal('block-yourself');
    await editUser(current, actor, (user) => {
      user.blocked = added(user.blocked, userId, 'block-full');
    });
    await closeChallengesBetween(current, actor.id, userId);
  });

export const unblock = (backend: Backend, actor: Actor, userId: string): Promise<unknown> =>
  change(backend, actor, (current) =>
    editUser(current, actor, (user) => {
      user.blocked = user.blocked.filter((id) => id !== userId);
    }),
  );

export const barredIn = async (backend: Backend, guildId: string): Promise<Listed[]> =>
  withNames(backend, guildId, (await guildOf(backend, guildId)).barred);

/** The caller must have checked that the actor manages the server. */
export async function bar(backend: Backend, manager: Actor, userId: string): Promise<void> {
  if (userId === manager.id) throw new Refusal('bar-yourself');

  await configureGuild(backend, manager, ({ barred }) => ({ barred: added(barred, userId, 'bar-full') }));
  for (const index of ['challenges', 'invitations'] as const)
    for (const id of await personalIndex(index, manager.guildId, userId).ids(backend.store))
      await dropChallenge(backend, id).catch(skipUnreadable);
}

export const liftBar = (backend: Backend, manager: Actor, userId: string): Promise<unknown> =>
  configureGuild(backend, manager, ({ barred }) => ({ barred: barred.filter((id) => id !== userId) }));

export const isPlayingIn = async (
  { store }: Backend,
  { id, guildId }: Actor,
  gameId: string,
): Promise<boolean> => (await personalIndex('running', guildId, id).ids(store)).includes(gameId);
