import type { REST } from 'discord.js';
import { digestOf, type Week } from '../../club/lists/digest.js';
import { glanceAt } from '../../club/lists/game-lists.js';
import { resultChannel } from '../../club/lists/results.js';
import { type Backend, momentOf } from '../../games/backend.js';
import { guildOf } from '../../games/servers/servers.js';
import { challengeMessage, declinedMessage, openingPicture } from '../../messages/challenges/challenge.js';
import {
  announcementMessage,
  digestMessage,
  resultMessage,
  withdrawnResult,
} from '../../messages/lists/results.js';
import type { Message } from '../../messages/message.js';
import { memberId } from '../../store/ids.js';
import { seenByReadersOf } from '../discord/audience.js';

// Each is written from what is stored when it is posted, so it is never out of date and names nobody forgotten.

type Written = Promise<Message | null>;

export async function writeChallenge({ id }: { id: string }, backend: Backend, anonymous: boolean): Written {
  const challenge = await backend.store.getIfSound('challenge', id);
  if (!challenge) return null;
  return {
    ...challengeMessage(challenge, await momentOf(backend)),
    picture: openingPicture(challenge, anonymous),
  };
}

export async function writeDeclined(
  { guildId, challengerId, opponentId }: { guildId: string; challengerId: string; opponentId: string },
  { store }: Backend,
): Written {
  const isKnown = await store.has('member', memberId(guildId, challengerId));
  return isKnown ? declinedMessage(challengerId, opponentId) : null;
}

export async function writeAnnouncement(
  { gameId }: { gameId: string },
  { store }: Backend,
  anonymous: boolean,
): Written {
  const game = await store.getIfSound('game', gameId);
  return game && announcementMessage(glanceAt(game), anonymous);
}

export async function writeResult(
  { gameId }: { gameId: string },
  backend: Backend,
  anonymous: boolean,
  rest: REST,
  channelId: string,
): Written {
  const game = await backend.store.getIfSound('game', gameId);
  if (!game || !(game.resultPost || resultChannel(await guildOf(backend, game.guildId), game))) return null;
  const isSeen = (await seenByReadersOf(rest, game.guildId, channelId)).includes(game.channelId);
  if (isSeen) return resultMessage(glanceAt(game), anonymous);
  return game.resultPost ? withdrawnResult() : null;
}

export async function writeDigest(
  week: Week,
  backend: Backend,
  anonymous: boolean,
  rest: REST,
  channelId: string,
): Written {
  if (!(await guildOf(backend, week.guildId)).digest) return null;
  const digest = await digestOf(backend, week, await seenByReadersOf(rest, week.guildId, channelId));
  return digest && digestMessage(week, digest, anonymous);
}
