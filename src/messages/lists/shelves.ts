import { time } from 'discord.js';
import {
  COMPUTER,
  type Glance,
  MAX_EXPORTED,
  type Shelf,
  type ShelfPage,
} from '../../club/lists/game-lists.js';
import { hasResult, type Outcome } from '../../engine/state/events.js';
import { variantOf } from '../../engine/variants/index.js';
import { byColor } from '../../engine/vocabulary.js';
import type { Summary } from '../../games/play/look.js';
import { type Button, button, buttonRows, menus, type Option } from '../controls.js';
import type { Message } from '../message.js';
import { threadMarker } from '../posts/posts.js';
import { lines, mention, plain, seatName, shownName } from '../text.js';
import { linked } from './game-links.js';

/** With it, a page of the longest names still fits in a message. */
const NAME_LENGTH = 22;
const TOP = 'top';

export const shortName = (name: string): string => plain(shownName(name, NAME_LENGTH));

const wordFor = (shelf: Shelf): string => (shelf.kind === 'running' ? 'running' : (shelf.playerId ?? 'all'));

/** Reads the arguments of a `shelfButton`. */
export function shelfIn([word = 'all', from = TOP]: string[]): { shelf: Shelf; from: string | null } {
  return {
    shelf:
      word === 'running' ? { kind: 'running' } : { kind: 'finished', playerId: word === 'all' ? null : word },
    from: from === TOP ? null : from,
  };
}

const shelfButton = (
  label: string,
  shelf: Shelf,
  from: string | null = null,
  handler: 'shelf' | 'shelf-pgn' = 'shelf',
): Button => button(label, [handler, wordFor(shelf), from ?? TOP]);

/** The ways to the lists other than this one. */
export function shelfTabs(askerId: string, shown: Shelf | null): (Button | false)[] {
  const tabs: [string, Shelf][] = [
    ['Watch', { kind: 'running' }],
    ['My finished', { kind: 'finished', playerId: askerId }],
    ['All finished', { kind: 'finished', playerId: null }],
  ];
  return tabs.map(
    ([label, shelf]) => (!shown || wordFor(shelf) !== wordFor(shown)) && shelfButton(label, shelf),
  );
}

function headingOf(shelf: Shelf): string {
  if (shelf.kind === 'running') return '**Games being played**';
  if (!shelf.playerId) return '**Finished games**';
  return `**Finished games** of ${shelf.playerId === COMPUTER ? 'Knook' : mention(shelf.playerId)}`;
}

const scoreOf = ({ winner }: Outcome): string => (winner ? (winner === 'white' ? '1–0' : '0–1') : '½–½');

const titleOf = (game: Summary): string =>
  [game.terms.variant, seatName(game, 'white'), seatName(game, 'black')].join('\n');

function glanceLine({ game, outcome, moveNumber }: Glance, page: Glance[]): string {
  const hasTwin =
    !outcome && page.some((other) => other.game !== game && titleOf(other.game) === titleOf(game));
  const { white, black } = byColor((color) => {
    const name = shortName(seatName(game, color));
    return outcome?.winner === color ? `**${name}**` : name;
  });
  const isScored = outcome && hasResult(outcome);
  const parts = [
    linked(variantOf(game.terms.variant).name + (hasTwin ? threadMarker(game) : ''), game),
    `${white} ${isScored ? scoreOf(outcome) : 'vs'} ${black}`,
    outcome && !isScored && 'no result',
    outcome && time(new Date(game.listing?.wallAt ?? game.wallStartedAt), 'd'),
    !outcome && (game.pause ? 'paused' : moveNumber === null ? 'starting' : `move ${moveNumber}`),
  ];
  return `- ${parts.filter(Boolean).join(' · ')}`;
}

/** Its place in the list tells apart games that are otherwise alike. */
function reviewOption({ game, outcome, moveNumber }: Glance, place: number): Option {
  const { white, black } = byColor((color) => shownName(seatName(game, color), NAME_LENGTH));
  const score = outcome && hasResult(outcome) ? scoreOf(outcome) : 'vs';
  return {
    label: `${place + 1}. ${white} ${score} ${black}`,
    description: `${variantOf(game.terms.variant).name}${moveNumber === null ? '' : `, ended at move ${moveNumber}`}`,
    value: game.id,
  };
}

const stretchWords = ({ skipped, entries, total }: Omit<ShelfPage, 'glances'>): string =>
  entries.length === total ? `${total} in all` : `${skipped + 1} to ${skipped + entries.length} of ${total}`;

export function shelfMessage(askerId: string, shelf: Shelf, page: ShelfPage): Message {
  const { glances, entries, total, newer, older } = page;
  const isWhole = total <= MAX_EXPORTED;
  return {
    content: lines(
      headingOf(shelf),
      ...glances.map((glance) => glanceLine(glance, glances)),
      total === 0
        ? 'There are none in the channels that you can see.'
        : `-# ${stretchWords(page)}, newest first. White is named first.`,
    ),
    rows: [
      ...menus('Review a game', ['review-of'], shelf.kind === 'finished' ? glances.map(reviewOption) : []),
      ...buttonRows(
        newer !== null && shelfButton('Newer', shelf, newer),
        older !== null && shelfButton('Older', shelf, older),
        shelf.kind === 'finished' &&
          total > 0 &&
          shelfButton(
            isWhole ? 'PGN of all' : 'PGN from here',
            shelf,
            isWhole ? null : entries[0],
            'shelf-pgn',
          ),
      ),
      ...buttonRows(button('My games', ['games', 0]), ...shelfTabs(askerId, shelf)),
    ],
  };
}

export const shelfExportMessage = (shelf: Shelf, page: Omit<ShelfPage, 'glances'>): Message => ({
  content: `${headingOf(shelf)} as PGN, newest first: ${stretchWords(page)}.`,
  rows: buttonRows(
    page.older !== null && shelfButton('PGN of older ones', shelf, page.older, 'shelf-pgn'),
    shelfButton('Back', shelf),
  ),
});
