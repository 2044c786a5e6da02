import { clearOwed, markOwed } from '../../store/owed.js';
import type { OfferPost } from '../../store/play/offer-schema.js';
import { linkThread } from '../../store/play/threads.js';
import type { Suspicion } from '../../store/posts/bulletin-schema.js';
import { dropFirstPosts, firstPosts } from '../../store/posts/outbox.js';
import type { Delivery, Obstacle, Post } from '../../store/records.js';
import type { Transaction } from '../../store/transaction.js';
import type { Backend } from '../backend.js';
import { change } from '../change.js';
import { threadIsCurrent } from '../clocks/timekeeping.js';
import { newId } from '../ids.js';
import { editGame, GameEdit, keepsPosting } from '../play/edit.js';
import { type Summary, summaryOf } from '../play/look.js';
import { oweAnnouncements } from './announcements.js';
import { Overtaken, oweLook } from './bulletins.js';
import { suspectDouble } from './doubles.js';
import { followOfferPost } from './offer-posts.js';
import { pause, unpause } from './pauses.js';
import { awaitsReply, withReply } from './replies.js';
import { followThreadLife } from './tidying.js';

/** Whether the game still waits for what it did when this post was owed. Cards played since do not change that. */
export const isOfThisTurn = ({ version, unposted }: Summary, post: Post): boolean =>
  post.version >= (unposted?.after ?? version);

/** The next thing that a game needs from Discord. */
export interface OwedPost {
  game: Summary;
  post: Post;
  /** The post together with the computer's reply, if they go in one message. */
  joint: Post | null;
  delivery: Delivery;
  /** An earlier try at the same step may have worked, so Discord must be asked before it is repeated. */
  isRetry: boolean;
  /** Names this try. */
  holder: string;
  /** The game's latest message in this thread. */
  previousId: string | null;
}

export const deliveryOf = async (tx: Transaction, gameId: string): Promise<Delivery> =>
  (await tx.get('delivery', gameId)) ?? {
    done: 0,
    attempt: null,
    lastMessageId: null,
    joined: null,
    vouched: false,
  };

/** What a try at this step may have doubled: the thread, or the post. */
function doubleOf({ game, post, previousId }: OwedPost): Omit<Suspicion, 'waits'> {
  const { id: gameId, guildId, channelId, threadId } = game;
  if (!threadId) return { guildId, channelId, subject: { kind: 'spare-threads', gameId } };
  const of = { gameId, number: post.number };
  return { guildId, channelId: threadId, subject: { kind: 'doubles', after: previousId ?? '0', of } };
}

/** Marks the next step as tried and returns it. If there is none the debt is cleared, or put off while a post waits. */
export const nextOwedPost = (backend: Backend, gameId: string): Promise<OwedPost | null> =>
  change(backend, null, async (current) => {
    const { tx, wall } = current;
    const [game, delivery, [post, next]] = await Promise.all([
      tx.get('game', gameId),
      deliveryOf(tx, gameId),
      firstPosts(backend.store, gameId, 2),
    ]);
    if (!game || !keepsPosting(game) || !post) {
      clearOwed(tx, 'posts', gameId);
      return null;
    }
    if (!next && awaitsReply(post, wall)) {
      markOwed(tx, 'posts', gameId, post.wallHeldUntil ?? wall);
      return null;
    }
    const step = game.threadId ? `post ${post.number} in ${game.threadId}` : `thread ${game.threads}`;
    // What was tried alone stays alone, so that any two copies of it are the same.
    const joint = game.threadId && delivery.attempt !== step ? withReply(post, next) : null;
    const attempt = joint ? `${step} with its reply` : step;
    const holder = newId();
    tx.put('delivery', gameId, { ...delivery, attempt, holder });
    const isRetry = delivery.attempt === attempt || post.number < (delivery.doubtfulBelow ?? 0);
    const previousId = delivery.joined === game.threadId ? delivery.lastMessageId : null;
    const owed = { game: summaryOf(game), post, joint, delivery, isRetry, holder, previousId };
    if (delivery.attempt === attempt) suspectDouble(current, doubleOf(owed));
    return owed;
  });

export const holdsPost = async ({ store }: Backend, { game, holder }: OwedPost): Promise<boolean> =>
  (await store.get('delivery', game.id))?.holder === holder;

/** Has any second copy deleted that an overtaken try made. */
export const concedePost = (backend: Backend, owed: OwedPost): Promise<void> =>
  change(backend, null, (current) => oweLook(current, doubleOf(owed)));

export const keepPlace = (
  backend: Backend,
  { game, holder }: OwedPost,
  search: string,
  place: string,
): Promise<void> =>
  change(backend, null, async ({ tx }) => {
    const delivery = await deliveryOf(tx, game.id);
    if (delivery.holder !== holder) throw new Overtaken();
    tx.put('delivery', game.id, { ...delivery, searched: { ...delivery.searched, [search]: place } });
  });

