import { randomInt } from 'node:crypto';
import { variantOf } from '../engine/variants/index.js';
import { byColor, opposite } from '../engine/vocabulary.js';
import type { Subject } from '../store/bulletin-schema.js';
import { personalIndex } from '../store/indexes.js';
import type { Challenge, Terms } from '../store/records.js';
import type { Actor, Backend } from './backend.js';
import { oweBulletin } from './bulletins.js';
import { type Change, change, setDue } from './change.js';
import { GameEdit, requirePlayer } from './edit.js';
import { newId } from './ids.js';
import { type Summary, summaryOf } from './look.js';
import { beginGame, type Pairing, type Player, requireRoomForGame } from './new-game.js';
import { enrol, saveNames } from './people.js';
import { Refusal } from './refusal.js';
import { guildOf, requireAllowed } from './servers.js';
import { DAY, type Moment } from './time.js';

const CHALLENGE_LIFE = 7 * DAY;
const MAX_OPEN_CHALLENGES = 5;

export interface Wish extends Partial<Terms> {
  /** The channel or forum in which the game's thread will be. */
  channelId: string;
  opponentId: string | null;
  /** Set to play the computer. */
  level: number | null;
  color: Challenge['color'];
}

export type Opened = { challenge: Challenge; moment: Moment } | { game: Summary };

/** The game takes the challenge's id. */
function pairingOf(
  { id, guildId, channelId, terms, challenger, color }: Challenge,
  opponent: Player,
): Pairing {
  const drawn = randomInt(2) ? 'white' : 'black';
  const own = color === 'random' ? drawn : color;
  const players = byColor((side) => (side === own ? challenger : opponent));
  return { id, guildId, channelId, terms, players, absent: 'level' in opponent ? [] : [own] };
}

async function open(current: Change, actor: Actor, wish: Wish, id: string): Promise<Opened> {
  const { backend, tx, now, wall } = current;
  const { guildId } = actor;
  const { channelId, opponentId, level, color } = wish;
  const guild = await guildOf(backend, guildId);
  requireAllowed(guild, channelId);
  if (opponentId === actor.id)
    throw new Refusal('you cannot play yourself; challenge someone else, or Knook itself');
  const { variant = guild.variant, moveTime = guild.moveTime, rated = true, fatigue = false } = wish;
  if (fatigue && !variantOf(variant).battles) throw new Refusal('fatigue is only for the variants with dice');
  await saveNames(current, guildId, actor);
  await requireRoomForGame(current, guildId, actor.id, 'you have');

  const terms = { variant, moveTime, rated: rated && level === null, fatigue };
  const challenger = { id: actor.id, names: actor.names };
  const challenge = {
    id,
    guildId,
    channelId,
    challenger,
    opponentId,
    color,
    terms,
    expiresAt: now + CHALLENGE_LIFE,
  };
  if (level !== null) return { game: summaryOf(await beginGame(current, pairingOf(challenge, { level }))) };

  if ((await personalIndex('challenges', guildId, actor.id).size(backend.store)) >= MAX_OPEN_CHALLENGES) {
    throw new Refusal(
      `you have ${MAX_OPEN_CHALLENGES} open challenges, which is the limit; cancel some from \`/games\``,
    );
  }
  tx.put('challenge', id, challenge);
  personalIndex('challenges', guildId, actor.id).add(tx, id);
  if (opponentId) {
    personalIndex('invitations', guildId, opponentId).add(tx, id);
    enrol(current, guildId, opponentId);
  }
  setDue(current, 'challenge', id, challenge.expiresAt);
  return { challenge, moment: { now, wall } };
}

/** Opens a challenge, or starts a game at once against the computer. Terms left out are the server's. */
export const issueChallenge = (backend: Backend, actor: Actor, wish: Wish): Promise<Opened> =>
  change(backend, actor, (current) => open(current, actor, wish, newId()));

function withdraw(current: Change, { id, guildId, challenger, opponentId }: Challenge): void {
  current.tx.remove('challenge', id);
  personalIndex('challenges', guildId, challenger.id).remove(current.tx, id);
  if (opponentId) personalIndex('invitations', guildId, opponentId).remove(current.tx, id);
  setDue(current, 'challenge', id, null);
}

export type Fate = Extract<Subject, { kind: 'challenge-closed' }>['fate'];

/** For a challenge that ends other than by a press on its own message, which would keep its buttons. */
async function closePost(
  current: Change,
  { id, guildId, terms, post }: Challenge,
  fate: Fate,
): Promise<void> {
  if (post)
    await oweBulletin(
      current,
      id,
      { guildId, ...post },
      { kind: 'challenge-closed', variant: terms.variant, fate },
    );
}

