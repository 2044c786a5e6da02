import { latestRound } from '../../club/tournaments/fixtures.js';
import type { Tournament } from '../../club/tournaments/records.js';
import { counted } from '../../engine/vocabulary.js';
import { myDeckButton } from '../challenges/house-terms.js';
import { button, buttonRows } from '../controls.js';
import type { Message } from '../message.js';
import { lines, mention, tidyName } from '../text.js';
import { namingOf } from './words.js';

const titleOf = (tournament: Tournament): string => namingOf(tournament).title;

export const joinedMessage = (tournament: Tournament, deckLine: string | false): Message => ({
  content: lines(
    tournament.phase === 'open'
      ? `You have joined ${titleOf(tournament)}. I ping you when your first game begins, and \`/rules\` explains how to play.`
      : `You have joined ${titleOf(tournament)} from round ${Math.max(1, latestRound(tournament)) + 1}, with no points for the rounds before. I ping you when it is paired.`,
    deckLine,
  ),
  rows: buttonRows(myDeckButton(tournament.terms)),
});

const COSTS = {
  league:
    'Your running games are resigned, and those still to come are forfeited. If you have played under half of your games, none of them counts.',
  swiss: 'Any running game is resigned, and you are not paired again. Your results so far stand.',
  knockout: 'Any running game is resigned, and your opponent goes through.',
};

export const withdrawQuestion = (tournament: Tournament): Message => ({
  content: `Withdraw from ${titleOf(tournament)}? ${COSTS[tournament.system]} You cannot join again.`,
  rows: buttonRows(
    button('Withdraw', ['withdraw', tournament.id], 'danger'),
    button('Keep playing', ['dismiss']),
  ),
});

export const leftMessage = (tournament: Tournament): Message => ({
  content: `You have ${tournament.phase === 'open' ? 'left' : 'withdrawn from'} ${titleOf(tournament)}.`,
});

export const backMessage = (tournament: Tournament): Message => ({
  content: `You are back in ${titleOf(tournament)}, with your points. I ping you if you get another game.`,
});

/** A button for each of the tournaments that this player is in. */
export const removeQuestion = (tournaments: Tournament[], userId: string): Message => ({
  content: lines(
    `Remove ${mention(userId)} from ${tournaments.length > 1 ? 'which tournament' : tournaments.map(titleOf)}? They cannot join it again.`,
    tournaments.some(({ phase }) => phase === 'running') &&
      'If it has started, their games in it are resigned, and I tell them in its channel.',
  ),
  rows: buttonRows(
    ...tournaments.map(({ id, name }, n) =>
      button(
        tournaments.length > 1 ? `${n + 1}: ${tidyName(name)}` : 'Remove',
        ['tournament-remove', id, userId],
        'danger',
      ),
    ),
    button('Keep them', ['dismiss']),
  ),
});

export const removedMessage = (tournament: Tournament, userId: string): Message => ({
  content: `${mention(userId)} is removed from ${titleOf(tournament)}.`,
});

export const startedMessage = (tournament: Tournament): Message => ({
  content: `${titleOf(tournament)} has started, with ${tournament.entrants.length} players and ${counted(tournament.rounds ?? 0, 'round')}. I open the threads and ping the players; there is nothing more for you to do.`,
});

export const cancelQuestion = (tournament: Tournament): Message => ({
  content: `Cancel ${titleOf(tournament)}? ${
    tournament.phase === 'open'
      ? ''
      : 'It ends with no winner. Games in which both have moved are played out, and the rest are aborted. '
  }It cannot be undone.`,
  rows: buttonRows(
    button('Cancel it', ['tournament-cancelled', tournament.id], 'danger'),
    button('Keep it', ['dismiss']),
  ),
});

export const cancelledMessage = (tournament: Tournament): Message => ({
  content: `${titleOf(tournament)} is cancelled.`,
});

export const pgnMessage = (tournament: Tournament): Message => ({
  content: `The games of ${titleOf(tournament)}${tournament.phase === 'running' ? ' so far' : ''}, as one PGN.`,
});
