import { MessageFlags } from 'discord.js';
import type { CardFace } from '../engine/cards/card.js';
import type { Bracket, ChanceChart, Crosstable } from '../engine/charts.js';
import type { Marks } from '../engine/marks.js';
import type { View } from '../engine/rules/view.js';
import type { CardId } from '../engine/state/action.js';
import type { GameEvent } from '../engine/state/events.js';
import type { ThemeId } from '../engine/themes.js';
import type { ByColor, Color } from '../engine/vocabulary.js';
import { say } from '../words/say.js';
import type { Row } from './controls.js';
import { sentRows } from './emojis.js';
import { clip, lines, withoutNumberedLists } from './text.js';

export interface BoardOrder {
  kind: 'board';
  view: View;
  names: ByColor<string[]>;
  orientation: Color;
  theme: ThemeId;
  events?: GameEvent[];
  marks?: Marks;
  /** With the smallest squares that can be read, to leave a phone room for buttons. */
  isCompact?: boolean;
  /** The names say what to do, so they are never cut. */
  hasCaptions?: boolean;
}

export type Lesson = 'pairs' | 'combining' | 'pikeman';

/** A picture for the worker to draw, as plain data. */
export type PictureOrder = { alt: string } & (
  | BoardOrder
  | { kind: 'cards'; faces: CardFace[]; showCopies: boolean }
  | { kind: 'deck'; names: string[]; cards: readonly CardId[] }
  | { kind: 'lesson'; lesson: Lesson; variant: string }
  | Crosstable
  | Bracket
  | ChanceChart
  | { kind: 'rating'; title: string; ratings: number[] }
);

export interface Message {
  content: string;
  rows?: Row[];
  /** The only people whom it may ping. */
  ping?: string[];
  /** Its mentions are marked, but nobody is notified. */
  isSilent?: boolean;
  /** One at most, as Discord crops several into a mosaic. */
  picture?: PictureOrder | undefined;
  /** The game whose touch board a private picture links to, signed in as its reader. */
  linksTo?: string;
}

export const MAX_CONTENT = 2000;
export const MAX_ALT_TEXT = 1024;

/** For a server in which Discord takes no uploads. A board is told in words instead. */
export const withoutFiles = ({ picture, ...message }: Message): Message => ({
  ...message,
  content: lines(message.content, `-# ${say('reply-no-files')}`, picture?.kind === 'board' && picture.alt),
});

/** The message as Discord takes it. Listing its files drops any that an edited message had. */
export const bodyOf = (
  { content, rows = [], ping = [], isSilent }: Message,
  files: { name: string; alt?: string }[] = [],
) => ({
  content: clip(withoutNumberedLists(content), MAX_CONTENT),
  components: sentRows(rows),
  allowed_mentions: { parse: [], users: ping },
  ...(isSilent && { flags: MessageFlags.SuppressNotifications }),
  attachments: files.map(({ name, alt }, id) => ({
    id: String(id),
    filename: name,
    ...(alt && { description: clip(alt, MAX_ALT_TEXT) }),
  })),
});
