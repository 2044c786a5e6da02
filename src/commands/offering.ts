import type { Look } from '../games/look.js';
import { makeOffer } from '../games/offers.js';
import type { OfferKind } from '../games/records.js';
import type { Call, Reply } from './command.js';
import { refOf } from './find-game.js';

export async function sendOffer({ backend, actor }: Call, look: Look, kind: OfferKind): Promise<Reply> {
  if ((await makeOffer(backend, actor, refOf(look), kind)) === 'agreed')
    return { content: 'You have agreed to a draw.' };
  return {
    content: `You have ${kind === 'draw' ? 'offered a draw' : 'asked for a takeback'}. It stands until the position changes.`,
  };
}
