import { latestRound } from '../../club/tournaments/fixtures.js';
import { GAMES_AT_ONCE } from '../../club/tournaments/league.js';
import { MIN_PLAYERS, SYSTEMS } from '../../club/tournaments/progress.js';
import type { Tournament } from '../../club/tournaments/records.js';
import { winnersOf } from '../../club/tournaments/standings.js';
import { variantOf } from '../../engine/variants/index.js';
import { counted, listed } from '../../engine/vocabulary.js';
import { termsWords } from '../challenges/challenge.js';
import { houseLines } from '../challenges/house-terms.js';
import { stageName } from '../posts/origin.js';
import { lines, mention } from '../text.js';
import { FORMAT_NAMES, type Naming } from './words.js';

/** Of a message's 2,000 characters. */
const ROOM_FOR_ENTRANTS = 1300;
const MOST_WINNERS_NAMED = 3;

export const ENDINGS = {
  cancelled: 'was cancelled',
  'too-few': `was called off, as fewer than ${MIN_PLAYERS} players had joined by its start time`,
  expired: 'has lapsed, as nobody started it',
};

export const headingWords = ({ system, double, terms }: Tournament, { title }: Naming): string =>
  `🏆 ${title}\n-# ${variantOf(terms.variant).name} ${double ? 'double ' : ''}${FORMAT_NAMES[system]}. ${termsWords(terms)}.`;

function formatWords({ system, double, rounds }: Tournament): string {
  if (system === 'league')
    return `Everyone plays everyone ${double ? 'twice' : 'once'}, up to ${GAMES_AT_ONCE} games at a time.`;
  if (system === 'swiss')
    return `${rounds ? `Up to ${counted(rounds, 'round')}` : 'A few rounds'} of one game each, against players with like scores. Nobody is knocked out.`;
  return 'Lose, and you are out. A draw is replayed with colours swapped; after a second, the higher seed goes through.';
}

function entrantsWords({ entrants, system }: Tournament, naming: Naming, room: number): string {
  if (entrants.length === 0) return 'Nobody has joined yet.';
  const names = entrants.map((_, player) => naming.player(player));
  while (names.join(', ').length > room) names.pop();
  const more = entrants.length - names.length;
  return `**${entrants.length} joined**, of at most ${SYSTEMS[system].maxPlayers}: ${listed(more > 0 ? [...names, `${more} more`] : names)}.`;
}

export function invitationWords(tournament: Tournament, naming: Naming): string {
  const { wallStartsAt, organiserId } = tournament;
  const house = lines(...houseLines(tournament.terms));
  const seconds = Math.floor((wallStartsAt ?? 0) / 1000);
  const when =
    wallStartsAt === null
      ? `when ${organiserId ? mention(organiserId) : 'a manager'} presses Start`
      : `<t:${seconds}:F>, <t:${seconds}:R>`;
  return lines(
    formatWords(tournament),
    house,
    `It starts ${when}. I open a thread for each game and ping its players. Not turning up is a forfeit.`,
    entrantsWords(tournament, naming, ROOM_FOR_ENTRANTS - house.length),
  );
}

function endWords(tournament: Tournament, naming: Naming): string {
  const winners = winnersOf(tournament);
  const names =
    winners.length > MOST_WINNERS_NAMED ? `${winners.length} players` : listed(winners.map(naming.player));
  const isEarly = tournament.system === 'swiss' && latestRound(tournament) < (tournament.rounds ?? 0);
  return lines(
    winners.length === 0
      ? 'It is over, with no winner.'
      : `It is over: **${names} ${winners.length > 1 ? 'share first place' : 'wins'}**.`,
    isEarly &&
      `-# It ended after round ${latestRound(tournament)}: too few players were left for a round without a repeat or a second bye.`,
  );
}

/** How far a tournament that is no longer open has got. */
export function statusWords(tournament: Tournament, naming: Naming): string {
  const { phase, system, fixtures } = tournament;
  if (phase === 'finished') return endWords(tournament, naming);
  if (phase !== 'running' && phase !== 'open') return `It ${ENDINGS[phase]}.`;
  const left = fixtures.filter(({ result }) => !result);
  if (left.length === 0) return 'The games are being paired.';
  if (system === 'league')
    return `${fixtures.length - left.length} of ${counted(fixtures.length, 'game')} decided.`;
  const rounds = left.map(({ round }) => round);
  const stages = [Math.min(...rounds), Math.max(...rounds)].map((round) =>
    stageName({ system, round, rounds: tournament.rounds ?? 0 }),
  );
  return `Now playing: ${[...new Set(stages)].join(' to ')}, with ${counted(left.length, 'game')} under way.`;
}
