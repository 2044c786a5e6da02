import type { CardFace } from '../../engine/cards/card.js';
import type { ShownCards } from '../../engine/marks.js';
import type { View } from '../../engine/rules/view.js';
import type { PieceRef } from '../../engine/state/action.js';
import { type GameEvent, losses } from '../../engine/state/events.js';
import { cardFace } from '../../words/card-faces.js';
import { say } from '../../words/say.js';
import { emblemChip, KIND_TONES } from '../art/cards.js';
import { label, wrapped } from '../art/text.js';
import { rowWidth, SMALL_TEXT, type Sprite, space, type Tile } from '../picture.js';
import type { Tone } from '../theme.js';
import { battleRows, type PanelRow, rollOffRows } from './dice-rows.js';
import type { Layout } from './layout.js';
import { lossChip } from './marks.js';

const SPACING = 4;
const BETWEEN: PanelRow = [space(1, 2)];
const SMALL_EMBLEM = 36;

/** What has just happened that the board cannot show: dice, and cards that were played or acted. */
export const showsInPanel = (event: GameEvent): boolean =>
  'rolls' in event ? event.rolls.length > 0 : 'changes' in event;

const heightOfRow = (row: Sprite[]): number => Math.max(...row.map(({ height }) => height));
const heightOfRows = (rows: PanelRow[]): number =>
  rows.reduce((total, row) => total + heightOfRow(row) + SPACING, -SPACING);

/** A card, and the pieces that it destroyed. */
interface Played {
  face: CardFace;
  lost: PieceRef[];
}

/** Ways to show these cards, from the fullest to the smallest. Only a card that is alone has its text. */
function cardLayouts(cards: Played[], width: number, isAlone: boolean): PanelRow[][] {
  const words = (text: string, tone: Tone) =>
    wrapped(text, SMALL_TEXT, width).map((line) => [label(line, SMALL_TEXT, tone, 26, width)]);
  const chips = ({ face, lost }: Played, size: number) => [
    emblemChip(face, size),
    ...lost.map((piece) => lossChip(piece, size)),
  ];
  const inRows = (sprites: Sprite[], size: number) => {
    const across = Math.floor((width + SPACING) / (size + SPACING));
    return Array.from({ length: Math.ceil(sprites.length / across) }, (_, row) =>
      sprites.slice(row * across, (row + 1) * across),
    );
  };
  const named = (card: Played, size: number) => [
    ...inRows(chips(card, size), size),
    ...words(card.face.name, KIND_TONES[card.face.kind]),
  ];
  const small = cards.flatMap((card) => chips(card, SMALL_EMBLEM));
  const emblems = inRows(small, SMALL_EMBLEM);
  return [
    cards.flatMap((card) => [...named(card, 76), ...(isAlone ? words(card.face.text, 'text') : []), BETWEEN]),
    cards.flatMap((card) => [...named(card, 68), BETWEEN]),
    cards.flatMap((card) => named(card, 44)),
    emblems,
    emblems.slice(0, 1).map(({ length }) => small.slice(-length)),
    [],
  ];
}

/** Cards and the last dice in the order of their happening, as fully as there is room for. The text has every roll. */
export function panelTiles(view: View, events: readonly GameEvent[], { panel }: Layout): Tile[] {
  const rolled = events.filter(showsInPanel).findLast((event) => 'rolls' in event);
  const dice = !rolled
    ? []
    : rolled.type === 'battle'
      ? battleRows(rolled, panel.width)
      : rollOffRows(rolled, panel.width);
  const at = rolled ? events.indexOf(rolled) : events.length;
  const [before = [], after = []] = [events.slice(0, at), events.slice(at)].map((some) =>
    cardLayouts(
      some.flatMap((event) =>
        'changes' in event ? { face: cardFace(view, event.card), lost: losses([event]) } : [],
      ),
      panel.width,
      events.filter(showsInPanel).length === 1,
    ),
  );
  const joined = (...groups: PanelRow[][]) =>
    groups
      .filter((group) => group.length > 0)
      .flatMap((group, index) => (index > 0 ? [BETWEEN, ...group] : group));
  return tilesOf([...before.map((cards, index) => joined(cards, dice, after[index] ?? [])), dice], panel);
}

/** A crowded panel has no room for cards in its text, so the picture shows them too. */
export function ownCardTiles(view: View, { why, ids }: ShownCards, { panel }: Layout): Tile[] {
  const cards = ids.map((id) => ({ face: cardFace(view, id), lost: [] }));
  const heading = [label(say(`picture-${why}`), 30, 'gold', undefined, panel.width)];
  return tilesOf(
    cardLayouts(cards, panel.width, cards.length === 1).map((rows) => [heading, BETWEEN, ...rows]),
    panel,
  );
}

/** The first of these layouts that fits, or else the last, in the middle of the panel. */
function tilesOf(layouts: PanelRow[][], panel: Layout['panel']): Tile[] {
  const rows = layouts.find((all) => heightOfRows(all) <= panel.height) ?? layouts.at(-1) ?? [];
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
