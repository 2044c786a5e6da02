import { pastSeasons } from '../../club/seasons/winners.js';
import type { Backend } from '../../games/backend.js';
import type { Message } from '../../messages/message.js';
import { firstMessage, tournamentMessage } from '../../messages/tournaments/message.js';
import {
  calledOffNews,
  endNews,
  movedNews,
  removedNews,
  roundNews,
} from '../../messages/tournaments/news.js';
import type { Tournament, TournamentSubject } from '../../store/tournaments/tournament-schema.js';

async function messageOf(
  backend: Backend,
  tournament: Tournament,
  { news }: TournamentSubject,
  anonymous: boolean,
): Promise<Message | null> {
  switch (news.kind) {
    case 'first':
      return tournament.post.messageId
        ? null
        : firstMessage(tournament, await pastSeasons(backend, tournament), anonymous);
    case 'message':
      return tournamentMessage(tournament, await pastSeasons(backend, tournament), anonymous);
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
  backend: Backend,
  anonymous: boolean,
): Promise<Message | null> {
  const tournament = await backend.store.get('tournament', subject.id);
  return tournament && messageOf(backend, tournament, subject, anonymous);
}
