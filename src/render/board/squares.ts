import { isDark } from '../../engine/board/geometry.js';
import { cardOf } from '../../engine/cards/index.js';
import { lettersOf } from '../../engine/pairs.js';
import { equipsOf, type Piece, rolesIn } from '../../engine/state/table.js';
import type { Square } from '../../engine/vocabulary.js';
import { paintEmblem } from '../art/cards.js';
import { paintGlyph } from '../art/glyph.js';
import { fillRounded, widthOf, write } from '../art/text.js';
import type { Brush, Sprite } from '../picture.js';
import type { Theme } from '../theme.js';

export interface SquareLook {
  square: Square;
  size: number;
  piece?: Piece | undefined;
  moved?: boolean;
  checked?: boolean;
  mark?: 'selected' | 'target' | null;
}

const BADGE = 30;
const MAX_BADGES = 4;

function paintBadges(brush: Brush, theme: Theme, equips: string[], size: number): void {
  const corners = [
    [size - BADGE, 0],
    [0, 0],
    [size - BADGE, size - BADGE],
    [0, size - BADGE],
  ] as const;
  for (const [index, [x, y]] of corners.entries()) {
    const id = equips[index];
    if (!id) return;
    const card = cardOf(id);
    fillRounded(brush, x, y, BADGE, BADGE, BADGE / 2, theme.ink);
    fillRounded(
      brush,
      x + 1.5,
      y + 1.5,
      BADGE - 3,
      BADGE - 3,
      BADGE / 2,
      card.hostile ? theme.violet : theme.blue,
    );
    const hidden = index === MAX_BADGES - 1 ? equips.length - index : 1;
    if (hidden > 1) write(brush, `+${hidden}`, x + BADGE / 2, y + BADGE / 2, 17, theme.ink, 'center');
    else paintEmblem(brush, card.emblem, x + 5, y + 5, BADGE - 10, theme.ink);
  }
}

function paintTag(
  brush: Brush,
  text: string,
  x: number,
  y: number,
  size: number,
  fill: string,
  color: string,
): void {
  const width = widthOf(text, size) + 14;
  fillRounded(brush, Math.round(x - width / 2), y - size * 0.65, width, size * 1.3, size * 0.65, fill);
  write(brush, text, x, y, size, color, 'center');
}

export function squareSprite({ square, size, piece, moved, checked, mark }: SquareLook): Sprite {
  const dark = isDark(square);
  const ground = moved ? (dark ? 'movedDark' : 'movedLight') : dark ? 'dark' : 'light';
  const roles = piece ? rolesIn(piece) : [];
  const equips = piece ? equipsOf(piece).map(({ id }) => id) : [];
  const fatigue = piece?.parts.reduce((total, part) => total + (part.fatigue ?? 0), 0);
  const occupant = piece ? `${piece.color} ${lettersOf(roles)} ${equips} ${fatigue} ${checked}` : '';
  return {
    key: `square ${size} ${ground} ${occupant} ${mark ? mark + square : ''}`,
    width: size,
    height: size,
    paint(brush, theme) {
      brush.fillStyle = theme[ground];
      brush.fillRect(0, 0, size, size);
      if (checked) fillRounded(brush, 1, 1, size - 2, size - 2, size / 2, theme.bad);
      if (mark === 'selected' || (mark && piece)) {
        fillRounded(brush, 0, 0, size, size, 0, theme.ink);
        fillRounded(brush, 3, 3, size - 6, size - 6, 6, mark === 'selected' ? theme.gold : theme.good);
      }
      if (piece) paintGlyph(brush, theme, roles, piece.color, size);
      paintBadges(brush, theme, equips, size);
      if (fatigue) paintTag(brush, `−${fatigue}`, size / 2, size - 13, 19, theme.ink, theme.text);
      // A target carries its name, which is what the menu below the picture lists.
      if (mark === 'target')
        paintTag(
          brush,
          square,
          size / 2,
          piece ? size - 17 : size / 2,
          piece ? 23 : 28,
          theme.ink,
          theme.text,
        );
    },
  };
}
