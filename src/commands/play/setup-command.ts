import { ApplicationCommandOptionType } from 'discord.js';
import { isNamed, MAX_ARMY_NAME } from '../../games/play/armies.js';
import { armyPanel } from '../../messages/play/army.js';
import { typedName } from '../../messages/text.js';
import { say } from '../../words/say.js';
import type { SlashCommand } from '../command.js';
import { arrangementOf, placeArmy, saveAndShow, showArmy } from './arranging.js';
import { gameHere } from './find-game.js';

export const setup: SlashCommand = {
  name: 'setup',
  description: 'command-setup',
  options: [
    {
      type: ApplicationCommandOptionType.String,
      name: 'formation',
      description: 'command-setup-formation',
    },
    {
      type: ApplicationCommandOptionType.String,
      name: 'name',
      description: 'command-setup-name',
      max_length: MAX_ARMY_NAME,
      autocomplete: true,
    },
  ],
  async run(call, options) {
    const look = await gameHere(call);
    const [formation, name] = [options.getString('formation'), options.getString('name')];
    if (formation) return name ? saveAndShow(call, look, formation, name) : placeArmy(call, look, formation);
    if (!name) return showArmy(call, look);
    const arrangement = await arrangementOf(call, look);
    const army = arrangement.saved.find((each) => isNamed(each, typedName(name)));
    return army
      ? armyPanel({ ...arrangement, formation: army.formation })
      : armyPanel(arrangement, say('army-unknown'));
  },
  async complete(call, options) {
    const { saved } = await arrangementOf(call, await gameHere(call));
    const typed = typedName(options.getFocused()).toLowerCase();
    return saved
      .filter(({ name }) => name.toLowerCase().includes(typed))
      .map(({ name }) => ({ name, value: name }));
  },
};
