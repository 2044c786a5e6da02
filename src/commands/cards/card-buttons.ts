import { handStep } from '../../messages/cards/hand.js';
import type { Components } from '../command.js';
import { gamePressed } from '../play/find-game.js';
import { followTap } from '../play/moving.js';
import { showHand } from './card-play.js';

export const cards: Components = {
  hand: async (call, press) => showHand(await gamePressed(call, press)),
  'hand-tap': (call, press) => followTap(call, press, handStep),
};
