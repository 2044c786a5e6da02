import type { View } from '../../engine/rules/view.js';
import { turnsPlayed } from '../../engine/state/table.js';
import { variantOf } from '../../engine/variants/index.js';
import { COLORS, type Color, capitalize, counted, listed, opposite } from '../../engine/vocabulary.js';
import { mayAbort } from '../../games/clocks/deadlines.js';
import { clocksShown, type Look } from '../../games/play/look.js';
import { cardFace, cardName } from '../../words/card-faces.js';
import { outcomeWords } from '../../words/narration.js';
import { livesWords } from '../../words/position.js';
import { lookButtons, NOW, pastId, shareButton, tryButton } from '../boards/past.js';
import { decksButton } from '../challenges/house-terms.js';
import { deadlineWords } from '../clocks/deadlines.js';
import { button, buttonRows } from '../controls.js';
import type { Message } from '../message.js';
import { namesIn } from '../posts/posts.js';
import { turnSoFarWords } from '../posts/turn-story.js';
import { reviewButton } from '../reviews/buttons.js';
import { lines } from '../text.js';
import { mayHint } from './picker.js';
import { dangerLines, ownBoard, ownSide, positionWords } from './position.js';

/** Who is waited for and until when, or how the game ended. */
export function statusWords({ game, view, moment }: Look): string {
  const names = namesIn(game);
  if (view.outcome) return outcomeWords(view.outcome, names, variantOf(view.variant));
  const who = listed(view.waitingOn.map((color) => (color === view.viewer ? '**you**' : names[color])));
  return `Waiting for ${who}.${game.pause ? '' : deadlineWords(game, clocksShown(view), names, moment)}`;
}

const cardLines = (view: View): string[] =>
  COLORS.flatMap((color) => [
    ...view.fields[color].map(
      ({ id }) => `-# ${capitalize(color)}'s **${cardName(id)}**: ${cardFace(view, id).text}`,
    ),
    `-# ${capitalize(color)}'s deck: ${counted(view.deckSizes[color], 'card')}. Discards: ${view.discards[color].map(cardName).join(', ') || 'none'}.`,
  ]);

/** The present position, with all that a player can do beside moving. */
export function boardMessage(look: Look, side: Color = ownSide(look)): Message {
  const { game, view, settings, premoves, unposted } = look;
  const { cards, battles } = variantOf(view.variant);
  const plays = view.viewer !== 'spectator' && view.phase !== 'over';
  const onTurn = view.waitingOn.some((color) => color === view.viewer);
  const turn = turnsPlayed(view);
  const lives = livesWords(view);
  const board = { ...ownBoard(look), orientation: side, events: unposted };
  return {
    content: lines(
      statusWords(look),
      turnSoFarWords(unposted, namesIn(game)),
      ...dangerLines(view),
      lives && `-# ${lives}`,
      ...(cards ? cardLines(view) : []),
      settings.describe && `-# ${positionWords(view)}`,
    ),
    rows: [
      ...buttonRows(
        onTurn && button(view.phase === 'setup' ? 'Set up' : 'Move', ['move', game.id], 'main'),
        plays && cards && button('Hand', ['hand', game.id]),
        onTurn && mayHint(look) && button('Hint', ['hint', game.id]),
        view.phase === 'play' && tryButton(game.id, turn, side),
        premoves.length > 0 && button('Premoves', ['premoves', game.id]),
        view.phase === 'over' && reviewButton(game.id, 'Review', 'main'),
        view.phase === 'over' && shareButton(game.id, turn, side),
      ),
      ...buttonRows(
        turn > 0 && button('History', pastId(game.id, turn, side)),
        ...(view.phase === 'setup' ? [] : lookButtons(game.id, NOW, { view, orientation: side })),
        button('Flip', ['flip', game.id, opposite(side)]),
      ),
      ...buttonRows(
        button('Rules', ['rules', view.variant]),
        decksButton(game),
        plays && button('Offer draw', ['offer', game.id, game.version, 'draw']),
        plays && !battles && button('Take back', ['offer', game.id, game.version, 'takeback']),
        plays && button(mayAbort(game, view) ? 'Abort or resign' : 'Resign', ['quit', game.id], 'danger'),
      ),
    ],
    picture: view.phase === 'setup' ? { ...board, alt: 'The board during set-up.' } : board,
    linksTo: game.id,
  };
}

export const quitMessage = ({ game, view }: Look): Message => ({
  content: mayAbort(game, view)
    ? 'Resigning gives your opponent the win. As you have not both moved yet, you can abort instead, with no result.'
    : 'Resign this game? Your opponent wins, and it cannot be undone.',
  rows: buttonRows(
    button('Resign', ['resign', game.id], 'danger'),
    mayAbort(game, view) && button('Abort', ['abort', game.id]),
    button('Keep playing', ['dismiss']),
  ),
});
