import { cardOf } from '../../engine/cards/index.js';
import { type Card, fatigueOf, isKing, isWounded, type Piece } from '../../engine/state/table.js';
import { paintEmblem } from '../art/cards.js';
import { pathOf } from '../art/glyph.js';
import { fillRounded, write } from '../art/text.js';
import { type Brush, SMALL_TEXT } from '../picture.js';
import type { Theme } from '../theme.js';
import { paintTag } from './marks.js';

// Badges keep to a piece's feet and flank, as its head is what names it. The top left corner is a wounded king's.

const sideOf = (size: number): number => Math.max(25, Math.round(size * 0.37));

/** One equip's emblem, or how many there are. It is square and violet if one is hostile. */
function paintEquips(brush: Brush, theme: Theme, equips: Card[], x: number, y: number, side: number): void {
  const cards = equips.map(({ id }) => cardOf(null, id));
  if (!cards[0]) return;
  const hostile = cards.some((card) => card.hostile);
  const radius = hostile ? 4 : side / 2;
  fillRounded(brush, x, y, side, side, radius, theme.ink);
  fillRounded(brush, x + 1.5, y + 1.5, side - 3, side - 3, radius, hostile ? theme.violet : theme.blue);
  if (cards.length > 1)
    write(brush, String(cards.length), x + side / 2, y + side / 2, SMALL_TEXT, theme.ink, 'center');
  else paintEmblem(brush, cards[0].emblem, x + side * 0.15, y + side * 0.15, side * 0.7, theme.ink);
}

const BROKEN_HEART =
  'M44 88L15 55C-6 28 22 2 44 22L34 40l16 14-11 14zM56 88l29-33C106 28 78 2 58 22L49 38l17 15-13 16z';

/** A broken heart on a light disc, which shows on any square. */
export function paintWound(brush: Brush, theme: Theme, side: number): void {
  fillRounded(brush, 0, 0, side, side, side / 2, theme.ink);
  fillRounded(brush, 1.5, 1.5, side - 3, side - 3, side / 2, theme.text);
  brush.save();
  brush.translate(side * 0.13, side * 0.16);
  brush.scale((side * 0.74) / 100, (side * 0.74) / 100);
  brush.fillStyle = theme.bad;
  brush.fill(pathOf(BROKEN_HEART));
  brush.restore();
}

/** A pair has a badge at the foot of each part that carries something. A single piece has two, up its right side. */
export function paintBadges(brush: Brush, theme: Theme, { parts }: Piece, size: number): void {
  const side = sideOf(size);
  const far = size - side;
  if (isWounded({ parts })) paintWound(brush, theme, side);
  const [first = [], second = []] = parts.map(({ equips }) => equips);
  const isPair = parts.length > 1;
  if (isPair) {
    paintEquips(brush, theme, first, size * 0.04, far, side);
    paintEquips(brush, theme, second, far - size * 0.04, far, side);
  } else {
    // A king in danger has the odds across its feet, just when its equip matters.
    const [foot, flank] = [far, far - side + 3];
    const [one, other] = isKing({ parts }) ? [flank, foot] : [foot, flank];
    paintEquips(brush, theme, first.slice(0, 1), far, one, side);
    paintEquips(brush, theme, first.slice(1), far, other, side);
  }
  const fatigue = fatigueOf({ parts });
  if (!fatigue) return;
  const isTaken = [isPair && first.length > 0, second.length > 0];
  const x = !isTaken[0] ? 0 : !isTaken[1] ? size : size / 2;
  paintTag(brush, theme, `−${fatigue}`, size, {
    x,
    y: isTaken.includes(false) ? size : far - 8,
    fill: 'ink',
  });
}
