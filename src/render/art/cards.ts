import type { CardFace } from '../../engine/cards/card.js';
import { say } from '../../words/say.js';
import { type Brush, SMALL_TEXT, type Sprite } from '../picture.js';
import type { Tone } from '../theme.js';
import { pathOf } from './glyph.js';
import { fillRounded, shortened, widthOf, wrapped, write } from './text.js';

export const KIND_TONES: Record<CardFace['kind'], Tone> = { action: 'gold', equip: 'blue', field: 'violet' };

export function paintEmblem(
  brush: Brush,
  emblem: string,
  x: number,
  y: number,
  size: number,
  color: string,
): void {
  brush.save();
  brush.translate(x, y);
  brush.scale(size / 24, size / 24);
  brush.lineWidth = size < 30 ? 2.6 : 2;
  brush.lineJoin = brush.lineCap = 'round';
  brush.strokeStyle = color;
  brush.stroke(pathOf(emblem));
  brush.restore();
}

const CARD_WIDTH = 776;
const TEXT_LEFT = 128;
const TEXT_SIZE = 30;
const LINE = 37;

/** A card lying on its side, so that its text is large on a phone. `note` follows its kind. */
export function cardSprite(face: CardFace, note = ''): Sprite {
  const lines = wrapped(face.text, TEXT_SIZE, CARD_WIDTH - TEXT_LEFT - 16);
  const kind = say('deck-card-kind', { kind: face.kind }) + note;
  const name = shortened(face.name, 36, CARD_WIDTH - TEXT_LEFT - widthOf(kind, 26) - 32);
  const height = 72 + LINE * lines.length;
  return {
    key: `card ${face.id} ${name} ${kind} ${face.text}`,
    width: CARD_WIDTH,
    height,
    paint(brush, theme) {
      const tone = theme[KIND_TONES[face.kind]];
      fillRounded(brush, 0, 0, CARD_WIDTH, height, 16, tone);
      fillRounded(brush, 110, 4, CARD_WIDTH - 114, height - 8, 12, theme.panel);
      paintEmblem(brush, face.emblem, 16, height / 2 - 40, 80, theme.ink);
      write(brush, name, TEXT_LEFT, 33, 36, theme.text);
      write(brush, kind, CARD_WIDTH - 20, 33, 26, tone, 'right');
      for (const [row, line] of lines.entries())
        write(brush, line, TEXT_LEFT, 76 + LINE * row, TEXT_SIZE, theme.text);
    },
  };
}

/** A card's emblem on the colour of its kind. */
export const emblemChip = (face: CardFace, size: number): Sprite => ({
  key: `emblem ${face.id} ${size}`,
  width: size,
  height: size,
  paint(brush, theme) {
    fillRounded(brush, 0, 0, size, size, size / 5, theme[KIND_TONES[face.kind]]);
    paintEmblem(brush, face.emblem, size * 0.1, size * 0.1, size * 0.8, theme.ink);
  },
});

/** A card's emblem and name on one line. */
export function nameChip(face: CardFace, height: number, fixedWidth?: number): Sprite {
  const size = Math.max(SMALL_TEXT, height >> 1);
  const width = fixedWidth ?? widthOf(face.name, size) + height + 10;
  return {
    key: `named ${face.id} ${face.name} ${width} ${height}`,
    width,
    height,
    paint(brush, theme) {
      fillRounded(brush, 0, 0, width, height, height / 5, theme[KIND_TONES[face.kind]]);
      paintEmblem(brush, face.emblem, height * 0.14, height * 0.14, height * 0.72, theme.ink);
      write(brush, face.name, height + 2, height / 2, size, theme.ink, 'left', width - height - 6);
    },
  };
}

/** The back of a card. With a count, it stands for that many. */
export function cardBack(height: number, count?: number): Sprite {
  const width = Math.max(Math.round(height * 0.72), widthOf(String(count ?? ''), SMALL_TEXT) + 10);
  return {
    key: `card back ${height} ${count}`,
    width,
    height,
    paint(brush, theme) {
      fillRounded(brush, 0, 0, width, height, 5, theme.text);
      fillRounded(brush, 3, 3, width - 6, height - 6, 3, theme.cardBack);
      if (count !== undefined)
        write(brush, String(count), width / 2, height / 2, SMALL_TEXT, theme.text, 'center');
      else paintEmblem(brush, 'M12 4l5 8-5 8-5-8z', width / 2 - 12, height / 2 - 12, 24, theme.text);
    },
  };
}
