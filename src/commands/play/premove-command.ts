import { ApplicationCommandOptionType } from 'discord.js';
import { turnsPlayed } from '../../engine/state/table.js';
import { opposite } from '../../engine/vocabulary.js';
import type { Look } from '../../games/play/look.js';
import { addPremove, RiskyPremove } from '../../games/play/premoves.js';
import { stepOf, unchanged } from '../../games/premove-list.js';
import { Refusal } from '../../games/refusal.js';
import { premoveMessage } from '../../messages/play/premoves.js';
import type { Attempt } from '../../study/boards/pretend.js';
import { say } from '../../words/say.js';
import { currentDialect } from '../../words/typing.js';
import { openStudy } from '../boards/flow.js';
import type { Call, Reply, SlashCommand } from '../command.js';
import { gameHere, requireSeat } from './find-game.js';

/** Plays the line out on a private board, which says what it risks and can save it. */
function showRisks(call: Call, { game, view }: Look, { moves, phrase }: RiskyPremove): Promise<Reply> {
  const own = opposite(view.turn);
  const play = moves.map(stepOf).map(
    ({ move, ending }, index): Attempt => ({
      color: index % 2 ? own : view.turn,
      action: { type: 'move', move },
      ending,
    }),
  );
  return openStudy(call, 'line', [game.id, turnsPlayed(view), own].join('-'), { play, lead: say(phrase) });
}

export const premove: SlashCommand = {
  name: 'premove',
  description: 'command-premove',
  options: [{ type: ApplicationCommandOptionType.String, name: 'line', description: 'command-premove-line' }],
  async run(call, options) {
    const look = await gameHere(call);
    requireSeat(look);
    if (look.voter) throw new Refusal('vote-only-votes');
    const line = options.getString('line');
    if (!line) return premoveMessage(look.game.id, unchanged(look.premoves));
    try {
      const change = await addPremove(call.backend, call.actor, look.game.id, line, currentDialect());
      return premoveMessage(look.game.id, change);
    } catch (error) {
      if (!(error instanceof RiskyPremove)) throw error;
      return showRisks(call, look, error);
    }
  },
};
