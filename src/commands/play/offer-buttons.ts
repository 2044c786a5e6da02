import { COLORS } from '../../engine/vocabulary.js';
import { answerOffer, type OfferRef } from '../../games/play/offers.js';
import { clearPremoves } from '../../games/play/premoves.js';
import { Refusal } from '../../games/refusal.js';
import { say } from '../../words/say.js';
import type { Components } from '../command.js';
import { gamePressed, gameUnchanged } from './find-game.js';
import { sendOffer } from './offering.js';

export const offers: Components = {
  offer: async (call, press) =>
    sendOffer(call, await gameUnchanged(call, press), press.args[2] === 'draw' ? 'draw' : 'takeback'),
  async answer(call, press) {
    const look = await gamePressed(call, press);
    const [, version, kind, word, named] = press.args;
    const by = COLORS.find((color) => color === named);
    if (!by) throw new Refusal('trouble-unknown-control');
    const offer: OfferRef = {
      gameId: look.game.id,
      madeIn: Number(version),
      kind: kind === 'draw' ? 'draw' : 'takeback',
      by,
    };
    await answerOffer(call.backend, call.actor, offer, word === 'yes');
    return { content: say(word === 'yes' ? 'done-agreed' : 'done-declined') };
  },
  async unpremove(call, press) {
    await clearPremoves(call.backend, call.actor, (await gamePressed(call, press)).game.id);
    return { content: say('premove-cleared') };
  },
};
