import { time } from 'discord.js';
import {
  COMPUTER,
  type Glance,
  MAX_EXPORTED,
  type Shelf,
  type ShelfPage,
} from '../../club/lists/game-lists.js';
import { hasResult, type Outcome } from '../../engine/state/events.js';
import { byColor } from '../../engine/vocabulary.js';
import type { Summary } from '../../games/play/look.js';
import { variantNoun } from '../../phrases/nouns.js';
import { say } from '../../words/say.js';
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
    [say('games-button-watch'), { kind: 'running' }],
    [say('games-button-my-finished'), { kind: 'finished', playerId: askerId }],
    [say('games-button-all-finished'), { kind: 'finished', playerId: null }],
  ];
  return tabs.map(
    ([label, shelf]) => (!shown || wordFor(shelf) !== wordFor(shown)) && shelfButton(label, shelf),
  );
}

function headingOf(shelf: Shelf): string {
  if (shelf.kind === 'running') return say('games-running');
  if (!shelf.playerId) return say('games-finished');
  return say('games-finished-of', {
    player: shelf.playerId === COMPUTER ? 'Knook' : mention(shelf.playerId),
  });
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
    linked(say(variantNoun(game.terms.variant)) + (hasTwin ? threadMarker(game) : ''), game),
    isScored ? `${white} ${scoreOf(outcome)} ${black}` : say('games-versus', { white, black }),
    outcome && !isScored && say('games-no-result'),
    outcome && time(new Date(game.listing?.wallAt ?? game.wallStartedAt), 'd'),
    !outcome &&
      (game.pause
        ? say('games-paused')
        : moveNumber === null
          ? say('games-starting')
          : say('games-move', { move: moveNumber })),
  ];
  return `- ${parts.filter(Boolean).join(' · ')}`;
}

/** Its place in the list tells apart games that are otherwise alike. */
function reviewOption({ game, outcome, moveNumber }: Glance, place: number): Option {
  const { white, black } = byColor((color) => shownName(seatName(game, color), NAME_LENGTH));
  const players =
    outcome && hasResult(outcome)
      ? `${white} ${scoreOf(outcome)} ${black}`
      : say('games-versus', { white, black });
  const variant = variantNoun(game.terms.variant);
  return {
    label: `${place + 1}. ${players}`,
    description: moveNumber === null ? say(variant) : say('games-ended-at', { variant, move: moveNumber }),
    value: game.id,
  };
}

const stretchWords = ({ skipped, entries, total }: Omit<ShelfPage, 'glances'>): string =>
  entries.length === total
    ? say('games-stretch-all', { total })
    : say('games-stretch', { first: skipped + 1, last: skipped + entries.length, total });

export function shelfMessage(askerId: string, shelf: Shelf, page: ShelfPage): Message {
  const { glances, entries, total, newer, older } = page;
  const isWhole = total <= MAX_EXPORTED;
  return {
    content: lines(
      headingOf(shelf),
      ...glances.map((glance) => glanceLine(glance, glances)),
      total === 0 ? say('games-shelf-empty') : say('games-shelf-note', { stretch: stretchWords(page) }),
    ),
    rows: [
      ...menus(
        say('games-menu-review'),
        ['review-of'],
        shelf.kind === 'finished' ? glances.map(reviewOption) : [],
      ),
      ...buttonRows(
        newer !== null && shelfButton(say('games-button-newer'), shelf, newer),
        older !== null && shelfButton(say('games-button-older'), shelf, older),
        shelf.kind === 'finished' &&
          total > 0 &&
          shelfButton(
            isWhole ? say('games-button-pgn-all') : say('games-button-pgn-here'),
            shelf,
            isWhole ? null : entries[0],
            'shelf-pgn',
          ),
      ),
      ...buttonRows(button(say('games-button-mine'), ['games', 0]), ...shelfTabs(askerId, shelf)),
    ],
  };
}

export const shelfExportMessage = (shelf: Shelf, page: Omit<ShelfPage, 'glances'>): Message => ({
  content: say('games-shelf-pgn', { heading: headingOf(shelf), stretch: stretchWords(page) }),
  rows: buttonRows(
    page.older !== null && shelfButton(say('games-button-pgn-older'), shelf, page.older, 'shelf-pgn'),
    shelfButton(say('games-button-back'), shelf),
  ),
});
