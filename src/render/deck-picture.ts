import type { CardFace } from '../engine/cards/card.js';
import { isExtra } from '../engine/cards/index.js';
import { checkDeck, DECK_SIZE, inDeckOrder } from '../engine/cards/legal-deck.js';
import type { CardId } from '../engine/state/action.js';
import { copiesIn } from '../engine/vocabulary.js';
import { cardFace } from '../words/card-faces.js';
import { say } from '../words/say.js';
import { KIND_TONES, paintEmblem } from './art/cards.js';
import { fillRounded, label, pill, shortened, widthOf, write } from './art/text.js';
import { drawableName } from './fonts.js';
import {
  type Band,
  centred,
  gap,
  inRow,
  MAX_HEIGHT,
  type Picture,
  SMALL_TEXT,
  type Sprite,
  WIDTH,
} from './picture.js';
import { themeOf } from './theme.js';

const MARGIN = 10;
const SPACING = 6;
/** Wide enough that a count is not read as the next column's. */
const GUTTER = 24;
const TILE_WIDTH = (WIDTH - 2 * MARGIN - GUTTER) / 2;
const HEADING = 68;
const LEGEND = 52;
const TALLEST_ROW = 56;
const EXTRA = '*';

/** A card's emblem, name and copies on one line. */
function cardTile(face: CardFace, copies: number, height: number): Sprite {
  const count = `×${copies}`;
  const name = isExtra(face.id) ? `${face.name}${EXTRA}` : face.name;
  const size = Math.max(SMALL_TEXT, Math.round(height * 0.58));
  return {
    key: `deck tile ${face.id} ${name} ${copies} ${height}`,
    width: TILE_WIDTH,
    height,
    paint(brush, theme) {
      const room = TILE_WIDTH - height - widthOf(count, size) - 28;
      fillRounded(brush, 0, 0, TILE_WIDTH, height, 8, copies > face.limit ? theme.bad : theme.panel);
      fillRounded(brush, 0, 0, height, height, 8, theme[KIND_TONES[face.kind]]);
      paintEmblem(brush, face.emblem, height * 0.12, height * 0.12, height * 0.76, theme.ink);
      write(brush, name, height + 10, height / 2, size, theme.text, 'left', room);
      write(brush, count, TILE_WIDTH - 10, height / 2, size, theme.text, 'right');
    },
  };
}

function heading(names: string[], cards: readonly CardId[]): Band {
  const count = pill(
    say('deck-picture-size', { count: cards.length, size: DECK_SIZE }),
    34,
    checkDeck(cards).ok ? 'good' : 'gold',
  );
  const countX = WIDTH - MARGIN - count.width;
  const title = label(shortened(drawableName(names), 38, countX - 3 * MARGIN), 38);
  return { height: HEADING, tiles: [...inRow([title], MARGIN, HEADING), ...inRow([count], countX, HEADING)] };
}

/** A deck's cards in two columns, by kind. Its title is the first of `names` that can be drawn. */
export function deckPicture(names: string[], cards: readonly CardId[]): Picture {
  const all = cards.map((id) => cardFace(null, id));
  const faces = [...new Set(inDeckOrder(cards))].map((id) => cardFace(null, id));
  const rowCount = Math.ceil(faces.length / 2);
  const height = Math.min(TALLEST_ROW, Math.floor((MAX_HEIGHT - HEADING - LEGEND - SPACING) / rowCount));
  const tiles = faces.map((face) => cardTile(face, copiesIn(cards, face.id), height - SPACING));
  const rows = Array.from({ length: rowCount }, (_, row) => ({
    height,
    tiles: inRow(
      tiles.filter((_tile, index) => index % rowCount === row),
      MARGIN,
      height,
      GUTTER,
    ),
  }));
  const legend = (['equip', 'field', 'action'] as const).map((kind) =>
    label(
      say('deck-picture-kind', { kind, count: all.filter((face) => face.kind === kind).length }),
      28,
      KIND_TONES[kind],
    ),
  );
  if (cards.some(isExtra))
    legend.push(
      label(
        shortened(
          `${EXTRA} ${say('deck-picture-extra')}`,
          28,
          legend.reduce((room, { width }) => room - width - 36, WIDTH),
        ),
        28,
      ),
    );
  return {
    theme: themeOf(),
    bands: [gap(SPACING), heading(names, cards), ...rows, centred(legend, LEGEND, 36)],
  };
}