/** How a post was dealt with: by a message, by reaching the thread without one, or by neither. */
export type Handling = ({ how: 'posted'; messageId: string } | { how: 'reached' | 'skipped' }) & {
  /** For an offer, or the closing of one. */
  offerPost?: OfferPost | undefined;
  /** The message has the computer's reply too. */
  hasReply?: boolean;
};

/** Records a post as dealt with, once, and starts the clocks that waited for it. Returns whether more are owed. */
export const finishPost = (
  backend: Backend,
  { game: { id, threadId }, post, holder }: OwedPost,
  handling: Handling,
): Promise<boolean> =>
  change(backend, null, async (current) => {
    const { tx } = current;
    const count = handling.hasReply ? 2 : 1;
    const [game, delivery, owed] = await Promise.all([
      tx.get('game', id),
      deliveryOf(tx, id),
      firstPosts(backend.store, id, count + 1),
    ]);
    if (!game) return false;
    if (delivery.holder !== holder) throw new Overtaken();
    const [last = post, next] = owed.slice(count - 1);
    dropFirstPosts(tx, id, count);
    tx.put('delivery', id, {
      ...delivery,
      done: last.number + 1,
      attempt: null,
      vouched: false,
      refusals: undefined,
      holder: undefined,
      searched: undefined,
      offers: await followOfferPost(current, game, delivery, post, handling.offerPost),
      ...(handling.how === 'posted' && { lastMessageId: handling.messageId, joined: threadId }),
    });
    if (!next) clearOwed(tx, 'posts', id);
    await followThreadLife(current, game, last);
    const hasPassed = game.pause !== null && keepsPosting(game) && (handling.how !== 'skipped' || !next);
    const isAwaited = !next && (game.unshownSince !== undefined || game.overdue === true);
    if (!hasPassed && !isAwaited) return next !== undefined;
    const edit = new GameEdit(current, game);
    const { posts } = game;
    if (hasPassed) unpause(edit);
    if (isAwaited) await threadIsCurrent(edit, handling.how === 'posted');
    edit.save();
    return next !== undefined || game.posts > posts;
  });

/** Returns whether the thread is the game's: a request that was on its way when a try was overtaken makes a second. */
export const recordThread = (
  backend: Backend,
  { game: asked }: OwedPost,
  threadId: string,
): Promise<boolean | null> =>
  editGame(backend, asked.id, async ({ game, change }) => {
    if (game.threads !== asked.threads || game.threadId) return game.threadId === threadId;
    game.threadId = threadId;
    linkThread(change.tx, threadId, game.id);
    // No interaction waits to add the link to a challenge that a seek took.
    if (game.isSought) await oweAnnouncements(change, game);
    return true;
  });

/** `hidden` is for a thread whose history came back empty, which is how Discord refuses to show it. */
export const recordRefusal = (
  backend: Backend,
  { game: asked }: OwedPost,
  obstacle: Obstacle | 'hidden',
): Promise<unknown> =>
  editGame(backend, asked.id, async (edit) => {
    const { tx } = edit.change;
    if (obstacle === 'hidden')
      tx.put('delivery', asked.id, { ...(await deliveryOf(tx, asked.id)), vouched: true });
    if (edit.game.threads === asked.threads) pause(edit, obstacle === 'hidden' ? 'permission' : obstacle);
  });

/** What to do about a step that failed, and may work later. */
export interface Deferral {
  /** How long to leave it alone. Without this it is tried again as any failed job is. */
  delay?: number;
  /** What to tell the players, once it has lasted long enough to matter. */
  obstacle?: 'outage' | 'refused';
  /** What Discord did with the request, if it is known not to have carried it out. */
  unsent?: 'limited' | 'refused';
}

export const deferPost = (
  backend: Backend,
  { game: { id }, holder, delivery: before }: OwedPost,
  { delay, obstacle, unsent }: Deferral,
): Promise<void> =>
  change(backend, null, async (current) => {
    const { tx, wall } = current;
    const [game, delivery] = await Promise.all([tx.get('game', id), deliveryOf(tx, id)]);
    if (!game || !keepsPosting(game) || delivery.holder !== holder) return;
    if (unsent) {
      const refusals = (delivery.refusals ?? 0) + Number(unsent === 'refused');
      tx.put('delivery', id, { ...delivery, attempt: before.attempt, refusals });
    }
    if (delay !== undefined) markOwed(tx, 'posts', id, wall + delay);
    if (!obstacle || game.pause?.obstacle === obstacle) return;
    const edit = new GameEdit(current, game);
    pause(edit, obstacle);
    edit.save();
  });
