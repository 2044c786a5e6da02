import { channelsWithGames } from '../../club/lists/game-lists.js';
import { Refusal } from '../../games/refusal.js';
import { guildOf, isAllowed } from '../../games/servers/servers.js';
import type { GameHome } from '../../messages/lessons/lists.js';
import type { Call } from '../command.js';
import { type Place, requireHome } from '../place.js';

function homeHere(place: Place): string | null {
  try {
    return requireHome(place);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** Here if a game can start here. Otherwise another channel where one can: by choice, one that has had games. */
export async function gameHome({ backend, actor, place, sight }: Call): Promise<GameHome> {
  const guild = await guildOf(backend, actor.guildId);
  const here = homeHere(place);
  if (here && isAllowed(guild, here)) return { channelId: here, isHere: true };
  const homes = sight.homes().filter((id) => isAllowed(guild, id));
  const used = await channelsWithGames(backend, actor.guildId);
  const channelId = homes.find((id) => used.includes(id)) ?? homes[0];
  return channelId ? { channelId, isHere: false } : null;
}
