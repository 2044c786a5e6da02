import { gamesOwingPosts } from '../store/scan.js';
import type { Backend } from './backend.js';
import { change } from './change.js';
import { deliveryOf } from './outbox.js';
import { editRunningGames, knownGuilds, skipUnreadable } from './servers.js';

/** The posts that a game owed in the backup may have been made since, so each is looked for first. */
const doubtOwedPosts = (backend: Backend, id: string): Promise<void> =>
  change(backend, null, async ({ tx }) => {
    const game = await tx.get('game', id);
    if (game) tx.put('delivery', id, { ...(await deliveryOf(tx, id)), doubtfulBelow: game.posts });
  });

/** Makes every game allow for a thread that went on after the backup was made. */
export async function noteRestore(backend: Backend): Promise<void> {
  for await (const id of gamesOwingPosts(backend.store))
    await doubtOwedPosts(backend, id).catch(skipUnreadable);
  // Posts are numbered on from the present time, which no post of the lost stretch can have had.
  const fresh = backend.wallTime();
  for (const guildId of await knownGuilds(backend)) {
    await editRunningGames(backend, guildId, (edit) => {
      const { game } = edit;
      const lostFrom = game.posts;
      game.posts = Math.max(fresh, lostFrom);
      edit.post({ kind: 'restored', lostFrom }, game.state.table.waitingOn);
    });
  }
}
