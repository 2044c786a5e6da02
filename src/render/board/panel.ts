import type { CardFace } from '../../engine/cards/card.js';
import { cardFace } from '../../engine/cards/index.js';
import type { View } from '../../engine/rules/view.js';
import type { GameEvent } from '../../engine/state/events.js';
import { emblemChip, KIND_TONES } from '../art/cards.js';
import { label, shortened, wrapped } from '../art/text.js';
import { rowWidth, SMALL_TEXT, type Sprite, space, type Tile } from '../picture.js';
import { battleRows, type PanelRow, rollOffRows } from './dice-rows.js';
import type { Layout } from './layout.js';

const SPACING = 4;
const BETWEEN: PanelRow = [space(1, 8)];
const SMALL_EMBLEM = 36;

/** What has just happened that the board cannot show: dice, and cards that were played or acted. */
export const showsInPanel = ({ type }: GameEvent): boolean =>
  type === 'battle' || type === 'rolloff' || type === 'card' || type === 'effect';

const heightOfRow = (row: Sprite[]): number => Math.max(...row.map(({ height }) => height));
const heightOfRows = (rows: PanelRow[]): number =>
  rows.reduce((total, row) => total + heightOfRow(row) + SPACING, -SPACING);

/** Ways to show these cards, from the fullest to the smallest. */
function cardLayouts(faces: CardFace[], width: number): PanelRow[][] {
  const words = (text: string, tone: Parameters<typeof label>[2]) =>
    wrapped(text, SMALL_TEXT, width).map((line) => [
      label(shortened(line, SMALL_TEXT, width), SMALL_TEXT, tone, 26),
    ]);
  const named = (face: CardFace, size: number) => [
    [emblemChip(face, size)],
    ...words(face.name, KIND_TONES[face.kind]),
  ];
  const across = Math.floor((width + SPACING) / (SMALL_EMBLEM + SPACING));
  const emblems = Array.from({ length: Math.ceil(faces.length / across) }, (_, row) =>
    faces.slice(row * across, (row + 1) * across).map((face) => emblemChip(face, SMALL_EMBLEM)),
  );
  return [
    faces.flatMap((face) => [...named(face, 88), ...words(face.text, 'text'), BETWEEN]),
    faces.flatMap((face) => [...named(face, 72), BETWEEN]),
    faces.flatMap((face) => named(face, 44)),
    emblems,
    emblems.slice(-1),
  ];
}

/** The cards, then the last dice, as fully as there is room for. The post's text has every roll. */
export function panelTiles(view: View, events: readonly GameEvent[], { panel }: Layout): Tile[] {
  const rolled = events.findLast((event) => event.type === 'battle' || event.type === 'rolloff');
  const dice = !rolled
    ? []
    : rolled.type === 'battle'
      ? battleRows(rolled, panel.width)
      : rollOffRows(rolled, panel.width);
  const faces = events.flatMap((event) =>
    event.type === 'card' || event.type === 'effect' ? cardFace(view, event.card) : [],
  );
  const rows =
    cardLayouts(faces, panel.width)
      .map((cards) => [...cards, ...(cards.length > 0 && rolled ? [BETWEEN] : []), ...dice])
      .find((all) => heightOfRows(all) <= panel.height) ?? dice;
  let top = Math.max(0, (panel.height - heightOfRows(rows)) >> 1);
  return rows.flatMap((row) => {
    const height = heightOfRow(row);
    const y = top;
    let next = panel.left + Math.max(0, (panel.width - rowWidth(row, SPACING)) >> 1);
    top += height + SPACING;
    return row.flatMap((sprite) => {
      const x = next;
      next += sprite.width + SPACING;
      return x + sprite.width <= panel.left + panel.width + 2
        ? { x, y: y + ((height - sprite.height) >> 1), sprite }
        : [];
    });
  });
}
