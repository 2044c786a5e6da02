import type { SlashCommand } from '../command.js';
import { gameHere } from './find-game.js';
import { sendOffer } from './offering.js';

export const draw: SlashCommand = {
  name: 'draw',
  description: 'command-draw',
  run: async (call) => sendOffer(call, await gameHere(call), 'draw'),
};