export const recordChallengePost = (backend: Backend, id: string, post: Challenge['post']): Promise<void> =>
  change(backend, null, async ({ tx }) => {
    const challenge = await tx.get('challenge', id);
    if (challenge) tx.put('challenge', id, { ...challenge, post });
  });

export const dropChallenge = (backend: Backend, id: string): Promise<void> =>
  change(backend, null, async (current) => {
    const challenge = await current.tx.get('challenge', id);
    if (!challenge) return setDue(current, 'challenge', id, null);
    withdraw(current, challenge);
    await closePost(current, challenge, challenge.expiresAt <= current.now ? 'expired' : 'cancelled');
  });

export const openChallengesOf = (backend: Backend, actor: Actor): Promise<string[]> =>
  personalIndex('challenges', actor.guildId, actor.id).ids(backend.store);

async function take(
  current: Change,
  actor: Actor,
  id: string,
  role: 'challenger' | 'opponent',
): Promise<Challenge> {
  const challenge = await current.tx.get('challenge', id);
  if (challenge?.guildId !== actor.guildId || challenge.expiresAt <= current.now) {
    const began = await current.backend.store.has('game', id);
    throw new Refusal(
      began
        ? 'this challenge has already been accepted'
        : 'this challenge has expired or been withdrawn; `/challenge` makes a new one',
    );
  }
  const isOwn = challenge.challenger.id === actor.id;
  if (role === 'challenger' && !isOwn) throw new Refusal('only the challenger can cancel this');
  if (role === 'opponent' && isOwn)
    throw new Refusal('this is your own challenge; someone else must answer it');
  if (role === 'opponent' && (challenge.opponentId ?? actor.id) !== actor.id) {
    throw new Refusal('this challenge is for someone else; `/challenge` makes one of your own');
  }
  withdraw(current, challenge);
  return challenge;
}

async function accept(current: Change, actor: Actor, id: string, anchorId: string | null): Promise<Summary> {
  const challenge = await take(current, actor, id, 'opponent');
  const game = await beginGame(current, { ...pairingOf(challenge, actor), anchorId });
  await requireRoomForGame(current, actor.guildId, actor.id, 'you have');
  await requireRoomForGame(current, actor.guildId, challenge.challenger.id, 'the challenger has');
  return summaryOf(game);
}

/** `anchorId` is the challenge's message, if a thread can grow from it. */
export const acceptChallenge = (
  backend: Backend,
  actor: Actor,
  id: string,
  anchorId: string | null,
): Promise<Summary> => change(backend, actor, (current) => accept(current, actor, id, anchorId));

export const cancelChallenge = (backend: Backend, actor: Actor, id: string): Promise<Challenge> =>
  change(backend, actor, (current) => take(current, actor, id, 'challenger'));

export const declineChallenge = (backend: Backend, actor: Actor, id: string): Promise<Challenge> =>
  change(backend, actor, async (current) => {
    const challenge = await take(current, actor, id, 'opponent');
    if (!challenge.opponentId)
      throw new Refusal('this challenge is open to anyone, so there is no need to decline it');
    return challenge;
  });

/** Challenges the same opponent on the same terms with colours swapped, or accepts if they have done so. */
export const rematch = (backend: Backend, actor: Actor, gameId: string): Promise<Opened> =>
  change(backend, actor, async (current) => {
    const { tx } = current;
    const { game, color } = requirePlayer(await tx.get('game', gameId), actor);
    if (game.state.table.phase !== 'over') throw new Refusal('this game is still running');
    if (game.rematchId) {
      const waiting = await tx.get('challenge', game.rematchId);
      if (waiting?.challenger.id === actor.id) throw new Refusal('you have already offered a rematch');
      if (waiting) {
        await closePost(current, waiting, 'accepted');
        return { game: await accept(current, actor, waiting.id, null) };
      }
      if (await tx.has('game', game.rematchId))
        throw new Refusal('the rematch has already begun; `/games` links to it');
    }
    const { userId: opponentId, level } = game.seats[opposite(color)];
    if (!opponentId && level === null)
      throw new Refusal('your opponent has left Knook; `/challenge` finds another');
    const rematchId = newId();
    new GameEdit(current, Object.assign(game, { rematchId })).save();
    return open(
      current,
      actor,
      { ...game.terms, channelId: game.channelId, opponentId, level, color: opposite(color) },
      rematchId,
    );
  });
