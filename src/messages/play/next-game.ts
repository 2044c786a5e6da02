import type { Look } from '../../games/play/look.js';
import { variantNoun } from '../../phrases/nouns.js';
import { say } from '../../words/say.js';
import { button, buttonRows } from '../controls.js';
import type { Message } from '../message.js';
import { lines, plain, seatName } from '../text.js';

/** "Fusion against Ann, in #thread" */
export function gameWords({ game, view }: Look): string {
  const opponent = seatName(game, view.viewer === 'white' ? 'black' : 'white');
  return say('next-game-name', {
    variant: variantNoun(view.variant),
    opponent: plain(opponent),
    thread: `<#${game.threadId}>`,
  });
}

/** Offers the first of the games that wait on this person. */
export function withNextGame(message: Message, [next, ...others]: Look[]): Message {
  if (!next) return message;
  return {
    ...message,
    content: lines(message.content, say('next-game-waits', { game: gameWords(next), more: others.length })),
    rows: buttonRows(button(say('button-next-game'), ['next-game', next.game.id], 'main')),
  };
}
