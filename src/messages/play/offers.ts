import { opposite } from '../../engine/vocabulary.js';
import type { Summary } from '../../games/play/look.js';
import { isOfThisTurn } from '../../games/posts/outbox.js';
import type { ClosedOffer, Post } from '../../games/records.js';
import type { Names } from '../../words/narration.js';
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
  return offer && isOfThisTurn(game, post)
    ? `-# ${names[offer.by]}'s draw offer stands: \`/draw\` accepts it, and playing on declines it.`
    : null;
}

export function closedOfferMessage({ offer, by, fate }: ClosedOffer, names: Names, boardId: string): Message {
  const asked = names[opposite(by)];
  const fates: Record<ClosedOffer['fate'], string> = {
    accepted: `${asked} agreed.`,
    declined: `${asked} declined.`,
    lapsed: 'It lapsed, as play went on.',
    overtaken: 'The game ended before it was answered.',
  };
  return {
    content: `${names[by]} ${offer === 'draw' ? 'offered a draw' : 'asked for a takeback'}. ${fates[fate]}`,
    rows: buttonRows(button('Board', [boardId])),
  };
}
