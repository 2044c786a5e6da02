import { rulingEffect } from '../../club/tournaments/results.js';
import { CLOSED } from '../../games/play/endings.js';
import { Refusal } from '../../games/refusal.js';
import { button, buttonRows } from '../../messages/controls.js';
import { lines } from '../../messages/text.js';
import { rulingEffectWords } from '../../messages/tournaments/rulings.js';
import { say } from '../../words/say.js';
import { gameHere } from '../play/find-game.js';
import type { AdminCommand } from '../servers/admin-subcommand.js';

export const end: AdminCommand = {
  name: 'end',
  description: 'command-admin-end',
  async run(call) {
    const { game, view } = await gameHere(call);
    if (view.outcome) throw new Refusal('ruling-already-over');
    const effect = await rulingEffect(call.backend, game, CLOSED);
    return {
      content: lines(say('ruling-end-question'), rulingEffectWords(effect)),
      rows: buttonRows(
        button(say('ruling-button-end'), ['close', game.id], 'danger'),
        button(say('ruling-button-leave'), ['dismiss']),
      ),
    };
  },
};
