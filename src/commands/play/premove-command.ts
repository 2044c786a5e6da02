import { ApplicationCommandOptionType } from 'discord.js';
import { variantOf } from '../../engine/variants/index.js';
import { unchanged } from '../../games/premove-list.js';
import { addPremove } from '../../games/play/premoves.js';
import { Refusal } from '../../games/refusal.js';
import { premoveMessage } from '../../messages/play/premoves.js';
import type { SlashCommand } from '../command.js';
import { gameHere, requireSeat } from './find-game.js';

export const premove: SlashCommand = {
  name: 'premove',
  description: "Prepare a reply to your opponent's next move, or list and clear your replies",
  options: [
    { type: ApplicationCommandOptionType.String, name: 'line', description: 'Like: if Nf3, then d5' },
  ],
  async run(call, options) {
    const look = await gameHere(call);
    requireSeat(look);
    const line = options.getString('line');
    if (!line && variantOf(look.view.variant).battles)
      throw new Refusal('there are no premoves in a game with dice');
    return premoveMessage(
      look.game.id,
      line ? await addPremove(call.backend, call.actor, look.game.id, line) : unchanged(look.premoves),
    );
  },
};
