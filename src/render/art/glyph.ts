import { Path2D } from '@napi-rs/canvas';
import { lettersOf } from '../../engine/pairs.js';
import type { Color, Role } from '../../engine/vocabulary.js';
import type { Brush, Sprite } from '../picture.js';
import type { Theme } from '../theme.js';
import { SHAPES } from './shapes.js';
import { fillRounded } from './text.js';

const paths = new Map<string, Path2D>();

export function pathOf(data: string): Path2D {
  const path = paths.get(data) ?? new Path2D(data);
  paths.set(data, path);
  return path;
}

function paintRole(brush: Brush, theme: Theme, role: Role, color: Color, outline: number): void {
  const { solids, lines } = SHAPES[role];
  brush.lineJoin = brush.lineCap = 'round';
  brush.lineWidth = outline;
  brush.strokeStyle = theme.ink;
  brush.fillStyle = color === 'white' ? theme.text : theme.blackPiece;
  for (const solid of solids) {
    brush.fill(pathOf(solid));
    brush.stroke(pathOf(solid));
  }
  brush.strokeStyle = color === 'white' ? theme.ink : theme.text;
  if (lines) brush.stroke(pathOf(lines));
}

/**
 * Two slim pieces side by side on one gold plinth. Neither hides the other's head, which is what names it.
 * At phone size, halves or a stack pass for one piece, and a badge makes the second part too small.
 */
function paintPair(brush: Brush, theme: Theme, roles: readonly Role[], color: Color): void {
  roles.forEach((role, index) => {
    brush.save();
    brush.translate(index === 0 ? 27 : 73, 83);
    brush.scale(role === 'queen' ? 0.58 : role === 'pawn' ? 0.72 : 0.66, 0.86);
    brush.translate(-50, -88);
    paintRole(brush, theme, role, color, 4.2);
    brush.restore();
  });
  fillRounded(brush, 3, 80, 94, 16, 8, theme.ink);
  fillRounded(brush, 6, 83, 88, 10, 5, theme.gold);
}

/** Draws a piece or a pair in a square of this size. */
export function paintGlyph(
  brush: Brush,
  theme: Theme,
  roles: readonly Role[],
  color: Color,
  size: number,
): void {
  brush.save();
  brush.scale(size / 100, size / 100);
  if (roles.length > 1) paintPair(brush, theme, roles, color);
  else if (roles[0]) paintRole(brush, theme, roles[0], color, size < 50 ? 5 : 3.4);
  brush.restore();
}

/** A glyph on a light chip, so that black pieces show on the dark background. */
export const glyphChip = (roles: readonly Role[], color: Color, size: number): Sprite => ({
  key: `chip ${size} ${color} ${lettersOf(roles)}`,
  width: size,
  height: size,
  paint(brush, theme) {
    fillRounded(brush, 0, 0, size, size, size / 6, theme.chip);
    paintGlyph(brush, theme, roles, color, size);
  },
});
