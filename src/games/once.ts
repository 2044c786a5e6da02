import { createHash } from 'node:crypto';
import { wasApplied } from '../store/transaction.js';
import type { Actor, Backend } from './backend.js';
import type { Look } from './play/look.js';
import { AlreadyApplied, Refusal } from './refusal.js';

/** Makes a change as the player who looks, at most once for an id that they chose, and tells if it was made before. */
export async function onceAs(
  backend: Backend,
  { game, view }: Look,
  id: string,
  work: (actor: Actor) => Promise<unknown>,
): Promise<{ repeated: boolean }> {
  const seat = view.viewer === 'spectator' ? null : game.seats[view.viewer];
  if (!seat?.userId) throw new Refusal('game-spectator');
  // No choice of id can then stand in for another player's, or for an interaction's.
  const interactionId = createHash('sha256').update(`${game.id} ${seat.userId} ${id}`).digest('base64url');
  try {
    await work({ id: seat.userId, names: seat.names, guildId: game.guildId, interactionId });
    return { repeated: false };
  } catch (error) {
    // An earlier try that commits while this one is read makes it look stale.
    const repeated =
      error instanceof AlreadyApplied ||
      (error instanceof Refusal && (await wasApplied(backend.store, interactionId)));
    if (!repeated) throw error;
    return { repeated };
  }
}
