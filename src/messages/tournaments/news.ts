import { MAX_NO_SHOWS, mayComeBack } from '../../club/tournaments/absence.js';
import { MIN_PLAYERS } from '../../club/tournaments/progress.js';
import type { Tournament } from '../../club/tournaments/records.js';
import { stampOf, standingsOf } from '../../club/tournaments/standings.js';
import { listOf, say } from '../../words/say.js';
import { button, buttonRows } from '../controls.js';
import type { Message } from '../message.js';
import { standingsButton } from '../posts/origin.js';
import { againButton, movesWords } from '../seasons/seasons.js';
import { lines, mention } from '../text.js';
import { chartOrder } from './charts.js';
import { ROOM } from './message.js';
import { pageFor, pagesOf } from './pages.js';
import { standingsWords } from './standings.js';
import { callOut, type Naming, namingOf } from './words.js';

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

function tableOf(tournament: Tournament, naming: Naming): Message | null {
  const standings = standingsOf(tournament);
  const pages = pagesOf(tournament, standings);
  const page = pages[pageFor(tournament, pages, -1)];
  if (!page) return null;
  return {
    content: standingsWords(tournament, standings, page, naming),
    picture: chartOrder({ tournament, standings, page, marked: [] }),
  };
}

export function roundNews(
  tournament: Tournament,
  {
    round,
    byes,
    dropped,
    hasTable,
  }: { round: number | null; byes: number[]; dropped: number[]; hasTable: boolean },
  anonymous: boolean,
): Message {
  const resting = calling(tournament, byes);
  const gone = calling(tournament, dropped, MOST_CALLED - resting.ping.length);
  const canReturn = dropped.some((player) => mayComeBack(tournament, player));
  const isSwiss = tournament.system === 'swiss';
  const naming = namingOf(tournament, anonymous);
  const { title } = naming;
  // Two with a knockout's byes may meet at once, and would read that they skip that round too.
  const isAcrossRounds = tournament.system === 'league' || (!isSwiss && byes.length > 0 && round !== 1);
  const news = lines(
    hasTable && isAcrossRounds
      ? say('tournament-games-begun', { title })
      : round && (isSwiss || hasTable)
        ? say('tournament-round-begun', { title, round })
        : `🏆 ${title}`,
    byes.length > 0 &&
      say(`tournament-bye-${isSwiss ? 'swiss' : 'knockout'}`, { names: resting.names, count: byes.length }),
    dropped.length > 0 && say('tournament-dropped', { games: MAX_NO_SHOWS, names: gone.names }),
    canReturn && say('tournament-may-return'),
  );
  const table = hasTable ? tableOf(tournament, naming) : null;
  return {
    content: lines(news, table && news.length + table.content.length < ROOM && table.content),
    picture: table?.picture,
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
  const naming = namingOf(tournament, anonymous);
  const { title, player } = naming;
  const { names, ping } = calling(tournament, winners);
  // A phone shows the mention of someone whom it has not seen lately as a number.
  const [winner] = winners;
  const named =
    winner !== undefined && ping.length > 0 && !anonymous ? `**${player(winner)}** (${names})` : names;

  return {
    content: lines(
      say(`tournament-end-${isCorrection ? 'changed' : 'first'}`, {
        title,
        count: winners.length,
        names: winners.length > 1 ? names : named,
      }),
      !isCorrection && movesWords(tournament, naming),
    ),
    rows: buttonRows(standingsButton(tournament.id, END, stampOf(winners)), againButton(tournament)),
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
    rows: buttonRows(againButton(tournament)),
    ping: called,
  };
}

export const movedNews = (channelId: string): Message => ({
  content: say('tournament-moved', { channel: `<#${channelId}>` }),
});
