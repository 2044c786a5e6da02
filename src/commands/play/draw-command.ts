import type { SlashCommand } from '../command.js';
import { gameHere } from './find-game.js';
import { sendOffer } from './offering.js';

export const draw: SlashCommand = {
  name: 'draw',
  description: 'Offer a draw, or agree to one',
  run: async (call) => sendOffer(call, await gameHere(call), 'draw'),
};
