import type { Backend } from '../../games/backend.js';
import type { Change } from '../../games/change.js';
import { skipUnreadable } from '../../games/servers/servers.js';
import { memberId } from '../../store/ids.js';
import type { Tournament } from '../tournaments/records.js';
import { winnersOf } from '../tournaments/standings.js';

/** A person's earlier titles are only counted. */
const TITLES_KEPT = 10;
const PAST_SEASONS = 3;

/** Gives and takes back titles, until a tournament's winners have one and nobody else does. */
export async function settleTitles({ tx }: Change, tournament: Tournament): Promise<void> {
  const { id, guildId, channelId, name, system, terms, repeat, season, division, wallSince } = tournament;
  const winners = tournament.phase === 'finished' ? winnersOf(tournament) : [];
  for (const [player, entrant] of tournament.entrants.entries()) {
    const hasWon = winners.includes(player);
    if (!entrant.userId || hasWon === Boolean(entrant.hasTitle)) continue;
    const key = memberId(guildId, entrant.userId);
    const member = await tx.get('member', key).catch(skipUnreadable);
    if (!member) continue;
    const latest = member.titles?.latest.filter((title) => title.id !== id) ?? [];
    if (hasWon)
      latest.unshift({
        ...{ id, channelId, name, system, repeat, season },
        terms: { variant: terms.variant },
        division: division && { number: division.number },
        wallAt: wallSince,
      });
    member.titles = {
      count: (member.titles?.count ?? 0) + (hasWon ? 1 : -1),
      latest: latest.slice(0, TITLES_KEPT),
    };
    tx.put('member', key, member);
    entrant.hasTitle = hasWon || undefined;
  }
}

/** The latest seasons before this one that had a winner, newest first. Of a season in divisions, its top one. */
export async function pastSeasons({ store }: Backend, { previousId }: Tournament): Promise<Tournament[]> {
  const found: Tournament[] = [];
  for (let id = previousId; id && found.length < PAST_SEASONS; ) {
    const earlier = await store.getIfSound('tournament', id);
    if (earlier?.phase === 'finished' && winnersOf(earlier).length > 0) found.push(earlier);
    id = earlier?.previousId ?? null;
  }
  return found;
}
