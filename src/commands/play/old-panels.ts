import { formationFrom, standardFormation } from '../../engine/rules/formation.js';
import { variantOf } from '../../engine/variants/index.js';
import { userOf } from '../../games/people/people.js';
import { movePanel } from '../../messages/play/picker.js';
import { aimCard } from '../cards/card-play.js';
import type { Components } from '../command.js';
import { takeOther } from './acting.js';
import { anyFormation, placeArmy, showArmy } from './arranging.js';
import { gamePressed, gameUnchanged, requireTurn } from './find-game.js';
import { isOnTurn, nextStep, submitMove } from './moving.js';

/** The controls of format 1's panels, which were made of menus. They stay in Discord, so they must work. */
export const oldPanels: Components = {
  async pick(call, press) {
    const look = await gamePressed(call, press);
    const [square = '', travels] = press.value?.split(' ') ?? [];
    const isCurrent = press.args[1] === String(look.game.version) && isOnTurn(look);
    return isCurrent ? movePanel(look, `at-${square}${travels ? `-${travels}` : ''}`) : nextStep(call, look);
  },
  go: async (call, press) => submitMove(call, await gameUnchanged(call, press), press.value ?? ''),
  play: async (call, press) =>
    submitMove(call, await gameUnchanged(call, press), press.args[2] ?? '', 'sure'),
  pass: async (call, press) => takeOther(call, await gameUnchanged(call, press), { type: 'pass' }, 'tapped'),
  async card(call, press) {
    const [type = '', card = '', ...targets] = press.value?.split(' ') ?? [];
    return aimCard(call, await gameUnchanged(call, press), { type, card, targets }, 'tapped');
  },
  discard: async (call, press) =>
    takeOther(call, await gameUnchanged(call, press), { type: 'discard', card: press.value ?? '' }, 'tapped'),
  async army(call, press) {
    const look = await gamePressed(call, press);
    requireTurn(look, 'setup');
    const variant = variantOf(look.view.variant);
    if (press.args[1] === 'random') return placeArmy(call, look, anyFormation(variant));
    const last =
      press.args[1] === 'last' ? (await userOf(call.backend, call.actor.id)).formations[variant.id] : null;
    return placeArmy(call, look, last ?? standardFormation(variant));
  },
  async place(call, press) {
    const look = await gamePressed(call, press);
    const [step, ...rest] = press.value?.split(' ') ?? [];
    if (step === 'done') return placeArmy(call, look, rest.join(''));
    const color = requireTurn(look, 'setup');
    return showArmy(call, look, formationFrom(variantOf(look.view.variant), color, rest));
  },
};
