import { variantOf } from '../../engine/variants/index.js';
import { deleteArmy } from '../../games/play/armies.js';
import { armyPanel, nameForm, swapStep } from '../../messages/play/army.js';
import { fromCode } from '../../messages/play/army-chooser.js';
import { say } from '../../words/say.js';
import type { Call, Components, Press } from '../command.js';
import {
  anyFormation,
  arrangementOf,
  chooseOrder,
  placeArmy,
  saveAndShow,
  showArmy,
} from '../play/arranging.js';
import { gamePressed, requireTurn } from '../play/find-game.js';

const formationIn = ({ args }: Press): string => fromCode(args[1] ?? '');
const arrangementPressed = async (call: Call, press: Press) =>
  arrangementOf(call, await gamePressed(call, press), formationIn(press));

export const start: Components = {
  'army-show': async (call, press) =>
    showArmy(call, await gamePressed(call, press), press.value ? fromCode(press.value) : formationIn(press)),
  async 'army-random'(call, press) {
    const look = await gamePressed(call, press);
    requireTurn(look, 'setup');
    return showArmy(call, look, anyFormation(variantOf(look.view.variant)));
  },
  'army-lift': async (call, press) =>
    swapStep(await arrangementPressed(call, press), press.value ?? press.args[2] ?? ''),
  'army-use': async (call, press) => placeArmy(call, await gamePressed(call, press), formationIn(press)),
  async 'army-name'(call, press) {
    const arrangement = await arrangementPressed(call, press);
    const late = say('start-name-late');
    return { ...armyPanel(arrangement, late), form: nameForm(arrangement) };
  },
  'army-save': async (call, press) =>
    saveAndShow(call, await gamePressed(call, press), formationIn(press), press.value ?? ''),
  async 'army-delete'(call, press) {
    const { look, formation } = await arrangementPressed(call, press);
    await deleteArmy(call.backend, call.actor, formation);
    return showArmy(call, look, formation, say('start-army-deleted'));
  },
  order: async (call, press) => chooseOrder(call, await gamePressed(call, press), press.args[1] === 'first'),
};
