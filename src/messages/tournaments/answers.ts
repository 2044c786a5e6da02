import { latestRound } from '../../club/tournaments/fixtures.js';
import type { Tournament } from '../../club/tournaments/records.js';
import { labelled, say } from '../../words/say.js';
import { myDeckButton } from '../challenges/house-terms.js';
import { button, buttonRows } from '../controls.js';
import type { Message } from '../message.js';
import { lines, mention, tidyName } from '../text.js';
import { blockedWords, nameOf, namingOf } from './words.js';

const titled = (tournament: Tournament) => ({ title: namingOf(tournament).title });

export const joinedMessage = (
  tournament: Tournament,
  deckLine: string | false,
  blocked: string[],
): Message => ({
  content: lines(
    tournament.phase === 'open'
      ? say('tournament-joined', titled(tournament))
      : say('tournament-joined-late', {
          ...titled(tournament),
          round: Math.max(1, latestRound(tournament)) + 1,
        }),
    blockedWords(blocked),
    deckLine,
  ),
  rows: buttonRows(myDeckButton(tournament.terms)),
});

export const withdrawQuestion = (tournament: Tournament): Message => ({
  content: say(`tournament-withdraw-${tournament.system}`, titled(tournament)),
  rows: buttonRows(
    button(say('tournament-button-withdraw'), ['withdraw', tournament.id], 'danger'),
    button(say('tournament-button-stay'), ['dismiss']),
  ),
});

export const leftMessage = (tournament: Tournament): Message => ({
  content: say('tournament-left', { ...titled(tournament), isOpen: tournament.phase === 'open' }),
});

export const backMessage = (tournament: Tournament): Message => ({
  content: say('tournament-back', titled(tournament)),
});

/** A button for each of the tournaments that this player is in. */
export const removeQuestion = (tournaments: Tournament[], userId: string): Message => ({
  content: lines(
    say('tournament-remove-question', {
      player: mention(userId),
      count: tournaments.length,
      titles: tournaments.map((each) => titled(each).title),
    }),
    tournaments.some(({ phase }) => phase === 'running') && say('tournament-remove-running'),
  ),
  rows: buttonRows(
    ...tournaments.map((each, n) =>
      button(
        tournaments.length > 1
          ? labelled(String(n + 1), tidyName(nameOf(each)))
          : say('tournament-button-remove'),
        ['tournament-remove', each.id, userId],
        'danger',
      ),
    ),
    button(say('tournament-button-keep-player'), ['dismiss']),
  ),
});

export const removedMessage = (tournament: Tournament, userId: string): Message => ({
  content: say('tournament-removed', { ...titled(tournament), player: mention(userId) }),
});

export const startedMessage = (tournament: Tournament): Message => ({
  content: say('tournament-started', {
    ...titled(tournament),
    players: tournament.entrants.length,
    rounds: tournament.rounds ?? 0,
  }),
});

export const cancelQuestion = (tournament: Tournament): Message => ({
  content: lines(
    say('tournament-cancel-question', { ...titled(tournament), isOpen: tournament.phase === 'open' }),
    tournament.division && say('season-cancel-divisions'),
    tournament.repeat && say('season-cancel-ends'),
  ),
  rows: buttonRows(
    button(say('tournament-button-cancel-it'), ['tournament-cancelled', tournament.id], 'danger'),
    button(say('tournament-button-keep'), ['dismiss']),
  ),
});

export const cancelledMessage = (tournament: Tournament): Message => ({
  content: say('tournament-cancelled', titled(tournament)),
});

export const pgnMessage = (tournament: Tournament): Message => ({
  content: say('tournament-pgn', { ...titled(tournament), isRunning: tournament.phase === 'running' }),
});
