import { showHand } from './card-play.js';
import type { SlashCommand } from '../command.js';
import { gameHere } from '../play/find-game.js';

export const hand: SlashCommand = {
  name: 'hand',
  description: 'See and play your cards privately',
  run: async (call) => showHand(await gameHere(call)),
};
