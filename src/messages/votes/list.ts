import type { Glance } from '../../club/lists/game-lists.js';
import { byColor } from '../../engine/vocabulary.js';
import { needsMending } from '../../games/play/edit.js';
import { variantNoun } from '../../phrases/nouns.js';
import { say } from '../../words/say.js';
import { button, buttonRows } from '../controls.js';
import { linked } from '../lists/game-links.js';
import type { Message } from '../message.js';
import { lines, plain, seatName, shownName } from '../text.js';

const NAME_LENGTH = 20;

/** A server's running vote games. They have no player to look after them, so anyone may fix a paused one. */
export function voteListMessage(glances: Glance[]): Message {
  if (glances.length === 0) return { content: say('vote-list-empty') };
  const games = glances.map(({ game }, index) => ({ game, number: index + 1 }));
  return {
    content: lines(
      ...games.map(({ game, number }) => {
        const variant = linked(say(variantNoun(game.terms.variant)), game);
        const names = byColor((color) => plain(shownName(seatName(game, color), NAME_LENGTH)));
        return say('vote-list-entry', { number, variant, ...names }) + (game.pause ? ' ⏸️' : '');
      }),
    ),
    rows: buttonRows(
      ...games.flatMap(({ game, number }) =>
        needsMending(game)
          ? [
              game.pause?.obstacle !== 'deleted' &&
                button(say('vote-button-retry', { number }), ['vote-retry', game.id]),
              button(say('vote-button-rethread', { number }), ['vote-rethread', game.id]),
            ]
          : [],
      ),
    ),
  };
}
