import { dropFirstPost, firstPosts } from '../store/outbox.js';
import { clearOwed } from '../store/owed.js';
import type { Delivery, Obstacle, Post } from '../store/records.js';
import { linkThread } from '../store/threads.js';
import { type Transaction, transact } from '../store/transaction.js';
import type { Backend } from './backend.js';
import { editGame, needsMending } from './edit.js';
import { type Summary, summaryOf } from './look.js';
import { pause, resume } from './pauses.js';

/** The next thing that a game needs from Discord. */
export interface OwedPost {
  game: Summary;
  post: Post;
  delivery: Delivery;
  /** An earlier try at the same step may have worked, so Discord must be asked before it is repeated. */
  isRetry: boolean;
}

export const deliveryOf = async (tx: Transaction, gameId: string): Promise<Delivery> =>
  (await tx.get('delivery', gameId)) ?? {
    done: 0,
    attempt: null,
    lastMessageId: null,
    joined: null,
    vouched: false,
  };

/** Marks the next step as tried and returns it, or clears the debt if there is none. */
export const nextOwedPost = ({ store }: Backend, gameId: string): Promise<OwedPost | null> =>
  transact(store, null, async (tx) => {
    const [game, delivery, [post]] = await Promise.all([
      tx.get('game', gameId),
      deliveryOf(tx, gameId),
      firstPosts(store, gameId, 1),
    ]);
    if (!game || needsMending(game) || !post) {
      clearOwed(tx, 'posts', gameId);
      return null;
    }
    const attempt = game.threadId ? `post ${post.number} in ${game.threadId}` : `thread ${game.threads}`;
    tx.put('delivery', gameId, { ...delivery, attempt });
    const isRetry = delivery.attempt === attempt || post.number < (delivery.doubtfulBelow ?? 0);
    return { game: summaryOf(game), post, delivery, isRetry };
  });

/** Records a post as made, once, or with no `messageId` as not needed. Returns whether more are owed. */
export const finishPost = (
  { store }: Backend,
  { game: { id, threadId }, post }: OwedPost,
  messageId: string | null,
): Promise<boolean> =>
  transact(store, null, async (tx) => {
    const [exists, delivery, [, next]] = await Promise.all([
      tx.has('game', id),
      deliveryOf(tx, id),
      firstPosts(store, id, 2),
    ]);
    if (!exists || delivery.done > post.number) return exists;
    dropFirstPost(tx, id);
    tx.put('delivery', id, {
      ...delivery,
      done: post.number + 1,
      attempt: null,
      vouched: false,
      ...(messageId && { lastMessageId: messageId, joined: threadId }),
    });
    if (!next) clearOwed(tx, 'posts', id);
    return next !== undefined;
  });

export const recordThread = (
  backend: Backend,
  { game: asked }: OwedPost,
  threadId: string,
): Promise<unknown> =>
  editGame(backend, asked.id, ({ game, change }) => {
    if (game.threads !== asked.threads || game.threadId) return;
    game.threadId = threadId;
    linkThread(change.tx, threadId, game.id);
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

/** Stops the clock while a post keeps failing: nobody may lose on time to a move that they were never shown. */
export const beginOutage = (backend: Backend, { game: { id }, post }: OwedPost): Promise<unknown> =>
  editGame(backend, id, async (edit) => {
    const isOwed = (await deliveryOf(edit.change.tx, id)).done <= post.number;
    if (isOwed && !edit.game.pause) pause(edit, 'outage');
  });

export const endOutage = (backend: Backend, { game: { id } }: OwedPost): Promise<unknown> =>
  editGame(backend, id, (edit) => {
    if (!needsMending(edit.game)) resume(edit);
  });
