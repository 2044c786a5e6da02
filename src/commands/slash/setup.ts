import { ApplicationCommandOptionType } from 'discord.js';
import { parseFormation } from '../../engine/rules/parse-formation.js';
import { variantOf } from '../../engine/variants/index.js';
import { type Look, lookAt } from '../../games/look.js';
import { RuleRefusal } from '../../games/refusal.js';
import { takeAction } from '../../games/turns.js';
import { armyPlaced } from '../../messages/army.js';
import type { Call, Reply, SlashCommand } from '../command.js';
import { gameHere, requireTurn } from '../find-game.js';
import { nextStep } from '../moving.js';

export async function placeArmy({ backend, actor }: Call, look: Look, text: string): Promise<Reply> {
  const color = requireTurn(look, 'setup');
  const formation = parseFormation(variantOf(look.view.variant), color, text);
  if (!formation.ok) throw new RuleRefusal({ code: 'bad-formation', why: formation.reason });
  // Both players set up at once, so the other's doing so must not make this stale.
  await takeAction(backend, actor, { id: look.game.id }, { type: 'setup', formation: formation.value });
  const after = await lookAt(backend, actor, look.game.id).catch(() => null);
  return after ? armyPlaced(after, color) : { content: 'Your army is placed.' };
}

export const setup: SlashCommand = {
  name: 'setup',
  description: 'Set up your army in secret',
  options: [
    {
      type: ApplicationCommandOptionType.String,
      name: 'formation',
      description:
        'Back rank from file a, like RNMBQKBMNR (M is the pikeman), or squares: Ra1 as White, Ra10 as Black',
    },
  ],
  async run(call, options) {
    const look = await gameHere(call);
    requireTurn(look, 'setup');
    const formation = options.getString('formation');
    return formation ? placeArmy(call, look, formation) : nextStep(call, look);
  },
};
