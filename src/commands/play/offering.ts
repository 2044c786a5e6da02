import type { Look } from '../../games/play/look.js';
import { makeOffer } from '../../games/play/offers.js';
import type { OfferKind } from '../../games/records.js';
import { say } from '../../words/say.js';
import type { Call, Reply } from '../command.js';
import { refOf } from './find-game.js';

export async function sendOffer({ backend, actor }: Call, look: Look, kind: OfferKind): Promise<Reply> {
  if ((await makeOffer(backend, actor, refOf(look), kind)) === 'agreed')
    return { content: say('done-agreed-draw') };
  return {
    content: say(`done-offer-${kind}`),
  };
}
