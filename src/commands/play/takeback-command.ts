import type { SlashCommand } from '../command.js';
import { gameHere } from './find-game.js';
import { sendOffer } from './offering.js';

export const takeback: SlashCommand = {
  name: 'takeback',
  description: 'Ask to take back your last move',
  run: async (call) => sendOffer(call, await gameHere(call), 'takeback'),
};
