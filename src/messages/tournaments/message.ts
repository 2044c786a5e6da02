import { isLive } from '../../club/tournaments/edit.js';
import { isStillIn, takesEntries } from '../../club/tournaments/entries.js';
import { gameIdsOf, type OwnGame } from '../../club/tournaments/look.js';
import type { Tournament } from '../../club/tournaments/records.js';
import { standingsOf, winnersOf } from '../../club/tournaments/standings.js';
import { say } from '../../words/say.js';
import { button, buttonRows, menus } from '../controls.js';
import { dayWords } from '../lists/game-links.js';
import type { Message, Row } from '../message.js';
import { standingsButton } from '../posts/origin.js';
import { lines, tidyName } from '../text.js';
import { chartOrder } from './charts.js';
import { pageFor, pagesOf } from './pages.js';
import { ownWords, standingsWords } from './standings.js';
import { headingWords, invitationWords, statusWords } from './summary.js';
import { formatNoun, type Naming, nameOf, namingOf } from './words.js';

/** Ends the ids of the buttons on the tournament's own message, by which a press can tell Knook where that is. */
export const ON_POST = 'post';

export interface Reader {
  /** -1 for someone who has not joined. */
  player: number;
  games: OwnGame[];
  mayOrganise: boolean;
  /** How many games are paused until someone acts. Only those who may organise are told. */
  stuck: number;
}

const NOBODY: Reader = { player: -1, games: [], mayOrganise: false, stuck: 0 };

/** The text and picture of one page, which by default is the reader's own. */
function contents(
  tournament: Tournament,
  naming: Naming,
  reader: Reader,
  wanted?: number,
): { message: Message; at: number; count: number } {
  const heading = headingWords(tournament, naming);
  if (tournament.fixtures.length === 0) {
    const state = (tournament.phase === 'open' ? invitationWords : statusWords)(tournament, naming);
    return { message: { content: lines(heading, state) }, at: 0, count: 0 };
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
  );
  return {
    message: { content, picture: chartOrder({ tournament, standings, page, marked }) },
    at,
    count: pages.length,
  };
}

const pgnButton = (tournament: Tournament) =>
  gameIdsOf(tournament).length > 0 && button(say('tournament-button-pgn'), ['tournament-pgn', tournament.id]);

/** The message that everyone sees. */
export function tournamentMessage(tournament: Tournament, anonymous = false): Message {
  const { id, phase } = tournament;
  const { message, count } = contents(tournament, namingOf(tournament, anonymous), NOBODY);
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
    ),
  };
}

/** What one person sees: their own place and games, any page, and what they may do. */
export function privateMessage(tournament: Tournament, reader: Reader, page?: number): Message {
  const { id, phase } = tournament;
  const { message, at, count } = contents(tournament, namingOf(tournament), reader, page);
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
        mayOrganise && button(say('tournament-button-move'), ['tournament-move', id]),
        mayOrganise &&
          isLive(tournament) &&
          button(say('tournament-button-cancel-tournament'), ['tournament-cancel', id], 'danger'),
      ),
    ],
  };
}

export const tournamentMenus = (others: Tournament[]): Row[] =>
  menus(
    say('tournament-menu'),
    ['tournaments'],
    others.map(({ id, name, phase, system, terms, wallSince }) => ({
      label: tidyName(nameOf({ name, system, terms })),
      value: id,
      description: say(`tournament-entry-${phase}`, { format: formatNoun(system), day: dayWords(wallSince) }),
    })),
  );
