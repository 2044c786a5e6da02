import type { Backend } from './backend.js';
import { deliveryOf } from './outbox.js';
import { editRunningGames, knownGuilds } from './servers.js';

/** Makes every running game allow for a thread that went on after the backup was made. */
export async function noteRestore(backend: Backend): Promise<void> {
  // Posts are numbered on from the present time, which no post of the lost stretch can have had.
  const fresh = backend.wallTime();
  for (const guildId of await knownGuilds(backend)) {
    await editRunningGames(backend, guildId, async (edit) => {
      const { game, change } = edit;
      const lostFrom = game.posts;
      change.tx.put('delivery', game.id, {
        ...(await deliveryOf(change.tx, game.id)),
        doubtfulBelow: lostFrom,
      });
      game.posts = Math.max(fresh, lostFrom);
      edit.post({ kind: 'restored', lostFrom }, game.state.table.waitingOn);
    });
  }
}
