import { ApplicationCommandOptionType } from 'discord.js';
import { variantOf } from '../../engine/variants/index.js';
import { Refusal } from '../../games/club.js';
import { addPremove } from '../../games/premoves.js';
import { premoveMessage } from '../../messages/board.js';
import type { SlashCommand } from '../command.js';
import { colorOf, gameHere } from '../find-game.js';

export const premove: SlashCommand = {
  name: 'premove',
  description: "Prepare a reply to your opponent's next move, or list and clear your replies",
  options: [
    { type: ApplicationCommandOptionType.String, name: 'line', description: 'Like: if Nf3, then d5' },
  ],
  async run(call, options) {
    const look = await gameHere(call);
    colorOf(look);
    const line = options.getString('line');
    if (!line && variantOf(look.view.variant).battles)
      throw new Refusal('there are no premoves in a game with dice');
    return premoveMessage(
      look.game.id,
      line ? await addPremove(call.club, call.actor, look.game.id, line) : look.premoves,
    );
  },
};
