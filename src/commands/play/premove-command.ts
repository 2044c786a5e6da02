import { ApplicationCommandOptionType } from 'discord.js';
import { variantOf } from '../../engine/variants/index.js';
import { addPremove } from '../../games/play/premoves.js';
import { unchanged } from '../../games/premove-list.js';
import { Refusal } from '../../games/refusal.js';
import { premoveMessage } from '../../messages/play/premoves.js';
import type { SlashCommand } from '../command.js';
import { gameHere, requireSeat } from './find-game.js';

export const premove: SlashCommand = {
  name: 'premove',
  description: 'command-premove',
  options: [{ type: ApplicationCommandOptionType.String, name: 'line', description: 'command-premove-line' }],
  async run(call, options) {
    const look = await gameHere(call);
    requireSeat(look);
    if (look.voter) throw new Refusal('vote-only-votes');
    const line = options.getString('line');
    if (!line && variantOf(look.view.variant).battles) throw new Refusal('premove-no-dice');
    return premoveMessage(
      look.game.id,
      line ? await addPremove(call.backend, call.actor, look.game.id, line) : unchanged(look.premoves),
    );
  },
};
