import type { Look } from '../../games/play/look.js';
import { Refusal } from '../../games/refusal.js';
import type { Call } from '../command.js';
import { gameNamed } from './find-game.js';

/** A game is seen by its players, and by those who can see its thread or its channel. */
export async function gameInSight(call: Call, id: string | null | undefined): Promise<Look> {
  const look = await gameNamed(call, id);
  const { channelId, threadId } = look.game;
  if (look.view.viewer !== 'spectator' || call.place.channelId === threadId || call.sight.sees(channelId))
    return look;
  throw new Refusal('game-out-of-sight');
}
