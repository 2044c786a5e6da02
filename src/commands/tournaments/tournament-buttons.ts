import { runAgain } from '../../club/seasons/next-season.js';
import { isLive } from '../../club/tournaments/edit.js';
import { comeBack, joinTournament, leaveTournament, requireStillIn } from '../../club/tournaments/entries.js';
import { blockedEntrants, gameIdsOf, ownDivision, tournamentFor } from '../../club/tournaments/look.js';
import {
  cancelTournament,
  moveTournament,
  recordPost,
  removeEntrant,
  requireOrganiser,
  startTournament,
} from '../../club/tournaments/organising.js';
import type { Tournament } from '../../club/tournaments/records.js';
import { Refusal } from '../../games/refusal.js';
import { openedMessage } from '../../messages/seasons/seasons.js';
import {
  backMessage,
  cancelledMessage,
  cancelQuestion,
  joinedMessage,
  leftMessage,
  pgnMessage,
  removedMessage,
  startedMessage,
  withdrawQuestion,
} from '../../messages/tournaments/answers.js';
import { ON_POST } from '../../messages/tournaments/message.js';
import { END } from '../../messages/tournaments/news.js';
import type { Call, Components, Press } from '../command.js';
import { ownDeckLine } from '../decks/own-deck.js';
import { requireHome } from '../place.js';
import { browseTournaments, officialOf, postTournament, showTournament } from './showing.js';

/** If Knook was cut off before it learnt the id of the tournament's message, a press on that tells it. */
async function pressed(
  { backend, actor, place }: Call,
  { args: [id = '', where], messageId }: Press,
): Promise<Tournament> {
  const tournament = await tournamentFor(backend, actor, id);
  if (where === ON_POST && tournament.post.messageId === null)
    await recordPost(backend, actor, id, { channelId: place.channelId, messageId });
  return tournament;
}

/** The press may come from another channel than the one that the games are in. */
function requireMayPlay({ place, sight }: Call, { channelId }: Tournament): void {
  if (place.homeId === channelId) requireHome({ ...place, isPrivateThread: false });
  else if (!sight.mayPlayIn(channelId))
    throw new Refusal('tournament-may-not-write', { channel: `<#${channelId}>` });
}

export const tournaments: Components = {
  async join(call, press) {
    const tournament = await pressed(call, press);
    requireMayPlay(call, tournament);
    const joined = await joinTournament(call.backend, call.actor, tournament.id);
    const blocked = await blockedEntrants(call.backend, joined, call.actor.id);
    return joinedMessage(joined, await ownDeckLine(call, joined.terms, 'tournament'), blocked);
  },
  async leave(call, press) {
    const tournament = await ownDivision(call.backend, await pressed(call, press), call.actor.id);
    requireStillIn(tournament, call.actor);
    if (tournament.phase === 'running') return withdrawQuestion(tournament);
    return leftMessage(await leaveTournament(call.backend, call.actor, tournament.id, false));
  },
  withdraw: async ({ backend, actor }, { args: [id = ''] }) =>
    leftMessage(await leaveTournament(backend, actor, id, true)),
  'come-back': async ({ backend, actor }, { args: [id = ''] }) =>
    backMessage(await comeBack(backend, actor, id)),
  'tournament-remove': async (call, { args: [id = '', userId = ''] }) =>
    removedMessage(await removeEntrant(call.backend, officialOf(call), id, userId), userId),
  async standings(call, { args: [id = '', page] }) {
    return showTournament(
      call,
      await tournamentFor(call.backend, call.actor, id),
      page && page !== END ? Number(page) : undefined,
    );
  },
  tournaments: (call, { value }) => browseTournaments(call, value),
  async 'tournament-pgn'(call, press) {
    const tournament = await pressed(call, press);
    return {
      ...pgnMessage(tournament),
      chore: { kind: 'pgn', name: `knook-${tournament.id}`, gameIds: gameIdsOf(tournament) },
    };
  },
  async 'tournament-start'(call, press) {
    return startedMessage(
      await startTournament(call.backend, officialOf(call), (await pressed(call, press)).id),
    );
  },
  async 'tournament-cancel'(call, press) {
    const tournament = await pressed(call, press);
    requireOrganiser(tournament, officialOf(call));
    if (!isLive(tournament)) throw new Refusal('tournament-is-over');
    return cancelQuestion(tournament);
  },
  'tournament-cancelled': async (call, { args: [id = ''] }) =>
    cancelledMessage(await cancelTournament(call.backend, officialOf(call), id)),
  async 'tournament-again'(call, press) {
    const last = await pressed(call, press);
    const official = officialOf(call);
    if (official.mayCreate) requireMayPlay(call, last);
    return openedMessage(await runAgain(call.backend, official, last.id));
  },
  async 'tournament-move'(call, { args: [id = ''] }) {
    const home = { channelId: requireHome(call.place), postChannelId: call.place.channelId };
    return postTournament(call, await moveTournament(call.backend, officialOf(call), id, home));
  },
};
