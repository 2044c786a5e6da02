import { latestRound } from '../../club/tournaments/fixtures.js';
import { GAMES_AT_ONCE } from '../../club/tournaments/league.js';
import { MIN_PLAYERS, SYSTEMS } from '../../club/tournaments/progress.js';
import type { Tournament } from '../../club/tournaments/records.js';
import { winnersOf } from '../../club/tournaments/standings.js';
import { variantNoun } from '../../phrases/nouns.js';
import { say } from '../../words/say.js';
import { termsWords } from '../challenges/challenge.js';
import { houseLines } from '../challenges/house-terms.js';
import { stageName } from '../posts/origin.js';
import { lines, mention } from '../text.js';
import { formatNoun, type Naming } from './words.js';

/** Of a message's 2,000 characters. */
const ROOM_FOR_ENTRANTS = 1300;
const MOST_WINNERS_NAMED = 3;

export const headingWords = ({ system, double, terms }: Tournament, { title }: Naming): string =>
  `🏆 ${title}\n-# ${say('tournament-kind', { variant: variantNoun(terms.variant), double, format: formatNoun(system) })} ${termsWords(terms)}.`;

function entrantsWords({ entrants, system }: Tournament, naming: Naming, room: number): string {
  if (entrants.length === 0) return say('tournament-nobody');
  const names = entrants.map((_, player) => naming.player(player));
  while (names.join(', ').length > room) names.pop();
  const more = entrants.length - names.length;
  return say('tournament-entrants', {
    count: entrants.length,
    most: SYSTEMS[system].maxPlayers,
    names: more > 0 ? [...names, say('tournament-more', { count: more })] : names,
  });
}

export function invitationWords(tournament: Tournament, naming: Naming): string {
  const { wallStartsAt, organiserId, system, double, rounds } = tournament;
  const house = lines(...houseLines(tournament.terms));
  const seconds = Math.floor((wallStartsAt ?? 0) / 1000);
  const when =
    wallStartsAt === null
      ? organiserId
        ? say('tournament-starts-by', { organiser: mention(organiserId) })
        : say('tournament-starts-by-manager')
      : say('tournament-starts-at', { date: `<t:${seconds}:F>`, fromNow: `<t:${seconds}:R>` });
  return lines(
    say(`tournament-about-${system}`, { double, rounds: rounds ?? 0, games: GAMES_AT_ONCE }),
    house,
    `${when} ${say('tournament-threads')}`,
    entrantsWords(tournament, naming, ROOM_FOR_ENTRANTS - house.length),
  );
}

function endWords(tournament: Tournament, naming: Naming): string {
  const winners = winnersOf(tournament);
  const names =
    winners.length > MOST_WINNERS_NAMED
      ? say('tournament-players', { count: winners.length })
      : winners.map(naming.player);
  const isEarly = tournament.system === 'swiss' && latestRound(tournament) < (tournament.rounds ?? 0);
  return lines(
    say('tournament-over', { count: winners.length, names }),
    isEarly && say('tournament-ended-early', { round: latestRound(tournament) }),
  );
}

/** How far a tournament that is no longer open has got. */
export function statusWords(tournament: Tournament, naming: Naming): string {
  const { phase, system, fixtures } = tournament;
  if (phase === 'finished') return endWords(tournament, naming);
  if (phase !== 'running' && phase !== 'open')
    return say(`tournament-status-${phase}`, { least: MIN_PLAYERS });
  const left = fixtures.filter(({ result }) => !result);
  if (left.length === 0) return say('tournament-pairing');
  if (system === 'league')
    return say('tournament-decided', { done: fixtures.length - left.length, count: fixtures.length });
  const rounds = left.map(({ round }) => round);
  const [first, last] = [Math.min(...rounds), Math.max(...rounds)];
  const named = (round: number) => stageName({ system, round, rounds: tournament.rounds ?? 0 });
  const stage =
    first === last ? named(first) : say('tournament-stages', { first: named(first), last: named(last) });
  return say('tournament-playing', { stage, count: left.length });
}
