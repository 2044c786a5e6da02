import type { Backend } from '../../games/backend.js';
import { type Change, change, setDue } from '../../games/change.js';
import { vacateSeat } from '../../games/people/erasure.js';
import { guildOf, skipUnreadable } from '../../games/servers/servers.js';
import { guildsIndex, tournamentsIndex } from '../../store/indexes.js';
import { inTurn, playerIn, save } from './edit.js';
import { takesEntries, withdraw } from './entries.js';
import { shutOut } from './shut-out.js';

export function deleteTournament(current: Change, guildId: string, id: string): void {
  current.tx.remove('tournament', id);
  tournamentsIndex(guildId).remove(current.tx, id);
  setDue(current, 'tournament', id, null);
}

async function forgetIn(current: Change, id: string, userId: string): Promise<void> {
  const tournament = await current.tx.get('tournament', id).catch(skipUnreadable);
  if (!tournament) return;
  const player = playerIn(tournament, userId);
  if (player < 0 && tournament.organiserId !== userId) return;
  if (tournament.organiserId === userId) tournament.organiserId = null;
  if (player >= 0 && tournament.phase === 'open') tournament.entrants.splice(player, 1);
  else if (player >= 0) {
    if (takesEntries(tournament)) shutOut(tournament, userId);
    // The seats are emptied in the write that resigns them, or their last posts would still name this person.
    if (tournament.phase === 'running')
      await withdraw(current, tournament, player, (edit) => vacateSeat(edit, userId));
    Object.assign(tournament.entrants[player] ?? {}, { userId: null, names: [], isDropped: undefined });
  }
  save(current, tournament);
}

/** Withdraws a person everywhere, and leaves their results nameless. It comes before `forgetPerson`, which ends their lists. */
export async function forgetInTournaments(backend: Backend, userId: string): Promise<void> {
  const done = new Set<string>();
  // A season or a division that opens meanwhile may have taken them along.
  for (const guildId of await guildsIndex(userId).ids(backend.store))
    for (let before = -1; before < done.size; ) {
      before = done.size;
      for (const id of await tournamentsIndex(guildId).ids(backend.store)) {
        if (!done.has(id))
          await inTurn(id, () => change(backend, null, (current) => forgetIn(current, id, userId)));
        done.add(id);
      }
    }
}

/** Deletes a server's tournaments, unless the bot has been added back. It comes before `purgeGuild`. */
export async function purgeTournaments(backend: Backend, guildId: string): Promise<void> {
  if (!(await guildOf(backend, guildId)).removed) return;
  const ids = await tournamentsIndex(guildId).ids(backend.store);
  await change(backend, null, async (current) => {
    for (const id of ids) deleteTournament(current, guildId, id);
  });
}
