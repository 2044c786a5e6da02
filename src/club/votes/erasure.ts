import { COLORS } from '../../engine/vocabulary.js';
import type { Backend } from '../../games/backend.js';
import { change } from '../../games/change.js';
import { skipUnreadable } from '../../games/servers/servers.js';
import { guildsIndex, votesIndex } from '../../store/indexes.js';
import { ballotsOf, draftsOf } from '../../store/votes/ballots.js';

const leaveVote = (backend: Backend, gameId: string, userId: string): Promise<void> =>
  change(backend, null, async ({ tx }) => {
    const vote = await tx.get('vote', gameId).catch(skipUnreadable);
    for (const color of COLORS)
      for (const box of [ballotsOf, draftsOf]) await box(gameId, color).remove(tx, userId);
    if (!vote || !JSON.stringify(vote).includes(`"${userId}"`)) return;
    const others = (ids: string[]) => ids.filter((id) => id !== userId);
    for (const side of Object.values(vote.sides)) {
      side.recent = side.recent.map(others);
      side.pinged = others(side.pinged);
      side.points = side.points.filter(([id]) => id !== userId);
    }
    tx.put('vote', gameId, vote);
  });

/** Withdraws a person's votes, and takes them out of what every vote game remembers. It is safe to repeat. */
export async function forgetInVotes(backend: Backend, userId: string): Promise<void> {
  for (const guildId of await guildsIndex(userId).ids(backend.store))
    for (const gameId of await votesIndex(guildId).ids(backend.store))
      await leaveVote(backend, gameId, userId);
}
