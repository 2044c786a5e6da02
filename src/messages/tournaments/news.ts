import { MAX_NO_SHOWS, mayComeBack } from '../../club/tournaments/absence.js';
import { MIN_PLAYERS } from '../../club/tournaments/progress.js';
import type { Tournament } from '../../club/tournaments/records.js';
import { stampOf } from '../../club/tournaments/standings.js';
import { listOf, say } from '../../words/say.js';
import { button, buttonRows } from '../controls.js';
import type { Message } from '../message.js';
import { standingsButton } from '../posts/origin.js';
import { lines, mention } from '../text.js';
import { callOut, namingOf } from './words.js';

// New posts beside a tournament's message, for what people must hear of: an edit pings nobody.

/** In the id of the button under a tournament's end, so that a restore can find it and check its winners. */
export const END = 'end';

/** As many mentions as fit in a message, which is every bye of the largest knockout. */
const MOST_CALLED = 63;

/** Mentions as many as fit, and counts the rest. */
function calling(
  { entrants }: Tournament,
  players: number[],
  most = MOST_CALLED,
): { names: string; ping: string[] } {
  const called = players.slice(0, most).map((player) => entrants[player]);
  const more = players.length > most ? [say('tournament-more', { count: players.length - most })] : [];
  return {
    names: listOf([...called.map(callOut), ...more]),
    ping: called.flatMap((each) => each?.userId ?? []),
  };
}

export function roundNews(
  tournament: Tournament,
  { round, byes, dropped }: { round: number | null; byes: number[]; dropped: number[] },
  anonymous: boolean,
): Message {
  const resting = calling(tournament, byes);
  const gone = calling(tournament, dropped, MOST_CALLED - resting.ping.length);
  const canReturn = dropped.some((player) => mayComeBack(tournament, player));
  const isSwiss = tournament.system === 'swiss';
  const { title } = namingOf(tournament, anonymous);
  return {
    content: lines(
      isSwiss && round ? say('tournament-paired', { title, round }) : `🏆 ${title}`,
      byes.length > 0 &&
        say(`tournament-bye-${isSwiss ? 'swiss' : 'knockout'}`, { names: resting.names, count: byes.length }),
      dropped.length > 0 && say('tournament-dropped', { games: MAX_NO_SHOWS, names: gone.names }),
      canReturn && say('tournament-may-return'),
    ),
    rows: buttonRows(
      standingsButton(tournament.id),
      canReturn && button(say('tournament-button-here'), ['come-back', tournament.id], 'yes'),
    ),
    ping: [...resting.ping, ...gone.ping],
  };
}

export function removedNews(tournament: Tournament, player: number, anonymous: boolean): Message {
  const { names, ping } = calling(tournament, [player]);
  return {
    content: say('tournament-removed-news', { names, title: namingOf(tournament, anonymous).title }),
    rows: buttonRows(standingsButton(tournament.id)),
    ping,
  };
}

export function endNews(
  tournament: Tournament,
  { winners, isCorrection }: { winners: number[]; isCorrection: boolean },
  anonymous: boolean,
): Message {
  const { title, player } = namingOf(tournament, anonymous);
  const { names, ping } = calling(tournament, winners);
  // A phone shows the mention of someone whom it has not seen lately as a number.
  const [winner] = winners;
  const named =
    winner !== undefined && ping.length > 0 && !anonymous ? `**${player(winner)}** (${names})` : names;

  return {
    content: say(`tournament-end-${isCorrection ? 'changed' : 'first'}`, {
      title,
      count: winners.length,
      names: winners.length > 1 ? names : named,
    }),
    rows: buttonRows(standingsButton(tournament.id, END, stampOf(winners))),
    ping,
  };
}

export function calledOffNews(tournament: Tournament, anonymous: boolean): Message | null {
  const { phase, entrants, organiserId } = tournament;
  if (phase !== 'cancelled' && phase !== 'too-few' && phase !== 'expired') return null;
  const people = [
    ...entrants.map(({ userId, withdrawn }) => !withdrawn && userId),
    phase !== 'cancelled' && organiserId,
  ];
  const ping = [...new Set(people.flatMap((id) => id || []))];
  const called = ping.length > MOST_CALLED ? [] : ping;
  return {
    content: lines(
      say(`tournament-off-${phase}`, { title: namingOf(tournament, anonymous).title, least: MIN_PLAYERS }),
      called.map(mention).join(' '),
    ),
    ping: called,
  };
}

export const movedNews = (channelId: string): Message => ({
  content: say('tournament-moved', { channel: `<#${channelId}>` }),
});
