import { isDeepStrictEqual } from 'node:util';
import { type Actor, type Backend, momentOf } from '../../games/backend.js';
import {
  challengesIn,
  draftChallenge,
  type Opened,
  openChallenge,
  type Wish,
} from '../../games/challenges/challenges.js';
import { isWithin } from '../../games/challenges/conditions.js';
import { mayPair } from '../../games/challenges/may-pair.js';
import { hasRoomForGame } from '../../games/challenges/new-game.js';
import type { Change } from '../../games/change.js';
import { startingGame } from '../../games/clocks/coming-back.js';
import { newId } from '../../games/ids.js';
import { ratingOf } from '../../games/ratings/standings.js';
import { Refusal } from '../../games/refusal.js';
import { guildOf, isAllowed } from '../../games/servers/servers.js';
import type { Sight } from '../../games/servers/sight.js';
import type { Moment } from '../../games/time.js';
import { holdChallenge, readHeldChallenge } from '../../store/challenges/held-challenges.js';
import { openChallengesIndex, personalIndex } from '../../store/indexes.js';
import type { Challenge } from '../../store/records.js';

/** A challenge that is offered in place of the actor's own, which is held under `heldId`. */
export interface Match {
  match: Challenge;
  heldId: string;
  moment: Moment;
}

/** The challenges that wait for this person's answer, in channels that they can see and that still allow games. */
export async function invitationsOf(
  backend: Backend,
  { id, guildId }: Actor,
  sight: Sight,
): Promise<{ invitations: Challenge[]; moment: Moment }> {
  const moment = await momentOf(backend);
  const all = await challengesIn(backend, personalIndex('invitations', guildId, id), moment.now);
  const guild = await guildOf(backend, guildId);
  const invitations = all.filter(({ channelId }) => sight.sees(channelId) && isAllowed(guild, channelId));
  return { invitations, moment };
}

/** Someone who asks for a colour is not offered a toss for it. */
const isAlike = (own: Challenge, other: Challenge): boolean =>
  other.challenger.id !== own.challenger.id &&
  isDeepStrictEqual(own.terms, other.terms) &&
  own.fen === other.fen &&
  (own.color === 'random' || (other.color !== 'random' && other.color !== own.color));

async function matchFor({ backend, now }: Change, own: Challenge, sight: Sight): Promise<Challenge | null> {
  const { guildId, terms } = own;
  const guild = await guildOf(backend, guildId);
  const admits = async ({ range }: Challenge, { challenger }: Challenge) =>
    isWithin(await ratingOf(backend, guildId, challenger.id, terms.variant), range);
  for (const other of await challengesIn(backend, openChallengesIndex(guildId), now)) {
    if (!isAlike(own, other) || !isAllowed(guild, other.channelId) || !sight.mayPlayIn(other.channelId))
      continue;
    if (!(await admits(own, other)) || !(await admits(other, own))) continue;
    if (!(await mayPair(backend, guildId, own.challenger.id, other.challenger.id))) continue;
    if (await hasRoomForGame(backend, guildId, other.challenger.id)) return other;
  }
  return null;
}

/** Opens a challenge, unless it is to anyone and a like one is already waiting. */
export const seekGame = (backend: Backend, actor: Actor, wish: Wish, sight: Sight): Promise<Opened | Match> =>
  startingGame(backend, actor, { kind: 'seek', wish }, async (current) => {
    const id = newId();
    if (wish.opponentId || wish.level !== null) return openChallenge(current, actor, wish, id);
    const own = await draftChallenge(current, actor, wish, id);
    const match = await matchFor(current, own, sight);
    if (!match) return openChallenge(current, actor, wish, id);
    const { guildId, channelId, color, terms, fen, range } = own;
    holdChallenge(current.tx, { id, guildId, channelId, color, terms, fen, range });
    return { match, heldId: id, moment: { now: current.now, wall: current.wall } };
  });

export const postHeldChallenge = (backend: Backend, actor: Actor, id: string): Promise<Opened> =>
  startingGame(backend, actor, { kind: 'post-held', id }, async (current) => {
    const held = await readHeldChallenge(backend.store, id);
    if (held?.guildId !== actor.guildId) throw new Refusal('held-challenge-expired');
    if ((await current.tx.has('challenge', id)) || (await current.tx.has('game', id)))
      throw new Refusal('held-challenge-posted');
    const { terms, channelId, color, fen, range } = held;
    const wish = { ...terms, channelId, color, fen, range, opponentId: null, level: null };
    return openChallenge(current, actor, wish, id);
  });
