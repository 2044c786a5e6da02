import { variantOf } from '../../engine/variants/index.js';
import { counted } from '../../engine/vocabulary.js';
import type { Look } from '../../games/play/look.js';
import { button, buttonRows } from '../controls.js';
import type { Message } from '../message.js';
import { lines, plain, seatName } from '../text.js';

/** "Fusion against Ann, in #thread" */
export function gameWords({ game, view }: Look): string {
  const opponent = seatName(game, view.viewer === 'white' ? 'black' : 'white');
  return `${variantOf(view.variant).name} against ${plain(opponent)}, in <#${game.threadId}>`;
}

/** Offers the first of the games that wait on this person. */
export function withNextGame(message: Message, [next, ...others]: Look[]): Message {
  if (!next) return message;
  const more = others.length > 0 ? ` (and ${counted(others.length, 'more game')})` : '';
  return {
    ...message,
    content: lines(message.content, `Waiting for you: ${gameWords(next)}${more}.`),
    rows: buttonRows(button('Next game', ['next-game', next.game.id], 'main')),
  };
}
