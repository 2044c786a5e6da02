import type { View } from '../../engine/rules/view.js';
import { turnsPlayed } from '../../engine/state/table.js';
import { variantOf } from '../../engine/variants/index.js';
import { COLORS, type Color, opposite } from '../../engine/vocabulary.js';
import { mayAbort } from '../../games/clocks/deadlines.js';
import { clocksShown, type Look } from '../../games/play/look.js';
import { cardNoun, colorNoun } from '../../phrases/nouns.js';
import { phrase } from '../../phrases/phrase.js';
import { outcomeWords } from '../../words/narration.js';
import { livesWords } from '../../words/position.js';
import { say, sayTitle } from '../../words/say.js';
import { lookButtons, NOW, pastId, shareButton, tryButton } from '../boards/past.js';
import { deckLine, fieldLine } from '../boards/reach.js';
import { decksButton } from '../challenges/house-terms.js';
import { deadlineWords } from '../clocks/deadlines.js';
import { button, buttonRows } from '../controls.js';
import type { Message } from '../message.js';
import { type Part, panel, spare } from '../phone.js';
import { namesIn } from '../posts/posts.js';
import { turnSoFarWords } from '../posts/turn-story.js';
import { reviewButton } from '../reviews/buttons.js';
import { votesButton } from '../votes/buttons.js';
import { mayHint } from './picker.js';
import { dangerLines, ownBoard, ownSide, positionWords } from './position.js';

/** Who is waited for and until when, or how the game ended. */
export function statusWords({ game, view, moment, voter }: Look): string {
  const names = namesIn(game);
  if (view.outcome) return outcomeWords(view.outcome, names, variantOf(view.variant));
  const who = view.waitingOn.map((color) =>
    color === view.viewer && !voter ? phrase('status-you') : names[color],
  );
  return (
    say('status-waiting', { who }) + (game.pause ? '' : deadlineWords(game, clocksShown(view), names, moment))
  );
}

const cardLines = (view: View): Part[] =>
  COLORS.flatMap((color) => [
    ...view.fields[color].map(({ id }) =>
      spare(
        1,
        fieldLine(view, color, id),
        `-# ${sayTitle(phrase('puzzle-field-card', { color: colorNoun(color), card: cardNoun(id) }))}`,
      ),
    ),
    spare(2, deckLine(view, color)),
  ]);

/** The present position, with all that a player can do beside moving. */
export function boardMessage(look: Look, side: Color = ownSide(look)): Message {
  const { game, view, settings, premoves, unposted, voter } = look;
  const { cards, battles } = variantOf(view.variant);
  const plays = view.viewer !== 'spectator' && view.phase !== 'over';
  const onTurn = view.waitingOn.some((color) => color === view.viewer);
  const turn = turnsPlayed(view);
  const lives = livesWords(view);
  const board = { ...ownBoard(look), orientation: side, events: unposted };
  const message = panel(
    [
      statusWords(look),
      turnSoFarWords(unposted, namesIn(game)),
      ...dangerLines(view),
      lives && `-# ${lives}`,
      ...(cards ? cardLines(view) : []),
      settings.describe && `-# ${positionWords(view)}`,
    ],
    [
      ...buttonRows(
        onTurn &&
          button(say(view.phase === 'setup' ? 'button-set-up' : 'button-move'), ['move', game.id], 'main'),
        plays && !!voter && votesButton(game.id),
        plays && cards && button(say('button-hand'), ['hand', game.id]),
        onTurn && mayHint(look) && button(say('button-hint'), ['hint', game.id]),
        view.phase === 'play' && tryButton(game.id, turn, side),
        premoves.length > 0 && button(say('button-premoves'), ['premoves', game.id]),
        view.phase === 'over' && reviewButton(game.id, undefined, 'main'),
        view.phase === 'over' && shareButton(game.id, turn, side),
      ),
      ...buttonRows(
        turn > 0 && button(say('button-history'), pastId(game.id, turn, side)),
        ...(view.phase === 'setup' ? [] : lookButtons(game.id, NOW, { view, orientation: side })),
        button(say('button-flip'), ['flip', game.id, opposite(side)]),
      ),
      ...buttonRows(
        button(say('button-rules'), ['rules', view.variant]),
        decksButton(game),
        plays && !voter && button(say('button-offer-draw'), ['offer', game.id, game.version, 'draw']),
        plays &&
          !voter &&
          !battles &&
          button(say('button-take-back'), ['offer', game.id, game.version, 'takeback']),
        (voter ? onTurn : plays) &&
          button(
            say(!voter && mayAbort(game, view) ? 'button-abort-or-resign' : 'button-resign'),
            ['quit', game.id],
            'danger',
          ),
      ),
    ],
    view.phase === 'setup' ? { ...board, alt: say('board-alt-setup') } : board,
  );
  return { ...message, linksTo: game.id };
}

export const quitMessage = ({ game, view }: Look): Message => ({
  content: say(mayAbort(game, view) ? 'quit-or-abort' : 'quit-resign'),
  rows: buttonRows(
    button(say('button-resign'), ['resign', game.id], 'danger'),
    mayAbort(game, view) && button(say('button-abort'), ['abort', game.id]),
    button(say('button-keep-playing'), ['dismiss']),
  ),
});
