import { randomInt } from 'node:crypto';
import { byColor } from '../../engine/vocabulary.js';
import { type Index, openChallengesIndex, personalIndex } from '../../store/indexes.js';
import type { Subject } from '../../store/posts/bulletin-schema.js';
import type { Challenge, PostRef, Terms } from '../../store/records.js';
import type { Actor, Backend } from '../backend.js';
import { type Change, change, setDue } from '../change.js';
import { clockOr, isLiveClock } from '../clocks/clocks.js';
import { startingGame } from '../clocks/coming-back.js';
import { requireLegalDeck } from '../decks/decks.js';
import { newId } from '../ids.js';
import { enrol, saveNames } from '../people/people.js';
import { type Summary, summaryOf } from '../play/look.js';
import { oweEdit } from '../posts/announcements.js';
import { removeLater } from '../posts/tidying.js';
import { Refusal } from '../refusal.js';
import { guildOf, requireAllowed } from '../servers/servers.js';
import { DAY, MINUTE, type Moment } from '../time.js';
import { openingView, requireSoundRange } from './conditions.js';
import { requireNotBarred, requirePairable } from './may-pair.js';
import { beginGame, type Pairing, type Player, requireRoomForGame } from './new-game.js';
import { pauseRepeats, requireFirstTap, requireNoPause } from './repeats.js';
import { requireSoundTerms } from './terms.js';

const CHALLENGE_LIFE = 7 * DAY;
/** A live game must not start after its challenger has gone. */
const LIVE_CHALLENGE_LIFE = 10 * MINUTE;
const MAX_OPEN_CHALLENGES = 5;

export interface Wish extends Partial<Terms>, Pick<Challenge, 'color' | 'fen' | 'range'> {
  /** The channel or forum in which the game's thread will be. */
  channelId: string;
  opponentId: string | null;
  /** Set to play the computer. */
  level: number | null;
}

/** `isRepeat`: its opponent has yet to answer another from the same person, and is not pinged again. */
export type Opened = { challenge: Challenge; moment: Moment; isRepeat: boolean } | { game: Summary };

/** The game takes the challenge's id. */
export function pairingOf(
  { id, guildId, channelId, terms, challenger, color, fen }: Challenge,
  opponent: Player,
): Pairing {
  const drawn = randomInt(2) ? 'white' : 'black';
  const own = color === 'random' ? drawn : color;
  const players = byColor((side) => (side === own ? challenger : opponent));
  return { id, guildId, channelId, terms, players, fen, absent: 'level' in opponent ? [] : [own] };
}

/** The challenge that a wish comes to, if it can be granted. Terms left out are the server's. */
export async function draftChallenge(
  current: Change,
  actor: Actor,
  wish: Wish,
  id: string,
): Promise<Challenge> {
  const { guildId } = actor;
  const { channelId, opponentId, level, color, range } = wish;
  const guild = await guildOf(current.backend, guildId);
  await requireNotBarred(current.backend, actor);
  requireAllowed(guild, channelId);
  if (opponentId === actor.id) throw new Refusal('challenge-yourself');
  if (opponentId) {
    await requireNoPause(current, actor.id, opponentId);
    await requirePairable(current.backend, actor, opponentId, 'challenge-not-now');
  }
  const { variant = guild.variant, rated = true } = wish;
  const { fatigue = false, decks = 'standard', lives = 1 } = wish;
  const terms: Terms = { variant, ...clockOr(wish, guild), rated, fatigue, decks, lives };
  requireSoundTerms(terms);
  await requireLegalDeck(current.backend, actor.id, terms);
  if (range && (opponentId || level !== null)) throw new Refusal('challenge-range-with-opponent');
  if (range) requireSoundRange(range);
  const fen = wish.fen === undefined ? undefined : (openingView(variant, wish.fen).opening.fen ?? undefined);
  await requireRoomForGame(current, guildId, actor.id);
  return {
    id,
    guildId,
    channelId,
    challenger: { id: actor.id, names: actor.names },
    opponentId,
    color,
    terms: { ...terms, rated: rated && level === null && !fen },
    expiresAt: current.now + (isLiveClock(terms) ? LIVE_CHALLENGE_LIFE : CHALLENGE_LIFE),
    fen,
    range,
  };
}

