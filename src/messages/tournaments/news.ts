import { MAX_NO_SHOWS, mayComeBack } from '../../club/tournaments/absence.js';
import type { Tournament } from '../../club/tournaments/records.js';
import { stampOf } from '../../club/tournaments/standings.js';
import { listed } from '../../engine/vocabulary.js';
import { button, buttonRows } from '../controls.js';
import type { Message } from '../message.js';
import { standingsButton } from '../posts/origin.js';
import { lines, mention } from '../text.js';
import { ENDINGS } from './summary.js';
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
  const more = players.length > most ? [`${players.length - most} more`] : [];
  return {
    names: listed([...called.map(callOut), ...more]),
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
  const bye = isSwiss ? 'a point, and no game this round' : 'straight through to the next round';
  return {
    content: lines(
      `🏆 ${namingOf(tournament, anonymous).title}${isSwiss && round ? `: round ${round} is paired.` : ''}`,
      byes.length > 0 && `${resting.names} ${byes.length > 1 ? 'have' : 'has'} a bye: ${bye}.`,
      dropped.length > 0 && `Withdrawn after ${MAX_NO_SHOWS} games in a row with no move: ${gone.names}.`,
      canReturn && 'If your opponent did not come and you had no turn, press **I am here** to stay in.',
    ),
    rows: buttonRows(
      standingsButton(tournament.id),
      canReturn && button('I am here', ['come-back', tournament.id], 'yes'),
    ),
    ping: [...resting.ping, ...gone.ping],
  };
}

export function removedNews(tournament: Tournament, player: number, anonymous: boolean): Message {
  const { names, ping } = calling(tournament, [player]);
  return {
    content: `🏆 A manager has removed ${names} from ${namingOf(tournament, anonymous).title}.`,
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
  const result = ['it has no winner', `${named} wins`][winners.length] ?? `${names} share first place`;
  return {
    content: isCorrection
      ? `🏆 A ruling has changed the result of ${title}: ${result}.`
      : `🏆 ${title} is over: ${result}.`,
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
      `🏆 ${namingOf(tournament, anonymous).title} ${ENDINGS[phase]}.`,
      called.map(mention).join(' '),
    ),
    ping: called,
  };
}

export const movedNews = (channelId: string): Message => ({
  content: `This tournament has a newer message in <#${channelId}>.`,
});
