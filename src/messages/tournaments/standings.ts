import { fixturesOf, isWaiting, latestRound } from '../../club/tournaments/fixtures.js';
import type { OwnGame } from '../../club/tournaments/look.js';
import type { Placing, Tournament } from '../../club/tournaments/records.js';
import { say } from '../../words/say.js';
import { lines } from '../text.js';
import type { Page } from './pages.js';
import { type Naming, pointsWords } from './words.js';

function scoreWords(tournament: Tournament, { player, points, tieBreaks, isOut }: Placing): string {
  const { system, entrants } = tournament;
  const rounds = tournament.rounds ?? 0;
  const withdrawn = entrants[player]?.withdrawn === true;
  if (system !== 'knockout' && isOut) return say('tournament-not-counted');
  if (system !== 'knockout')
    return say('tournament-score', {
      points: pointsWords(points),
      tieBreaks: tieBreaks.map(pointsWords).join(', '),
      withdrawn,
    });
  if (points === rounds) return say('tournament-winner');
  const state = withdrawn ? 'withdrawn' : isOut ? 'out' : 'alive';
  return say(`tournament-reached-${state}`, { round: points + 1, left: rounds - points - 1 });
}

const isTied = (standings: Placing[], { place }: Placing): boolean =>
  standings.filter((each) => each.place === place).length > 1;

export const standingsWords = (
  tournament: Tournament,
  standings: Placing[],
  page: Page,
  naming: Naming,
): string =>
  lines(
    `-# ${say(`tournament-order-${tournament.system}`)}${page.caption ? `: ${page.caption}` : ''}`,
    ...page.placings.map(
      (each) =>
        `${isTied(standings, each) ? '=' : ''}${each.place}. ${naming.player(each.player)} · ${scoreWords(tournament, each)}`,
    ),
  );

function nextWords(tournament: Tournament, { player, isOut }: Placing): string | null {
  if (tournament.phase !== 'running' || isOut || tournament.entrants[player]?.withdrawn) return null;
  const own = fixturesOf(tournament, player);
  const waiting = own.filter(isWaiting).length;
  if (tournament.system === 'league')
    return waiting > 0 ? say('tournament-to-begin', { count: waiting }) : null;
  if (own.some(({ result }) => !result)) return null;
  if (tournament.system === 'knockout') return say('tournament-await-opponent');
  return latestRound(tournament) < (tournament.rounds ?? 0) ? say('tournament-await-round') : null;
}

/** Where the reader stands, and what they are playing or waiting for. */
export function ownWords(
  tournament: Tournament,
  standings: Placing[],
  reader: number,
  games: OwnGame[],
  naming: Naming,
): string | null {
  const own = standings.find(({ player }) => player === reader);
  if (!own) return null;
  return lines(
    `${say('tournament-own-place', { place: own.place, isShared: isTied(standings, own), count: standings.length })} · ${scoreWords(tournament, own)}`,
    ...games.map(({ opponent, threadId }) =>
      threadId
        ? say('tournament-against', { name: naming.player(opponent), thread: `<#${threadId}>` })
        : say('tournament-against-no-thread', { name: naming.player(opponent) }),
    ),
    nextWords(tournament, own),
  );
}
