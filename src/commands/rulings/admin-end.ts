import { rulingEffect } from '../../club/tournaments/results.js';
import { ALREADY_OVER, CLOSED } from '../../games/play/endings.js';
import { EnglishRefusal } from '../../games/refusal.js';
import { button, buttonRows } from '../../messages/controls.js';
import { lines } from '../../messages/text.js';
import { rulingEffectWords } from '../../messages/tournaments/rulings.js';
import { gameHere } from '../play/find-game.js';
import type { AdminCommand } from '../servers/admin-subcommand.js';

export const end: AdminCommand = {
  name: 'end',
  description: 'command-admin-end',
  async run(call) {
    const { game, view } = await gameHere(call);
    if (view.outcome) throw new EnglishRefusal(ALREADY_OVER);
    const effect = await rulingEffect(call.backend, game, CLOSED);
    return {
      content: lines(
        'End this game with no result? Play cannot go on afterwards.',
        rulingEffectWords(effect),
      ),
      rows: buttonRows(button('End the game', ['close', game.id], 'danger'), button('Leave it', ['dismiss'])),
    };
  },
};
