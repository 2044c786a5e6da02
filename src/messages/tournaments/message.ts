import { isLive } from '../../club/tournaments/edit.js';
import { isStillIn, takesEntries } from '../../club/tournaments/entries.js';
import { gameIdsOf, type OwnGame } from '../../club/tournaments/look.js';
import type { Tournament } from '../../club/tournaments/records.js';
import { standingsOf, winnersOf } from '../../club/tournaments/standings.js';
import { counted } from '../../engine/vocabulary.js';
import { button, buttonRows, menus } from '../controls.js';
import type { Message, Row } from '../message.js';
import { standingsButton } from '../posts/origin.js';
import { lines, tidyName } from '../text.js';
import { chartOrder } from './charts.js';
import { pageFor, pagesOf } from './pages.js';
import { ownWords, standingsWords } from './standings.js';
import { headingWords, invitationWords, statusWords } from './summary.js';
import { FORMAT_NAMES, type Naming, namingOf } from './words.js';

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
    reader.stuck > 0 &&
      `⏸️ I cannot post in ${counted(reader.stuck, 'game')}. **Post it here** gives each a new thread in this channel.`,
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
  gameIdsOf(tournament).length > 0 && button('PGN', ['tournament-pgn', tournament.id]);

/** The message that everyone sees. */
export function tournamentMessage(tournament: Tournament, anonymous = false): Message {
  const { id, phase } = tournament;
  const { message, count } = contents(tournament, namingOf(tournament, anonymous), NOBODY);
  return {
    ...message,
    content: lines(message.content, count > 1 && '-# Standings shows your own place, and everyone else.'),
    rows: buttonRows(
      count > 0 && standingsButton(id),
      takesEntries(tournament) && button('Join', ['join', id, ON_POST], 'yes'),
      isLive(tournament) && button('Leave', ['leave', id, ON_POST]),
      phase === 'open' && button('Start', ['tournament-start', id, ON_POST], 'main'),
      phase === 'open' && button('Cancel', ['tournament-cancel', id]),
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
        at > 0 && button('Previous', ['standings', id, at - 1]),
        at < count - 1 && button('Next', ['standings', id, at + 1]),
        player < 0 && takesEntries(tournament) && button('Join', ['join', id], 'yes'),
        isLive(tournament) && isStillIn(tournament, player) && button('Leave', ['leave', id]),
        pgnButton(tournament),
      ),
      ...buttonRows(
        mayOrganise && phase === 'open' && button('Start', ['tournament-start', id], 'main'),
        mayOrganise && button('Post it here', ['tournament-move', id]),
        mayOrganise && isLive(tournament) && button('Cancel tournament', ['tournament-cancel', id], 'danger'),
      ),
    ],
  };
}

const PHASES: Record<Tournament['phase'], string> = {
  open: 'Open',
  running: 'Running',
  finished: 'Finished',
  cancelled: 'Cancelled',
  'too-few': 'Called-off',
  expired: 'Lapsed',
};

export const tournamentMenus = (others: Tournament[]): Row[] =>
  menus(
    'Another tournament',
    ['tournaments'],
    others.map(({ id, name, phase, system, wallSince }) => ({
      label: tidyName(name),
      value: id,
      description: `${PHASES[phase]} ${FORMAT_NAMES[system]}, ${new Date(wallSince).toISOString().slice(0, 10)}`,
    })),
  );
