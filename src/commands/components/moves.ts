import { Refusal } from '../../games/refusal.js';
import { takeAction } from '../../games/turns.js';
import { button, buttonRows } from '../../messages/controls.js';
import { mayHint, stepAfter } from '../../messages/picker.js';
import type { Components } from '../command.js';
import { gamePressed, gameUnchanged, refOf, requireSeat } from '../find-game.js';
import { nextStep, submitMove } from '../moving.js';

export const moves: Components = {
  move: async (call, press) => nextStep(call, await gamePressed(call, press)),
  async pick(call, press) {
    const look = await gamePressed(call, press);
    const [square = '', travels] = press.value?.split(' ') ?? [];
    const isCurrent = press.args[1] === String(look.game.version) && look.view.viewer === look.view.turn;
    return (isCurrent && stepAfter(look, square, travels)) || nextStep(call, look);
  },
  go: async (call, press) => submitMove(call, await gameUnchanged(call, press), press.value ?? ''),
  choose: async (call, press) => submitMove(call, await gameUnchanged(call, press), press.args[2] ?? ''),
  play: async (call, press) => submitMove(call, await gameUnchanged(call, press), press.args[2] ?? '', true),
  async pass(call, press) {
    await takeAction(call.backend, call.actor, refOf(await gameUnchanged(call, press)), { type: 'pass' });
    return { content: 'You passed.' };
  },
  async hint(call, press) {
    const look = await gamePressed(call, press);
    if (!mayHint(look)) throw new Refusal('hints are only for casual games against the computer');
    if (look.view.turn !== requireSeat(look)) throw new Refusal('it is not your turn');
    return {
      content: '💡',
      rows: buttonRows(button('Move', ['move', look.game.id], 'main')),
      chore: { kind: 'hint', view: look.view },
    };
  },
};