const indexesOf = ({ guildId, challenger, opponentId }: Challenge): Index[] => [
  personalIndex('challenges', guildId, challenger.id),
  opponentId ? personalIndex('invitations', guildId, opponentId) : openChallengesIndex(guildId),
];

/** The soonest to expire first. */
export async function challengesIn({ store }: Backend, index: Index, now: number): Promise<Challenge[]> {
  const found = await Promise.all((await index.ids(store)).map((id) => store.getIfSound('challenge', id)));
  return found
    .flatMap((challenge) => (challenge && challenge.expiresAt > now ? challenge : []))
    .sort((a, b) => a.expiresAt - b.expiresAt);
}

export async function openChallenge(current: Change, actor: Actor, wish: Wish, id: string): Promise<Opened> {
  const { backend, tx, now, wall } = current;
  const { guildId } = actor;
  const { opponentId, level } = wish;
  await requireFirstTap(current, actor);
  await saveNames(current, guildId, actor);
  const challenge = await draftChallenge(current, actor, wish, id);
  if (level !== null) return { game: summaryOf(await beginGame(current, pairingOf(challenge, { level }))) };

  const waiting = await challengesIn(backend, personalIndex('challenges', guildId, actor.id), now);
  if (waiting.length >= MAX_OPEN_CHALLENGES) {
    throw new Refusal('challenge-too-many', { most: MAX_OPEN_CHALLENGES });
  }
  tx.put('challenge', id, challenge);
  for (const index of indexesOf(challenge)) index.add(tx, id);
  if (opponentId) enrol(current, guildId, opponentId);
  setDue(current, 'challenge', id, challenge.expiresAt);
  const isRepeat = waiting.some((other) => other.opponentId === opponentId);
  return { challenge, moment: { now, wall }, isRepeat };
}

/** Opens a challenge, or starts a game at once against the computer. */
export const issueChallenge = (backend: Backend, actor: Actor, wish: Wish): Promise<Opened> =>
  startingGame(backend, actor, { kind: 'issue', wish }, (current) =>
    openChallenge(current, actor, wish, newId()),
  );

export function withdraw(current: Change, challenge: Challenge): void {
  current.tx.remove('challenge', challenge.id);
  for (const index of indexesOf(challenge)) index.remove(current.tx, challenge.id);
  setDue(current, 'challenge', challenge.id, null);
}

export type Fate = Extract<Subject, { kind: 'challenge-closed' }>['fate'];

/** For a challenge that ends other than by a press on its own message, which would keep its buttons. */
export async function closePost(
  current: Change,
  { guildId, terms, post }: Challenge,
  fate: Fate,
): Promise<void> {
  if (!post) return;
  await oweEdit(current, guildId, post, { kind: 'challenge-closed', variant: terms.variant, fate });
  removeLater(current, guildId, post, fate);
}

/** For a press on its own message whose answer, which would have closed it, did not get through. */
export const closePostAfterAll = (backend: Backend, challenge: Challenge, fate: Fate): Promise<void> =>
  change(backend, null, (current) => closePost(current, challenge, fate));

/** A public answer to a command has no picture, so a worker adds that of a starting position. */
export const recordChallengePost = (backend: Backend, id: string, post: PostRef): Promise<void> =>
  change(backend, null, async (current) => {
    const challenge = await current.tx.get('challenge', id);
    if (!challenge) return;
    current.tx.put('challenge', id, { ...challenge, post });
    if (challenge.fen) await oweEdit(current, challenge.guildId, post, { kind: 'challenge', id });
  });

export const dropChallenge = (backend: Backend, id: string): Promise<void> =>
  change(backend, null, async (current) => {
    const challenge = await current.tx.get('challenge', id);
    if (!challenge) return setDue(current, 'challenge', id, null);
    withdraw(current, challenge);
    const fate = challenge.expiresAt <= current.now ? 'expired' : 'cancelled';
    if (fate === 'cancelled') await pauseRepeats(current, challenge, fate);
    await closePost(current, challenge, fate);
  });

export const openChallengesOf = (backend: Backend, actor: Actor): Promise<string[]> =>
  personalIndex('challenges', actor.guildId, actor.id).ids(backend.store);
