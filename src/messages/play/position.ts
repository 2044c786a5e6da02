import { dangerMarks } from '../../engine/marks.js';
import { kingDangers } from '../../engine/rules/danger.js';
import type { View } from '../../engine/rules/view.js';
import type { GameEvent } from '../../engine/state/events.js';
import { byColor, type Color } from '../../engine/vocabulary.js';
import type { Look, Summary } from '../../games/play/look.js';
import type { Settings } from '../../games/records.js';
import { variantNoun } from '../../phrases/nouns.js';
import { kingDangerWords } from '../../words/danger.js';
import { positionWithin } from '../../words/position.js';
import { say } from '../../words/say.js';
import { type BoardOrder, MAX_ALT_TEXT, type PictureOrder } from '../message.js';
import { seatNames } from '../text.js';

export const positionWords = (view: View, room = MAX_ALT_TEXT, threats = kingDangers(view)): string =>
  positionWithin(view, room, threats);

/** A warning for each king that can be attacked, in a variant with dice. */
export const dangerLines = (view: View): string[] =>
  kingDangerWords(kingDangers(view)).map((warning) => `⚠️ ${warning}`);

export const orientationFor = ({ orientation }: Settings, own: Color): Color =>
  orientation === 'own' ? own : orientation;

/** Any board, with its description and its kings' dangers. */
export function describedBoard(
  board: Pick<BoardOrder, 'view' | 'names' | 'orientation' | 'theme' | 'events'>,
): PictureOrder & BoardOrder {
  const { view } = board;
  const threats = kingDangers(view);
  const title = `${say('board-alt', { variant: variantNoun(view.variant) })} `;
  return {
    kind: 'board',
    alt: title + positionWords(view, MAX_ALT_TEXT - title.length, threats),
    ...board,
    marks: { dangers: dangerMarks(threats) },
  };
}

export const boardOrder = (
  game: Summary,
  view: View,
  { theme }: Settings,
  orientation: Color,
  events: GameEvent[] = [],
): PictureOrder & BoardOrder =>
  describedBoard({ view, names: byColor((color) => seatNames(game, color)), orientation, theme, events });

export const ownSide = ({ view, settings }: Look): Color =>
  orientationFor(settings, view.viewer === 'spectator' ? 'white' : view.viewer);

/** The board as this person likes to see it. A king's danger is marked unless `marks` has its own `dangers`. */
export function ownBoard(look: Look, marks?: BoardOrder['marks']): PictureOrder & BoardOrder {
  const order = boardOrder(look.game, look.view, look.settings, ownSide(look));
  return { ...order, marks: { ...order.marks, ...marks } };
}
