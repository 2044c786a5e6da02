import { isLive } from '../../club/tournaments/edit.js';
import { isStillIn, takesEntries } from '../../club/tournaments/entries.js';
import { gameIdsOf, type OwnGame } from '../../club/tournaments/look.js';
import type { Tournament } from '../../club/tournaments/records.js';
import { standingsOf, winnersOf } from '../../club/tournaments/standings.js';
import { say } from '../../words/say.js';
import type { Row } from '../controls.js';
import { button, buttonRows, MAX_OPTIONS, menus } from '../controls.js';
import { dayWords } from '../lists/game-links.js';
import type { Message } from '../message.js';
import { standingsButton } from '../posts/origin.js';
import { againButton, divisionWords, pastWinnersWords } from '../seasons/seasons.js';
import { lines, tidyName } from '../text.js';
import { chartOrder } from './charts.js';
import { pageFor, pagesOf } from './pages.js';
import { ownWords, standingsWords } from './standings.js';
import { headingWords, invitationWords, statusWords } from './summary.js';
import { blockedWords, formatNoun, type Naming, nameOf, namingOf } from './words.js';

/** Ends the ids of the buttons on the tournament's own message, by which a press can tell Knook where that is. */
export const ON_POST = 'post';

export interface Reader {
  /** -1 for someone who has not joined. */
  player: number;
  games: OwnGame[];
  mayOrganise: boolean;
  /** How many games are paused until someone acts. Only those who may organise are told. */
  stuck: number;
  /** The entrants whom they have blocked. They are told while they can still leave at no cost. */
  blocked: string[];
}

const NOBODY: Reader = { player: -1, games: [], mayOrganise: false, stuck: 0, blocked: [] };

/** Of a message's 2,000 characters, leaving some for a last line. */
export const ROOM = 1880;

/** The text and picture of one page, which by default is the reader's own. */
function contents(
  tournament: Tournament,
  naming: Naming,
  reader: Reader,
  pastWinners: string,
  wanted?: number,
): { message: Message; at: number; count: number } {
  const heading = headingWords(tournament, naming);
  if (tournament.fixtures.length === 0) {
    const isOpen = tournament.phase === 'open';
    const notes = lines(isOpen && blockedWords(reader.blocked), pastWinners);
    const state = isOpen
      ? invitationWords(tournament, naming, ROOM - heading.length - notes.length)
      : statusWords(tournament, naming);
    return { message: { content: lines(heading, state, notes) }, at: 0, count: 0 };
  }
  const standings = standingsOf(tournament);
  const pages = pagesOf(tournament, standings);
  const at = wanted !== undefined && pages[wanted] ? wanted : pageFor(tournament, pages, reader.player);
  const page = pages[at] ?? { caption: null, placings: [], rounds: [] };
  const marked =
    reader.player < 0 && tournament.phase === 'finished' ? winnersOf(tournament) : [reader.player];
  const content = lines(
    heading,
    statusWords(tournament, naming),
    reader.stuck > 0 && say('tournament-stuck', { count: reader.stuck }),
    ownWords(tournament, standings, reader.player, reader.games, naming),
    standingsWords(tournament, standings, page, naming),
    divisionWords(tournament),
  );
  return {
    message: {
      content: lines(content, content.length + pastWinners.length < ROOM && pastWinners),
      picture: chartOrder({ tournament, standings, page, marked }),
    },
    at,
    count: pages.length,
  };
}

const pgnButton = (tournament: Tournament) =>
  gameIdsOf(tournament).length > 0 && button(say('tournament-button-pgn'), ['tournament-pgn', tournament.id]);

/** The message that everyone sees. `past` is the earlier seasons whose winners it names. */
export function tournamentMessage(
  tournament: Tournament,
  past: Tournament[] = [],
  anonymous = false,
): Message {
  const { id, phase } = tournament;
  const { message, count } = contents(
    tournament,
    namingOf(tournament, anonymous),
    NOBODY,
    pastWinnersWords(past, anonymous),
  );
  return {
    ...message,
    content: lines(message.content, count > 1 && say('tournament-more-pages')),
    rows: buttonRows(
      count > 0 && standingsButton(id),
      takesEntries(tournament) && button(say('tournament-button-join'), ['join', id, ON_POST], 'yes'),
      isLive(tournament) && button(say('tournament-button-leave'), ['leave', id, ON_POST]),
      phase === 'open' && button(say('tournament-button-start'), ['tournament-start', id, ON_POST], 'main'),
      phase === 'open' && button(say('tournament-button-cancel'), ['tournament-cancel', id]),
      pgnButton(tournament),
      againButton(tournament),
    ),
  };
}

/** The same, as a worker first posts it: with a ping for those who are in without having asked. */
export function firstMessage(tournament: Tournament, past: Tournament[], anonymous: boolean): Message {
  const message = tournamentMessage(tournament, past, anonymous);
  const carried = tournament.entrants.flatMap(({ userId, isCarried }) => (isCarried && userId) || []);
  return { ...message, ping: carried.filter((userId) => message.content.includes(userId)) };
}

/** What one person sees: their own place and games, any page, and what they may do. */
export function privateMessage(
  tournament: Tournament,
  reader: Reader,
  past: Tournament[],
  page?: number,
): Message {
  const { id, phase } = tournament;
  const { message, at, count } = contents(
    tournament,
    namingOf(tournament),
    reader,
    pastWinnersWords(past, false),
    page,
  );
  const { player, mayOrganise } = reader;
  return {
    ...message,
    rows: [
      ...buttonRows(
        at > 0 && button(say('tournament-button-previous'), ['standings', id, at - 1]),
        at < count - 1 && button(say('tournament-button-next'), ['standings', id, at + 1]),
        player < 0 && takesEntries(tournament) && button(say('tournament-button-join'), ['join', id], 'yes'),
        isLive(tournament) &&
          isStillIn(tournament, player) &&
          button(say('tournament-button-leave'), ['leave', id]),
        pgnButton(tournament),
      ),
      ...buttonRows(
        mayOrganise &&
          phase === 'open' &&
          button(say('tournament-button-start'), ['tournament-start', id], 'main'),
        mayOrganise && againButton(tournament),
        mayOrganise && button(say('tournament-button-move'), ['tournament-move', id]),
        mayOrganise &&
          isLive(tournament) &&
          button(say('tournament-button-cancel-tournament'), ['tournament-cancel', id], 'danger'),
      ),
    ],
  };
}

/** What two rows of buttons leave. */
const MENUS = 3;

export const tournamentMenus = (others: Tournament[]): Row[] =>
  menus(
    say('tournament-menu'),
    ['tournaments'],
    others.slice(0, MENUS * MAX_OPTIONS).map((each) => ({
      label: tidyName(nameOf(each)),
      value: each.id,
      description: say(`tournament-entry-${each.phase}`, {
        format: formatNoun(each.system),
        day: dayWords(each.wallSince),
      }),
    })),
  );
