import type { SlashCommand } from '../command.js';
import { gameHere } from './find-game.js';
import { sendOffer } from './offering.js';

export const takeback: SlashCommand = {
  name: 'takeback',
  description: 'command-takeback',
  run: async (call) => sendOffer(call, await gameHere(call), 'takeback'),
};
