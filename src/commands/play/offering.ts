import type { Look } from '../../games/play/look.js';
import { makeOffer } from '../../games/play/offers.js';
import type { OfferKind } from '../../games/records.js';
import type { Call, Reply } from '../command.js';
import { refOf } from './find-game.js';

export async function sendOffer({ backend, actor }: Call, look: Look, kind: OfferKind): Promise<Reply> {
  if ((await makeOffer(backend, actor, refOf(look), kind)) === 'agreed')
    return { content: 'You have agreed to a draw.' };
  return {
    content:
      kind === 'draw'
        ? 'You have offered a draw. It stands until your opponent answers it or plays on.'
        : 'You have asked for a takeback. It stands until your opponent answers it or either of you moves.',
  };
}
