import { randomInt } from 'node:crypto';
import { randomFormation, standardFormation } from '../../engine/rules/formation.js';
import { variantOf } from '../../engine/variants/index.js';
import { userOf } from '../../games/people.js';
import { takeAction } from '../../games/turns.js';
import { placementStep, placementsFrom } from '../../messages/army.js';
import type { Components } from '../command.js';
import { gamePressed, refOf, requireTurn } from '../find-game.js';
import { placeArmy } from '../slash/setup.js';

export const start: Components = {
  async army(call, press) {
    const look = await gamePressed(call, press);
    requireTurn(look, 'setup');
    const variant = variantOf(look.view.variant);
    if (press.args[1] === 'random')
      return placeArmy(call, look, randomFormation(variant, { pick: (count) => randomInt(count) }));
    const last =
      press.args[1] === 'last' ? (await userOf(call.backend, call.actor.id)).formations[variant.id] : null;
    return placeArmy(call, look, last ?? standardFormation(variant));
  },
  async place(call, press) {
    const look = await gamePressed(call, press);
    const color = requireTurn(look, 'setup');
    const [step, ...rest] = press.value?.split(' ') ?? [];
    return step === 'done'
      ? placeArmy(call, look, rest.join(''))
      : placementStep(look, color, placementsFrom(look, color, rest));
  },
  async order(call, press) {
    const first = press.args[1] === 'first';
    await takeAction(call.backend, call.actor, refOf(await gamePressed(call, press)), {
      type: 'order',
      first,
    });
    return { content: `You go ${first ? 'first' : 'second'}.` };
  },
};
