import { opposite } from '../../engine/vocabulary.js';
import { variantNoun } from '../../phrases/nouns.js';
import type { Challenge, Game, PostRef } from '../../store/records.js';
import type { Actor, Backend } from '../backend.js';
import { type Change, change } from '../change.js';
import { startingGame } from '../clocks/coming-back.js';
import { requireLegalDeck } from '../decks/decks.js';
import { newId } from '../ids.js';
import { GameEdit, requirePlayer } from '../play/edit.js';
import { type Summary, summaryOf } from '../play/look.js';
import { oweAnnouncements } from '../posts/announcements.js';
import { oweBulletin } from '../posts/bulletins.js';
import { removeLater } from '../posts/tidying.js';
import { levelAfter } from '../ratings/levels-beaten.js';
import { ratingOf } from '../ratings/standings.js';
import { Refusal } from '../refusal.js';
import { channelLinks, guildOf, isAllowed } from '../servers/servers.js';
import type { Sight } from '../servers/sight.js';
import { closePost, type Opened, openChallenge, pairingOf, withdraw } from './challenges.js';
import { isWithin, rangePhrase } from './conditions.js';
import { requirePairable } from './may-pair.js';
import { beginGame, requireRoomForGame } from './new-game.js';
import { endPauses, pauseRepeats } from './repeats.js';

async function take(
  current: Change,
  actor: Actor,
  id: string,
  role: 'challenger' | 'opponent',
): Promise<Challenge> {
  const challenge = await current.tx.get('challenge', id);
  if (challenge?.guildId !== actor.guildId || challenge.expiresAt <= current.now) {
    const began = await current.backend.store.has('game', id);
    throw new Refusal(began ? 'challenge-taken' : 'challenge-gone');
  }
  const isOwn = challenge.challenger.id === actor.id;
  if (role === 'challenger' && !isOwn) throw new Refusal('challenge-not-challenger');
  if (role === 'opponent' && isOwn) throw new Refusal('challenge-is-own');
  if (role === 'opponent' && (challenge.opponentId ?? actor.id) !== actor.id) {
    throw new Refusal('challenge-for-another');
  }
  withdraw(current, challenge);
  return challenge;
}

async function requireInRange({ backend }: Change, actor: Actor, { range, terms }: Challenge): Promise<void> {
  if (!range) return;
  const rating = await ratingOf(backend, actor.guildId, actor.id, terms.variant);
  if (!isWithin(rating, range))
    throw new Refusal('challenge-out-of-range', {
      variant: variantNoun(terms.variant),
      range: rangePhrase(range),
      rating,
    });
}

/** The thread grows from the challenge's message, if that is in the game's channel. */
async function begin(
  current: Change,
  actor: Actor,
  challenge: Challenge,
  post = challenge.post,
): Promise<Game> {
  const { backend } = current;
  const guild = await guildOf(backend, actor.guildId);
  if (!isAllowed(guild, challenge.channelId))
    throw new Refusal('challenge-channel-closed', {
      channel: `<#${challenge.channelId}>`,
      channels: channelLinks(guild),
    });
  await requirePairable(backend, actor, challenge.challenger.id, 'challenge-cannot-accept');
  endPauses(current, actor.id, challenge.challenger.id);
  await requireInRange(current, actor, challenge);
  await requireLegalDeck(backend, actor.id, challenge.terms);
  const game = await beginGame(current, {
    ...pairingOf(challenge, actor),
    anchorId: post?.channelId === challenge.channelId ? post.messageId : null,
    announcements: post && [post],
  });
  await requireRoomForGame(current, actor.guildId, actor.id);
  await requireRoomForGame(current, actor.guildId, challenge.challenger.id, 'challenge-challenger-full');
  return game;
}

/** For a press on the challenge's own message, which the caller answers by replacing it. */
export const acceptChallenge = (
  backend: Backend,
  actor: Actor,
  id: string,
  pressed: PostRef,
): Promise<Summary> =>
  startingGame(backend, actor, { kind: 'accept', id }, async (current) =>
    summaryOf(await begin(current, actor, await take(current, actor, id, 'opponent'), pressed)),
  );

