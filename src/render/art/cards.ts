import type { CardFace } from '../../engine/cards/card.js';
import type { Brush, Sprite } from '../picture.js';
import type { Tone } from '../theme.js';
import { pathOf } from './glyph.js';
import { fillRounded, widthOf, wrapped, write } from './text.js';

const KIND_TONES: Record<CardFace['kind'], Tone> = { action: 'gold', equip: 'blue', field: 'violet' };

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
  brush.lineWidth = 2;
  brush.lineJoin = brush.lineCap = 'round';
  brush.strokeStyle = color;
  brush.stroke(pathOf(emblem));
  brush.restore();
}

const CARD_WIDTH = 740;
const TEXT_LEFT = 146;
const TEXT_SIZE = 27;
const LINE = 34;

/** A card lying on its side, so that its text is large on a phone. `note` follows its kind. */
export function cardSprite(face: CardFace, note = ''): Sprite {
  const lines = wrapped(face.text, TEXT_SIZE, CARD_WIDTH - TEXT_LEFT - 18);
  const height = Math.max(128, 74 + LINE * lines.length);
  return {
    key: `card ${face.id} ${note} ${face.text}`,
    width: CARD_WIDTH,
    height,
    paint(brush, theme) {
      const tone = theme[KIND_TONES[face.kind]];
      fillRounded(brush, 0, 0, CARD_WIDTH, height, 16, tone);
      fillRounded(brush, 126, 4, CARD_WIDTH - 130, height - 8, 12, theme.panel);
      paintEmblem(brush, face.emblem, 23, height / 2 - 40, 80, theme.ink);
      write(brush, face.name, TEXT_LEFT, 36, 33, theme.text);
      write(brush, face.kind.toUpperCase() + note, CARD_WIDTH - 20, 36, 23, tone, 'right');
      for (const [row, line] of lines.entries())
        write(brush, line, TEXT_LEFT, 78 + LINE * row, TEXT_SIZE, theme.text);
    },
  };
}

export function fieldChip(face: CardFace): Sprite {
  const width = widthOf(face.name, 21) + 48;
  return {
    key: `field ${face.id}`,
    width,
    height: 34,
    paint(brush, theme) {
      fillRounded(brush, 0, 0, width, 34, 8, theme[KIND_TONES[face.kind]]);
      paintEmblem(brush, face.emblem, 7, 5, 24, theme.ink);
      write(brush, face.name, 38, 17, 21, theme.ink);
    },
  };
}

export const CARD_BACK: Sprite = {
  key: 'card back',
  width: 28,
  height: 40,
  paint(brush, theme) {
    fillRounded(brush, 0, 0, 28, 40, 5, theme.text);
    fillRounded(brush, 2, 2, 24, 36, 3, theme.dark);
    paintEmblem(brush, 'M12 3l6 9-6 9-6-9z', 2, 8, 24, theme.text);
  },
};
