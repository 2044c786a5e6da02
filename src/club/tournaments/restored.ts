import type { Backend } from '../../games/backend.js';
import { change } from '../../games/change.js';
import { knownGuilds } from '../../games/servers/servers.js';
import { save } from './edit.js';
import { tournamentsOf } from './look.js';

/** A tournament's message may show what happened after the backup was made, and lack buttons that are needed again. */
export async function reshowTournaments(backend: Backend): Promise<void> {
  for (const guildId of await knownGuilds(backend))
    for (const tournament of await tournamentsOf(backend, guildId))
      await change(backend, null, async (current) => {
        const present = await current.tx.get('tournament', tournament.id);
        if (present) save(current, present);
      });
}
