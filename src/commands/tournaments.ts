import { isLive, playerIn } from '../club/tournaments/edit.js';
import { ownGames, stuckGames, tournamentsOf } from '../club/tournaments/look.js';
import { mayOrganise, type Official, recordPost } from '../club/tournaments/organising.js';
import type { Tournament } from '../club/tournaments/records.js';
import { Refusal } from '../games/refusal.js';
import { privateMessage, tournamentMenus, tournamentMessage } from '../messages/tournaments/message.js';
import type { Call, Reply } from './command.js';

export const officialOf = ({ actor, managesServer, place }: Call): Official => ({
  actor,
  isManager: managesServer || place.managesEvents,
});

/** Posts a tournament's message. Its picture comes with the first edit, as only a worker draws. */
export const postTournament = ({ backend, actor, place }: Call, tournament: Tournament): Reply => ({
  ...tournamentMessage(tournament),
  picture: undefined,
  audience: 'public',
  sent: (messageId) => recordPost(backend, actor, tournament.id, { channelId: place.channelId, messageId }),
});

export async function showTournament(call: Call, tournament: Tournament, page?: number): Promise<Reply> {
  const { backend, actor } = call;
  const isOrganiser = mayOrganise(tournament, officialOf(call));
  const reader = {
    player: playerIn(tournament, actor.id),
    games: await ownGames(backend, tournament, actor.id),
    mayOrganise: isOrganiser,
    stuck: isOrganiser ? (await stuckGames(backend, tournament)).length : 0,
  };
  return privateMessage(tournament, reader, page);
}

/** One tournament, by default the likeliest, with a menu of the others that this person may see. */
export async function browseTournaments(call: Call, wantedId: string | null): Promise<Reply> {
  const { backend, actor, sight } = call;
  const isIn = (each: Tournament) => playerIn(each, actor.id) >= 0;
  const isVisible = (each: Tournament) =>
    sight.sees(each.channelId) ||
    isIn(each) ||
    mayOrganise(each, { actor, isManager: officialOf(call).isManager && sight.isLost(each.channelId) });
  const visible = (await tournamentsOf(backend, actor.guildId)).filter(isVisible);
  const shown =
    visible.find(({ id }) => id === wantedId) ??
    visible.find((each) => isLive(each) && isIn(each)) ??
    visible[0];
  if (!shown)
    throw new Refusal(
      'there is no tournament to show; someone who manages this server or its events can make one with `/tournament create`',
    );
  const reply = await showTournament(call, shown);
  return {
    ...reply,
    rows: [...(reply.rows ?? []), ...tournamentMenus(visible.filter((each) => each !== shown))],
  };
}
