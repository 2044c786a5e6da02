import { HELP } from '../../messages/help/help.js';
import type { SlashCommand } from '../command.js';

export const help: SlashCommand = {
  name: 'help',
  description: 'Start here: learn a game, play someone or Knook, your games and the rules',
  run: async () => HELP,
};
