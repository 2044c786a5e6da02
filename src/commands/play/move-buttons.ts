import { Refusal } from '../../games/refusal.js';
import { gameWords } from '../../messages/play/next-game.js';
import { mayHint, movePanel } from '../../messages/play/picker.js';
import { ownBoard } from '../../messages/play/position.js';
import { lines } from '../../messages/text.js';
import type { Components } from '../command.js';
import { gamePressed, requireSeat } from './find-game.js';
import { followTap, nextStep } from './moving.js';

export const moves: Components = {
  move: async (call, press) => nextStep(call, await gamePressed(call, press)),
  tap: (call, press) => followTap(call, press, movePanel),
  async 'next-game'(call, press) {
    const look = await gamePressed(call, press);
    const step = await nextStep(call, look);
    return { ...step, content: lines(`${gameWords(look)}.`, step.content) };
  },
  async hint(call, press) {
    const look = await gamePressed(call, press);
    if (!mayHint(look)) throw new Refusal('hint-not-here');
    if (look.view.turn !== requireSeat(look)) throw new Refusal('turn-not-yours');
    const { id, version } = look.game;
    return {
      content: '💡',
      picture: ownBoard(look),
      chore: { kind: 'hint', view: look.view, game: { id, version } },
    };
  },
};
