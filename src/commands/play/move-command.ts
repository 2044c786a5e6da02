import { ApplicationCommandOptionType } from 'discord.js';
import { folded } from '../../engine/notation/glossary.js';
import { moveSuggestions } from '../../messages/play/suggestions.js';
import { typedWords } from '../../words/typing.js';
import type { SlashCommand } from '../command.js';
import { requireTurn, turnHere } from './find-game.js';
import { nextStep, submitTyped } from './moving.js';

const isPass = (typed: string): boolean =>
  ['pass', ...typedWords('typing-pass')].map(folded).includes(folded(typed));

export const move: SlashCommand = {
  name: 'move',
  description: 'command-move',
  options: [
    {
      type: ApplicationCommandOptionType.String,
      name: 'move',
      description: 'command-move-move',
      autocomplete: true,
    },
  ],
  async run(call, options) {
    const look = await turnHere(call);
    const typed = options.getString('move')?.trim();
    return !typed || typed === '?' || isPass(typed) ? nextStep(call, look) : submitTyped(call, look, typed);
  },
  async complete(call, options) {
    const look = await turnHere(call);
    requireTurn(look, 'move');
    return moveSuggestions(look.view, options.getFocused());
  },
};
