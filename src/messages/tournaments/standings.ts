import { fixturesOf, isWaiting, latestRound } from '../../club/tournaments/fixtures.js';
import type { OwnGame } from '../../club/tournaments/look.js';
import type { Placing, Tournament } from '../../club/tournaments/records.js';
import { counted } from '../../engine/vocabulary.js';
import { stageName } from '../posts/origin.js';
import { lines } from '../text.js';
import type { Page } from './pages.js';
import { type Naming, pointsWords } from './words.js';

const TIE_BREAKS = {
  league: 'Points (Sonneborn-Berger)',
  swiss: 'Points (Buchholz, Sonneborn-Berger)',
  knockout: 'How far each has come',
};

function scoreWords(tournament: Tournament, { player, points, tieBreaks, isOut }: Placing): string {
  const { system, entrants } = tournament;
  const rounds = tournament.rounds ?? 0;
  const withdrawn = entrants[player]?.withdrawn;
  if (system !== 'knockout' && isOut) return 'withdrawn, games not counted';
  if (system !== 'knockout')
    return `**${pointsWords(points)}** (${tieBreaks.join(', ')})${withdrawn ? ', withdrawn' : ''}`;
  if (points === rounds) return '**winner**';
  const stage = stageName({ system, round: points + 1, rounds });
  return `${withdrawn ? 'withdrawn in' : isOut ? 'out in' : 'in'} ${stage.startsWith('round') ? '' : 'the '}${stage}`;
}

function placeWords(standings: Placing[], { place }: Placing): string {
  return `${standings.filter((each) => each.place === place).length > 1 ? '=' : ''}${place}`;
}

export const standingsWords = (
  tournament: Tournament,
  standings: Placing[],
  page: Page,
  naming: Naming,
): string =>
  lines(
    `-# ${TIE_BREAKS[tournament.system]}${page.caption ? `: ${page.caption}` : ''}`,
    ...page.placings.map(
      (each) =>
        `${placeWords(standings, each)}. ${naming.player(each.player)} · ${scoreWords(tournament, each)}`,
    ),
  );

function nextWords(tournament: Tournament, { player, isOut }: Placing): string | null {
  if (tournament.phase !== 'running' || isOut || tournament.entrants[player]?.withdrawn) return null;
  const own = fixturesOf(tournament, player);
  const waiting = own.filter(isWaiting).length;
  if (tournament.system === 'league')
    return waiting > 0 ? `You have ${counted(waiting, 'game')} still to begin.` : null;
  if (own.some(({ result }) => !result)) return null;
  if (tournament.system === 'knockout') return 'I ping you once your next opponent is known.';
  return latestRound(tournament) < (tournament.rounds ?? 0)
    ? 'I ping you when the next round is paired.'
    : null;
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
    `**You**: place ${placeWords(standings, own)} of ${standings.length} · ${scoreWords(tournament, own)}`,
    ...games.map(
      ({ opponent, threadId }) =>
        `Against ${naming.player(opponent)}: ${threadId ? `<#${threadId}>` : 'no thread yet; see `/games`'}`,
    ),
    nextWords(tournament, own),
  );
}
