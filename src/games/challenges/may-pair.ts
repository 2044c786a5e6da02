import type { Actor, Backend } from '../backend.js';
import { userOf } from '../people/people.js';
import { Refusal } from '../refusal.js';
import { guildOf } from '../servers/servers.js';

export const isBarred = async (backend: Backend, guildId: string, userId: string): Promise<boolean> =>
  (await guildOf(backend, guildId)).barred.includes(userId);

export async function requireNotBarred(backend: Backend, { id, guildId }: Actor): Promise<void> {
  if (await isBarred(backend, guildId, id)) throw new Refusal('bar-refusal');
}

/** Whether two people may be given a game together: neither is barred here, and neither has blocked the other. */
export async function mayPair(
  backend: Backend,
  guildId: string,
  oneId: string,
  otherId: string,
): Promise<boolean> {
  const [{ barred }, one, other] = await Promise.all([
    guildOf(backend, guildId),
    userOf(backend, oneId),
    userOf(backend, otherId),
  ]);
  const keptFromOne = [...barred, ...one.blocked];
  const keptFromOther = [...barred, ...other.blocked];
  return oneId !== otherId && !keptFromOne.includes(otherId) && !keptFromOther.includes(oneId);
}

/** The actor is told of their own bar or block. For the other's, they get only `vague`. */
export async function requirePairable(
  backend: Backend,
  actor: Actor,
  otherId: string,
  vague: 'challenge-not-now' | 'challenge-cannot-accept',
): Promise<void> {
  if (await mayPair(backend, actor.guildId, actor.id, otherId)) return;
  await requireNotBarred(backend, actor);
  const { blocked } = await userOf(backend, actor.id);
  throw new Refusal(blocked.includes(otherId) ? 'challenge-you-blocked' : vague);
}
