import { Path2D } from '@napi-rs/canvas';
import { roundedChance } from '../../engine/dice/odds.js';
import type { Arrow, TargetMark } from '../../engine/marks.js';
import type { PieceRef } from '../../engine/state/action.js';
import { glyphChip, pathOf } from '../art/glyph.js';
import { fillOutlined, fillRounded, widthOf, write } from '../art/text.js';
import { type Brush, SMALL_TEXT, type Sprite } from '../picture.js';
import type { Theme, Tone } from '../theme.js';

interface Figure {
  /** An SVG path in a 100×100 box. */
  path: string;
  tone: Tone;
  /** Replaces the square's colour, on which the figure might not show. */
  ground?: Tone;
}

const BURST = `M${Array.from({ length: 24 }, (_, n) => {
  const [reach, angle] = [n % 2 ? 36 : 54, (n * Math.PI) / 12];
  return `${(50 + reach * Math.cos(angle)).toFixed(1)} ${(50 + reach * Math.sin(angle)).toFixed(1)}`;
}).join('L')}z`;
const FRAME = 'M3 3h94v94H3zM10 10v80h80V10z';

/** Each differs from the others in shape as well as colour. */
const FIGURES = {
  selected: { path: 'M3 3h94v94H3z', tone: 'gold' },
  /** A piece to choose, as for a card. */
  quiet: { path: FRAME, tone: 'text' },
  capture: {
    path: 'M2 2h36L2 38zM98 2v36L62 2zM98 98H62l36-36zM2 98V62l36 36z',
    tone: 'bad',
    ground: 'chip',
  },
  combine: { path: 'M3 50a47 47 0 1 0 94 0a47 47 0 1 0-94 0z', tone: 'good' },
  plus: { path: 'M76 5h10v11h11v10H86v11H76V26H65V16h11z', tone: 'text' },
  exposed: { path: BURST, tone: 'gold' },
  danger: { path: BURST, tone: 'bad', ground: 'chip' },
  /** A card put a piece here, or changed one. */
  touched: { path: FRAME, tone: 'violet' },
  /** A piece was destroyed here, and none took its place. */
  destroyed: {
    path: 'M22 32l10-10 18 18 18-18 10 10-18 18 18 18-10 10-18-18-18 18-10-10 18-18z',
    tone: 'bad',
  },
  /** It has just withstood an attack. */
  held: { path: 'M5 12l45-9 45 9v38q0 34-45 47Q5 84 5 50z', tone: 'blue' },
} satisfies Record<string, Figure>;
export type FigureName = keyof typeof FIGURES;

export function paintFigure(brush: Brush, theme: Theme, name: FigureName, size: number): void {
  const { path, tone, ground }: Figure = FIGURES[name];
  if (ground) fillRounded(brush, 0, 0, size, size, 0, theme[ground]);
  brush.save();
  brush.scale(size / 100, size / 100);
  fillOutlined(brush, pathOf(path), theme[tone], theme.ink, 3);
  brush.restore();
}

/** A piece, crossed out. */
export function lossChip({ roles, color }: PieceRef, size: number): Sprite {
  const chip = glyphChip(roles, color, size);
  return {
    ...chip,
    key: `lost ${chip.key}`,
    paint(brush, theme) {
      chip.paint(brush, theme);
      brush.translate(size * 0.36, size * 0.36);
      paintFigure(brush, theme, 'destroyed', size * 0.75);
    },
  };
}

interface TagStyle {
  x: number;
  y: number;
  fill: 'ink' | 'violet';
  textSize?: number;
}

/** A few characters, as near to the given middle as the square allows. */
export function paintTag(brush: Brush, theme: Theme, text: string, size: number, style: TagStyle): void {
  const { fill, textSize = SMALL_TEXT } = style;
  const width = Math.min(size, widthOf(text, textSize) + textSize / 3);
  const height = textSize + (style.y === size / 2 ? 10 : 2);
  const [x, y] = [
    Math.min(size - width, Math.max(0, style.x - width / 2)),
    Math.min(size - height, style.y - height / 2),
  ];
  const radius = fill === 'ink' ? height * 0.45 : 3;
  fillRounded(brush, x, y, width, height, radius, theme.ink);
  fillRounded(brush, x + 2, y + 2, width - 4, height - 4, radius - 2, theme[fill]);
  write(
    brush,
    text,
    x + width / 2,
    y + height / 2,
    textSize,
    fill === 'ink' ? theme.text : theme.ink,
    'center',
  );
}

