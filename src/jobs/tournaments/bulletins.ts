import type { Backend } from '../../games/backend.js';
import type { Message } from '../../messages/message.js';
import { tournamentMessage } from '../../messages/tournaments/message.js';
import {
  calledOffNews,
  endNews,
  movedNews,
  removedNews,
  roundNews,
} from '../../messages/tournaments/news.js';
import type { Tournament, TournamentSubject } from '../../store/tournaments/tournament-schema.js';

function messageOf(tournament: Tournament, { news }: TournamentSubject, anonymous: boolean): Message | null {
  switch (news.kind) {
    case 'message':
      return tournamentMessage(tournament, anonymous);
    case 'moved':
      return movedNews(tournament.post.channelId);
    case 'round':
      return roundNews(tournament, news, anonymous);
    case 'removed':
      return removedNews(tournament, news.player, anonymous);
    case 'end':
      return endNews(tournament, news, anonymous);
    case 'called-off':
      return calledOffNews(tournament, anonymous);
  }
}

export async function writeTournament(
  subject: TournamentSubject,
  { store }: Backend,
  anonymous: boolean,
): Promise<Message | null> {
  const tournament = await store.get('tournament', subject.id);
  return tournament && messageOf(tournament, subject, anonymous);
}
