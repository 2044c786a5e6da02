import { aimCard, confirmCard, discard, showHand } from '../card-play.js';
import type { Components } from '../command.js';
import { gamePressed, gameUnchanged } from '../find-game.js';

export const cards: Components = {
  hand: async (call, press) => showHand(await gamePressed(call, press)),
  async card(call, press) {
    const [type = '', card = '', ...targets] = press.value?.split(' ') ?? [];
    return aimCard(call, await gameUnchanged(call, press), type, card, targets);
  },
  'play-card': async (call, press) =>
    confirmCard(call, await gameUnchanged(call, press), Number(press.args[2])),
  discard: async (call, press) => discard(call, await gameUnchanged(call, press), press.value ?? ''),
};
