import type { SlashCommand } from '../command.js';
import { gameHere } from '../play/find-game.js';
import { showHand } from './card-play.js';

export const hand: SlashCommand = {
  name: 'hand',
  description: 'command-hand',
  run: async (call) => showHand(await gameHere(call)),
};
