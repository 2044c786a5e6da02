import { opposite } from '../../engine/vocabulary.js';
import type { Summary } from '../../games/play/look.js';
import { isOfThisTurn } from '../../games/posts/outbox.js';
import type { ClosedOffer, Post } from '../../games/records.js';
import type { Names } from '../../words/narration.js';
import { say } from '../../words/say.js';
import { button, buttonRows } from '../controls.js';
import type { Message } from '../message.js';

/** For a board that has pushed a draw offer up the thread, or into an older one. */
export function standingOfferWords(game: Summary, post: Post, names: Names): string | null {
  const offer = game.offers.find(
    ({ kind, open, madeIn = game.version }) =>
      kind === 'draw' &&
      open &&
      (post.news.kind === 'action' ? madeIn < post.version : madeIn <= post.version),
  );
  return offer && isOfThisTurn(game, post) ? `-# ${say('offer-stands', { name: names[offer.by] })}` : null;
}

export function closedOfferMessage({ offer, by, fate }: ClosedOffer, names: Names, boardId: string): Message {
  const made = say(`offer-made-${offer}`, { name: names[by] });
  return {
    content: `${made} ${say(`offer-${fate}`, { name: names[opposite(by)] })}`,
    rows: buttonRows(button(say('button-board'), [boardId])),
  };
}