async function beginFromAfar(current: Change, actor: Actor, challenge: Challenge): Promise<Summary> {
  const game = await begin(current, actor, challenge);
  await oweAnnouncements(current, game);
  return summaryOf(game);
}

/** For a press on a private message, which may be in any channel. */
export const acceptFromAfar = (backend: Backend, actor: Actor, id: string, sight: Sight): Promise<Summary> =>
  startingGame(backend, actor, { kind: 'accept', id }, async (current) => {
    const challenge = await take(current, actor, id, 'opponent');
    if (!sight.mayPlayIn(challenge.channelId))
      throw new Refusal('challenge-lacks-permission', { channel: `<#${challenge.channelId}>` });
    return beginFromAfar(current, actor, challenge);
  });

/** For a press on the challenge's own message, as is `declineChallenge`. */
export const cancelChallenge = (
  backend: Backend,
  actor: Actor,
  id: string,
  pressed: PostRef,
): Promise<Challenge> =>
  change(backend, actor, async (current) => {
    const challenge = await take(current, actor, id, 'challenger');
    await pauseRepeats(current, challenge, 'cancelled');
    removeLater(current, actor.guildId, pressed, 'cancelled');
    return challenge;
  });

async function decline(current: Change, actor: Actor, id: string): Promise<Challenge> {
  const challenge = await take(current, actor, id, 'opponent');
  if (!challenge.opponentId) throw new Refusal('challenge-open-to-all');
  await pauseRepeats(current, challenge, 'declined');
  return challenge;
}

/** The challenger is told where they made the challenge, by a new message, since an edit pings nobody. */
const oweNotice = (
  current: Change,
  { id, guildId, challenger }: Challenge,
  { channelId }: PostRef,
  opponentId: string,
): Promise<void> =>
  oweBulletin(
    current,
    `declined.${id}`,
    { guildId, channelId },
    { kind: 'challenge-declined', guildId, challengerId: challenger.id, opponentId },
  );

export const declineChallenge = (
  backend: Backend,
  actor: Actor,
  id: string,
  pressed: PostRef,
): Promise<Challenge> =>
  change(backend, actor, async (current) => {
    const challenge = await decline(current, actor, id);
    removeLater(current, actor.guildId, pressed, 'declined');
    await oweNotice(current, challenge, pressed, actor.id);
    return challenge;
  });

export async function tellDeclined(current: Change, challenge: Challenge, opponentId: string): Promise<void> {
  await closePost(current, challenge, 'declined');
  if (challenge.post) await oweNotice(current, challenge, challenge.post, opponentId);
}

export const declineFromAfar = (backend: Backend, actor: Actor, id: string): Promise<Challenge> =>
  change(backend, actor, async (current) => {
    const challenge = await decline(current, actor, id);
    await tellDeclined(current, challenge, actor.id);
    return challenge;
  });

/** Challenges the same opponent on the same terms with colours swapped, or accepts if they have done so. */
export const rematch = (
  backend: Backend,
  actor: Actor,
  gameId: string,
  kind: 'rematch' | 'next-level' = 'rematch',
): Promise<Opened> =>
  startingGame(backend, actor, { kind, id: gameId }, async (current) => {
    const { tx } = current;
    const { game, color } = requirePlayer(await tx.get('game', gameId), actor);
    if (game.state.table.phase !== 'over') throw new Refusal('rematch-still-running');
    if (game.rematchId) {
      const waiting = await tx.get('challenge', game.rematchId);
      if (waiting?.challenger.id === actor.id) throw new Refusal('rematch-offered');
      if (waiting)
        return {
          game: await beginFromAfar(current, actor, await take(current, actor, waiting.id, 'opponent')),
        };
      if (await tx.has('game', game.rematchId)) throw new Refusal('rematch-begun');
    }
    const { userId: opponentId, level: same } = game.seats[opposite(color)];
    const level = kind === 'next-level' && same !== null ? levelAfter(same) : same;
    if (!opponentId && level === null) throw new Refusal('rematch-opponent-left');
    const rematchId = newId();
    new GameEdit(current, Object.assign(game, { rematchId })).save();
    const fen = game.state.table.opening.fen ?? undefined;
    return openChallenge(
      current,
      actor,
      { ...game.terms, channelId: game.channelId, opponentId, level, color: opposite(color), fen },
      rematchId,
    );
  });
