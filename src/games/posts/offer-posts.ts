import type { ClosedOffer, OfferPost } from '../../store/play/offer-schema.js';
import type { Delivery, Game, Post } from '../../store/records.js';
import type { Change } from '../change.js';
import { oweBulletin } from './bulletins.js';

// An offer's closing waits in the outbox behind the offer's own post, and then becomes a bulletin: an edit that
// Discord refuses must not hold up the game.

const keyOf = ({ offer, by, madeIn }: Omit<ClosedOffer, 'fate'>): string => `${offer}-${by}-${madeIn}`;

export const offerPostOf = ({ offers }: Delivery, closed: ClosedOffer): OfferPost | undefined =>
  offers?.[keyOf(closed)];

/** Remembers where an offer was posted, or owes that post its last words. Returns the posts of those that stand. */
export async function followOfferPost(
  current: Change,
  game: Game,
  { offers }: Delivery,
  { news, version }: Post,
  at: OfferPost | undefined,
): Promise<Delivery['offers']> {
  if (news.kind === 'offer' && at) return { ...offers, [keyOf({ ...news, madeIn: version })]: at };
  if (news.kind !== 'offer-closed') return offers;
  // A thread that the game has left is out of reach.
  if (at?.threadId === game.threadId) {
    await oweBulletin(
      current,
      `offer-${at.messageId}`,
      { guildId: game.guildId, channelId: at.threadId, messageId: at.messageId },
      { ...news, gameId: game.id, boardId: at.boardId },
    );
  }
  const { [keyOf(news)]: _, ...standing } = offers ?? {};
  return Object.keys(standing).length > 0 ? standing : undefined;
}
