import { variantOf } from '../../engine/variants/index.js';
import { opposite } from '../../engine/vocabulary.js';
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
import { ratingOf } from '../ratings/standings.js';
import { EnglishRefusal } from '../refusal.js';
import { channelWords, guildOf, isAllowed } from '../servers/servers.js';
import type { Sight } from '../servers/sight.js';
import { closePost, type Opened, openChallenge, pairingOf, withdraw } from './challenges.js';
import { isWithin, rangeWords } from './conditions.js';
import { requirePairable } from './may-pair.js';
import { beginGame, requireRoomForGame } from './new-game.js';
import { endPauses, pauseRepeats } from './repeats.js';

export const CHALLENGE_GONE = 'this challenge has expired or been withdrawn; `/challenge` makes a new one';

async function take(
  current: Change,
  actor: Actor,
  id: string,
  role: 'challenger' | 'opponent',
): Promise<Challenge> {
  const challenge = await current.tx.get('challenge', id);
  if (challenge?.guildId !== actor.guildId || challenge.expiresAt <= current.now) {
    const began = await current.backend.store.has('game', id);
    throw new EnglishRefusal(began ? 'this challenge has already been accepted' : CHALLENGE_GONE);
  }
  const isOwn = challenge.challenger.id === actor.id;
  if (role === 'challenger' && !isOwn) throw new EnglishRefusal('only the challenger can cancel this');
  if (role === 'opponent' && isOwn)
    throw new EnglishRefusal('this is your own challenge; someone else must answer it');
  if (role === 'opponent' && (challenge.opponentId ?? actor.id) !== actor.id) {
    throw new EnglishRefusal('this challenge is for someone else; `/challenge` makes one of your own');
  }
  withdraw(current, challenge);
  return challenge;
}

async function requireInRange({ backend }: Change, actor: Actor, { range, terms }: Challenge): Promise<void> {
  if (!range) return;
  const rating = await ratingOf(backend, actor.guildId, actor.id, terms.variant);
  if (!isWithin(rating, range))
    throw new EnglishRefusal(
      `this challenge is for a ${variantOf(terms.variant).name} rating of ${rangeWords(range)}, and yours counts as ${rating}; \`/challenge\` makes one of your own`,
    );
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
    throw new EnglishRefusal(
      `games can no longer start in <#${challenge.channelId}>; use \`/challenge\` in ${channelWords(guild)}`,
    );
  const vague = 'you cannot accept this challenge; `/challenge` makes one of your own';
  await requirePairable(backend, actor, challenge.challenger.id, vague);
  endPauses(current, actor.id, challenge.challenger.id);
  await requireInRange(current, actor, challenge);
  await requireLegalDeck(backend, actor.id, challenge.terms);
  const game = await beginGame(current, {
    ...pairingOf(challenge, actor),
    anchorId: post?.channelId === challenge.channelId ? post.messageId : null,
    announcements: post && [post],
  });
  await requireRoomForGame(current, actor.guildId, actor.id, 'you have');
  await requireRoomForGame(current, actor.guildId, challenge.challenger.id, 'the challenger has');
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
      throw new EnglishRefusal(
        `that game would be in <#${challenge.channelId}>, where you or I lack a permission that it needs; ask someone who manages this server`,
      );
    return beginFromAfar(current, actor, challenge);
  });

export const cancelChallenge = (backend: Backend, actor: Actor, id: string): Promise<Challenge> =>
  change(backend, actor, async (current) => {
    const challenge = await take(current, actor, id, 'challenger');
    await pauseRepeats(current, challenge, 'cancelled');
    return challenge;
  });

async function decline(current: Change, actor: Actor, id: string): Promise<Challenge> {
  const challenge = await take(current, actor, id, 'opponent');
  if (!challenge.opponentId)
    throw new EnglishRefusal('this challenge is open to anyone, so there is no need to decline it');
  await pauseRepeats(current, challenge, 'declined');
  return challenge;
}

export const declineChallenge = (backend: Backend, actor: Actor, id: string): Promise<Challenge> =>
  change(backend, actor, (current) => decline(current, actor, id));

/** The challenger is told where they made the challenge. */
export async function tellDeclined(current: Change, challenge: Challenge, opponentId: string): Promise<void> {
  const { id, guildId, post, challenger } = challenge;
  await closePost(current, challenge, 'declined');
  if (post)
    await oweBulletin(
      current,
      `declined.${id}`,
      { guildId, channelId: post.channelId },
      { kind: 'challenge-declined', guildId, challengerId: challenger.id, opponentId },
    );
}

export const declineFromAfar = (backend: Backend, actor: Actor, id: string): Promise<Challenge> =>
  change(backend, actor, async (current) => {
    const challenge = await decline(current, actor, id);
    await tellDeclined(current, challenge, actor.id);
    return challenge;
  });

/** Challenges the same opponent on the same terms with colours swapped, or accepts if they have done so. */
export const rematch = (backend: Backend, actor: Actor, gameId: string): Promise<Opened> =>
  startingGame(backend, actor, { kind: 'rematch', id: gameId }, async (current) => {
    const { tx } = current;
    const { game, color } = requirePlayer(await tx.get('game', gameId), actor);
    if (game.state.table.phase !== 'over') throw new EnglishRefusal('this game is still running');
    if (game.rematchId) {
      const waiting = await tx.get('challenge', game.rematchId);
      if (waiting?.challenger.id === actor.id) throw new EnglishRefusal('you have already offered a rematch');
      if (waiting)
        return {
          game: await beginFromAfar(current, actor, await take(current, actor, waiting.id, 'opponent')),
        };
      if (await tx.has('game', game.rematchId))
        throw new EnglishRefusal('the rematch has already begun; `/games` links to it');
    }
    const { userId: opponentId, level } = game.seats[opposite(color)];
    if (!opponentId && level === null)
      throw new EnglishRefusal('your opponent has left Knook; `/challenge` finds another');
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
