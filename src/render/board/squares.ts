import { isDark } from '../../engine/board/geometry.js';
import type { TargetMark } from '../../engine/marks.js';
import { type Piece, rolesIn } from '../../engine/state/table.js';
import type { Square } from '../../engine/vocabulary.js';
import { paintGlyph } from '../art/glyph.js';
import type { Brush, Sprite } from '../picture.js';
import type { Theme } from '../theme.js';
import { paintBadges } from './badges.js';
import {
  type ArrowPart,
  type FigureName,
  oddsText,
  paintArrow,
  paintCount,
  paintFigure,
  paintTag,
  paintTargetTag,
} from './marks.js';

export interface SquareLook {
  square: Square;
  size: number;
  piece?: Piece | undefined;
  moved?: boolean;
  /** Drawn behind the piece, in order. */
  figures?: FigureName[];
  target?: TargetMark | undefined;
  /** The odds of an attack on the king that stands here. */
  risk?: number | undefined;
  arrows?: ArrowPart[];
}

function partsKey({ parts }: Piece): string {
  let key = '';
  for (const { role, equips, fatigue = 0, wounded } of parts)
    key += `${role} ${fatigue}${wounded ? ' wounded' : ''} ${equips?.map(({ id }) => id) ?? ''}|`;
  return key;
}

function paintContents(brush: Brush, theme: Theme, look: SquareLook): void {
  const { size, piece, figures = [], target, risk, arrows = [] } = look;
  for (const figure of figures) paintFigure(brush, theme, figure, size);
  if (target && (piece || target.kind !== 'quiet')) paintFigure(brush, theme, target.kind, size);
  if (piece) {
    paintGlyph(brush, theme, rolesIn(piece), piece.color, size);
    paintBadges(brush, theme, piece, size);
  }
  for (const arrow of arrows) paintArrow(brush, theme, arrow, size);
  for (const arrow of arrows) paintCount(brush, theme, arrow, size);
  if (target?.kind === 'combine') paintFigure(brush, theme, 'plus', size);
  if (target) paintTargetTag(brush, theme, target, size, piece !== undefined);
  else if (risk !== undefined)
    paintTag(brush, theme, oddsText(risk), size, { x: size / 2, y: size, fill: 'ink' });
}

export function squareSprite(look: SquareLook): Sprite {
  const { square, size, piece, moved, figures = [], target, risk, arrows = [] } = look;
  const dark = isDark(square);
  const ground = moved ? (dark ? 'movedDark' : 'movedLight') : dark ? 'dark' : 'light';
  const occupant = piece ? `${piece.color} ${partsKey(piece)}` : '';
  const isMarked = figures.length + arrows.length > 0 || target || risk !== undefined;
  return {
    key: `square ${size} ${ground} ${occupant} ${isMarked ? JSON.stringify([figures, target, risk, arrows]) : ''}`,
    width: size,
    height: size,
    paint(brush, theme) {
      brush.fillStyle = theme[ground];
      brush.fillRect(0, 0, size, size);
      if (isMarked) {
        brush.beginPath();
        brush.rect(0, 0, size, size);
        brush.clip();
      }
      paintContents(brush, theme, look);
    },
  };
}
