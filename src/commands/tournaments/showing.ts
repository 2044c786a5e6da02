import { pastSeasons } from '../../club/seasons/winners.js';
import { isLive, playerIn } from '../../club/tournaments/edit.js';
import { isRemovable } from '../../club/tournaments/entries.js';
import { blockedEntrants, ownGames, stuckGames, tournamentsOf } from '../../club/tournaments/look.js';
import {
  mayOrganise,
  type Official,
  recordPost,
  requireOrganiser,
} from '../../club/tournaments/organising.js';
import type { Tournament } from '../../club/tournaments/records.js';
import { Refusal } from '../../games/refusal.js';
import { removeQuestion } from '../../messages/tournaments/answers.js';
import { privateMessage, tournamentMenus, tournamentMessage } from '../../messages/tournaments/message.js';
import type { Call, Reply } from '../command.js';
import { forAll } from '../command.js';

export const officialOf = ({ actor, managesServer, place }: Call): Official => ({
  actor,
  isManager: managesServer || place.managesEvents,
  mayCreate: managesServer || place.managesEvents || place.createsEvents,
});

/** Posts a tournament's message. Its picture comes with the first edit, as only a worker draws. */
export const postTournament = (call: Call, tournament: Tournament): Reply => ({
  ...forAll(call, () => tournamentMessage(tournament)),
  picture: undefined,
  audience: 'public',
  sent: (messageId) =>
    recordPost(call.backend, call.actor, tournament.id, { channelId: call.place.channelId, messageId }),
});

export async function showTournament(call: Call, tournament: Tournament, page?: number): Promise<Reply> {
  const { backend, actor } = call;
  const isOrganiser = mayOrganise(tournament, officialOf(call));
  const reader = {
    player: playerIn(tournament, actor.id),
    games: await ownGames(backend, tournament, actor.id),
    mayOrganise: isOrganiser,
    stuck: isOrganiser ? (await stuckGames(backend, tournament)).length : 0,
    blocked: await blockedEntrants(backend, tournament, actor.id),
  };
  return privateMessage(tournament, reader, await pastSeasons(backend, tournament), page);
}

async function visibleTournaments(call: Call): Promise<Tournament[]> {
  const { backend, actor, sight } = call;
  const isVisible = (each: Tournament) =>
    sight.sees(each.channelId) ||
    playerIn(each, actor.id) >= 0 ||
    mayOrganise(each, { actor, isManager: officialOf(call).isManager && sight.isLost(each.channelId) });
  return (await tournamentsOf(backend, actor.guildId)).filter(isVisible);
}

export async function askToRemove(call: Call, userId: string): Promise<Reply> {
  const theirs = (await visibleTournaments(call)).filter(
    (each) => isLive(each) && isRemovable(each, playerIn(each, userId)),
  );
  const [first] = theirs;
  if (!first) throw new Refusal('tournament-player-in-none');
  const allowed = theirs.filter((each) => mayOrganise(each, officialOf(call)));
  requireOrganiser(allowed[0] ?? first, officialOf(call));
  return removeQuestion(allowed, userId);
}

/** One tournament, by default the likeliest, with a menu of the others that this person may see. */
export async function browseTournaments(call: Call, wantedId: string | null): Promise<Reply> {
  const isIn = (each: Tournament) => playerIn(each, call.actor.id) >= 0;
  const visible = await visibleTournaments(call);
  const shown =
    visible.find(({ id }) => id === wantedId) ??
    visible.find((each) => isLive(each) && isIn(each)) ??
    visible[0];
  if (!shown) throw new Refusal('tournament-none');
  const reply = await showTournament(call, shown);
  return {
    ...reply,
    rows: [...(reply.rows ?? []), ...tournamentMenus(visible.filter((each) => each !== shown))],
  };
}