export const oddsText = (chance: number): string => `${Math.round(roundedChance(chance) * 100)}%`;

/** A target's name is what the controls below the picture list. Its tag is round and dark, or square and violet if only a split gets there. */
export function paintTargetTag(
  brush: Brush,
  theme: Theme,
  target: TargetMark,
  size: number,
  isOccupied: boolean,
): void {
  const { square, chance = null, splitOnly } = target;
  paintTag(brush, theme, chance === null ? square : oddsText(chance), size, {
    x: size / 2,
    y: isOccupied ? size : size / 2,
    fill: splitOnly ? 'violet' : 'ink',
    textSize: Math.max(SMALL_TEXT, Math.round(size * (isOccupied ? 0.3 : 0.36))),
  });
}

/** An arrow's ends, in squares from the middle of the square that draws its share of it. */
export interface ArrowPart {
  kind: Arrow['kind'];
  from: [number, number];
  to: [number, number];
  /** A number, and how far along the arrow it stands, from 0 to 1. */
  count?: { value: number; along: number };
}

/** A played move is slim, a better one broad, and a threat has a barbed head. */
const ARROWS: Record<Arrow['kind'], { tone: Tone; shaft: number; head: number; barb: number }> = {
  played: { tone: 'blue', shaft: 0.05, head: 0.18, barb: 0 },
  better: { tone: 'good', shaft: 0.1, head: 0.26, barb: 0 },
  threat: { tone: 'bad', shaft: 0.06, head: 0.24, barb: 0.12 },
};

export function paintArrow(brush: Brush, theme: Theme, { kind, from, to }: ArrowPart, size: number): void {
  const { tone, shaft, head, barb } = ARROWS[kind];
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  // It stops short of both middles, to leave the pieces plain.
  const tip = Math.hypot(across, down) - (kind === 'threat' ? 0.33 : 0.2);
  const neck = tip - 0.34;
  const side = [
    [0.26, shaft],
    [neck, shaft],
    [neck - barb, head],
  ] as const;
  const points = [...side, [tip, 0], ...side.toReversed().map(([x, y]) => [x, -y])];
  brush.save();
  brush.translate((from[0] + 0.5) * size, (from[1] + 0.5) * size);
  brush.rotate(Math.atan2(down, across));
  const path = new Path2D(`M${points.map(([x, y]) => `${x * size} ${y * size}`).join('L')}z`);
  fillOutlined(brush, path, theme[tone], theme.ink, 2.5);
  brush.restore();
}

export function paintCount(brush: Brush, theme: Theme, { from, to, count }: ArrowPart, size: number): void {
  if (!count) return;
  const at = (axis: 0 | 1) => (from[axis] + (to[axis] - from[axis]) * count.along + 0.5) * size;
  const text = String(count.value);
  const textSize = Math.max(SMALL_TEXT, Math.round(size * 0.34));
  const height = textSize + 10;
  const width = Math.max(height, widthOf(text, textSize) + 14);
  const [x, y] = [at(0) - width / 2, at(1) - height / 2];
  fillRounded(brush, x, y, width, height, height / 2, theme.text);
  fillRounded(brush, x + 2, y + 2, width - 4, height - 4, height / 2 - 2, theme.ink);
  write(brush, text, at(0), at(1), textSize, theme.text, 'center');
}

/** Whether any of the arrow may fall on the square. */
export function crosses({ from, to }: ArrowPart): boolean {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const along = Math.min(1, Math.max(0, -(from[0] * across + from[1] * down) / (across ** 2 + down ** 2)));
  return Math.hypot(from[0] + along * across, from[1] + along * down) < 0.99;
}
