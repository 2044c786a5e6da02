import type { Backend } from '../../games/backend.js';
import { dropChallenge } from '../../games/challenges/challenges.js';
import { change } from '../../games/change.js';
import { editPool, forgetSeeks } from '../../games/seeks/pool.js';
import type { Doors } from '../../games/servers/doors.js';
import { HOUR } from '../../games/time.js';
import type { Match } from './matching.js';

/** A channel may be locked, or a person timed out, only for a while. */
const ASK_AGAIN_AFTER = HOUR;

const noteShut = (backend: Backend, guildId: string, userId: string, isShut: (id: string) => boolean) =>
  change(backend, null, (current) =>
    editPool(current, guildId, ({ seeks }) => {
      for (const seek of seeks)
        if (seek.userId === userId)
          seek.shut = { channels: seek.channels.filter(isShut), until: current.now + ASK_AGAIN_AFTER };
    }),
  );

/**
 * Makes the check of whether both of a pair can still play in their channel. Nothing tells Knook of a change to a
 * member, so it asks Discord. Whoever cannot is taken out of the next plan.
 */
export function accessCheck(backend: Backend, guildId: string): (match: Match) => Promise<boolean> {
  const { discord } = backend;
  let asked: Promise<Doors> | undefined;
  return async ({ pair, channelId }) => {
    if (!discord) return true;
    asked ??= discord.doorsOf(guildId);
    const doors = await asked;
    for (const { seek, challenge } of pair) {
      const member = await discord.memberOf(guildId, seek.userId);
      if (member && doors.letsPlay(channelId, member)) continue;
      if (challenge) await dropChallenge(backend, challenge.id);
      else if (member) await noteShut(backend, guildId, seek.userId, (id) => !doors.letsPlay(id, member));
      else await change(backend, null, (current) => forgetSeeks(current, guildId, seek.userId));
      return false;
    }
    return true;
  };
}
