import { answerOffer } from '../../games/offers.js';
import { clearPremoves } from '../../games/premoves.js';
import { Refusal } from '../../games/refusal.js';
import type { Components } from '../command.js';
import { gamePressed, gameUnchanged, refOf, requireSeat } from '../find-game.js';
import { sendOffer } from '../offering.js';

export const offers: Components = {
  offer: async (call, press) =>
    sendOffer(call, await gameUnchanged(call, press), press.args[2] === 'draw' ? 'draw' : 'takeback'),
  async answer(call, press) {
    const look = await gamePressed(call, press);
    const [, version, kind, word] = press.args;
    requireSeat(look);
    if (version !== String(look.game.version))
      throw new Refusal('that offer no longer stands, as the position has changed');
    await answerOffer(
      call.backend,
      call.actor,
      refOf(look),
      kind === 'draw' ? 'draw' : 'takeback',
      word === 'yes',
    );
    return { content: word === 'yes' ? 'You agreed.' : 'You declined.' };
  },
  async unpremove(call, press) {
    await clearPremoves(call.backend, call.actor, (await gamePressed(call, press)).game.id);
    return { content: 'Your premoves are cleared.' };
  },
};
