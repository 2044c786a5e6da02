import { COLORS, opposite } from '../../engine/vocabulary.js';
import { answerOffer, type OfferRef } from '../../games/play/offers.js';
import { clearPremoves } from '../../games/play/premoves.js';
import { colorAskedIn } from '../../messages/play/offers.js';
import type { Components } from '../command.js';
import { gamePressed, gameUnchanged, requireSeat } from './find-game.js';
import { sendOffer } from './offering.js';

export const offers: Components = {
  offer: async (call, press) =>
    sendOffer(call, await gameUnchanged(call, press), press.args[2] === 'draw' ? 'draw' : 'takeback'),
  async answer(call, press) {
    const look = await gamePressed(call, press);
    const [, version, kind, word, named] = press.args;
    const asked = colorAskedIn(look.game, press.messageText) ?? requireSeat(look);
    const offer: OfferRef = {
      gameId: look.game.id,
      madeIn: Number(version),
      kind: kind === 'draw' ? 'draw' : 'takeback',
      // A button of format 1 does not name the offer's maker, but its message mentions who was asked.
      by: COLORS.find((color) => color === named) ?? opposite(asked),
    };
    await answerOffer(call.backend, call.actor, offer, word === 'yes');
    return { content: word === 'yes' ? 'You agreed.' : 'You declined.' };
  },
  async unpremove(call, press) {
    await clearPremoves(call.backend, call.actor, (await gamePressed(call, press)).game.id);
    return { content: 'Your premoves are cleared.' };
  },
};
