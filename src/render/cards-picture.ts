import type { CardFace } from '../engine/cards/card.js';
import { cardSprite, nameChip } from './art/cards.js';
import { centred, gap, heightOf, MAX_HEIGHT, type Picture } from './picture.js';
import { themeOf } from './theme.js';

/** Cards with their texts. When so many would be too small to read, their names alone. */
export function cardsPicture(faces: CardFace[], showCopies = false): Picture {
  const whole = faces.map((face) => {
    const sprite = cardSprite(face, showCopies ? ` ×${face.copies}` : '');
    return centred([sprite], sprite.height + 10);
  });
  const picture = { theme: themeOf(), bands: [gap(7), ...whole, gap(7)] };
  if (heightOf(picture) <= MAX_HEIGHT) return picture;
  const named = Array.from({ length: Math.ceil(faces.length / 2) }, (_, row) =>
    centred(
      faces.slice(2 * row, 2 * row + 2).map((face) => nameChip(face, 68, 382)),
      78,
      12,
    ),
  );
  return { ...picture, bands: [gap(7), ...named, gap(7)] };
}
