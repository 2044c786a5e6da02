import { mostPlayers } from '../../club/seasons/divisions.js';
import { latestRound } from '../../club/tournaments/fixtures.js';
import { gamesAtOnce } from '../../club/tournaments/league.js';
import { isOneEvening } from '../../club/tournaments/live.js';
import { MIN_PLAYERS } from '../../club/tournaments/progress.js';
import type { Tournament } from '../../club/tournaments/records.js';
import { winnersOf } from '../../club/tournaments/standings.js';
import { variantNoun } from '../../phrases/nouns.js';
import { say } from '../../words/say.js';
import { termsWords } from '../challenges/challenge.js';
import { houseLines } from '../challenges/house-terms.js';
import { stageName } from '../posts/origin.js';
import { movesWords, repeatWords } from '../seasons/seasons.js';
import { lines, mention } from '../text.js';
import { callOut, formatNoun, type Naming, winnerNames } from './words.js';

/** For the sentences that hold the lists of players. */
const ROOM_AROUND_NAMES = 260;
const MOST_WINNERS_NAMED = 3;

export const headingWords = ({ system, double, terms }: Tournament, { title }: Naming): string =>
  `🏆 ${title}\n-# ${say('tournament-kind', { variant: variantNoun(terms.variant), double, format: formatNoun(system) })} ${termsWords(terms)}.`;

/** As many of these as fit, and then the number of the rest. */
function fitted(all: string[], room: number): string[] {
  const names = [...all];
  while (names.length > 0 && names.join(', ').length > room) names.pop();
  const more = all.length - names.length;
  return more > 0 ? [...names, say('tournament-more', { count: more })] : names;
}

function entrantsWords(tournament: Tournament, naming: Naming, room: number): string {
  const { entrants } = tournament;
  if (entrants.length === 0) return say('tournament-nobody');
  return say('tournament-entrants', {
    count: entrants.length,
    most: mostPlayers(tournament),
    names: fitted(
      entrants.map((_, player) => naming.player(player)),
      room,
    ),
  });
}

function startWords({ wallStartsAt, organiserId, isWaiting }: Tournament): string {
  if (isWaiting) return say('season-waiting', { least: MIN_PLAYERS });
  if (wallStartsAt === null)
    return organiserId
      ? say('tournament-starts-by', { organiser: mention(organiserId) })
      : say('tournament-starts-by-manager');
  const seconds = Math.floor(wallStartsAt / 1000);
  return say('tournament-starts-at', { date: `<t:${seconds}:F>`, fromNow: `<t:${seconds}:R>` });
}

/** `room` is how long it may be. Those who are carried over are mentioned, so that its first post can ping them. */
export function invitationWords(tournament: Tournament, naming: Naming, room: number): string {
  const { system, double, rounds, entrants } = tournament;
  const about = lines(
    say(`tournament-about-${system}`, { double, rounds: rounds ?? 0, games: gamesAtOnce(tournament) }),
    isOneEvening(tournament) && say('tournament-one-evening'),
    ...houseLines(tournament.terms),
    `${startWords(tournament)} ${say('tournament-threads')}`,
    repeatWords(tournament),
  );
  const left = room - about.length - ROOM_AROUND_NAMES;
  const carried = entrants.filter(({ isCarried }) => isCarried).map(callOut);
  const mentions = fitted(carried, 0.75 * left);
  return lines(
    about,
    entrantsWords(tournament, naming, left - mentions.join(', ').length),
    carried.length > 0 && say('season-carried', { names: mentions }),
  );
}

function endWords(tournament: Tournament, naming: Naming): string {
  const winners = winnersOf(tournament);
  const names = winnerNames(tournament, naming, MOST_WINNERS_NAMED);
  const isEarly = tournament.system === 'swiss' && latestRound(tournament) < (tournament.rounds ?? 0);
  return lines(
    say('tournament-over', { count: winners.length, names }),
    isEarly && say('tournament-ended-early', { round: latestRound(tournament) }),
    movesWords(tournament, naming),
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
