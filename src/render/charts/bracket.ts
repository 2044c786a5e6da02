import type { Bracket, BracketSide } from '../../engine/charts.js';
import { say } from '../../words/say.js';
import { fillRounded, widthOf, write } from '../art/text.js';
import {
  type Brush,
  gap,
  overlay,
  type Picture,
  SMALL_TEXT,
  type Sprite,
  type Tile,
  WIDTH,
} from '../picture.js';
import type { Theme } from '../theme.js';
import { framed, heading, MARGIN, nameIn, ROW, SCORE_TONES } from './frame.js';

const LINK = 14;
const BOX = 2 * ROW - 20;
const WIDEST_BOX = 420;

function paintSide(brush: Brush, theme: Theme, side: BracketSide, y: number, width: number): void {
  const size = width > 240 ? 28 : SMALL_TEXT;
  if (side === 'empty') write(brush, say('tournament-chart-bye'), 8, y, size, theme.dim);
  if (typeof side === 'string') return;
  let right = width - 6;
  for (const { text, tone } of side.scores.toReversed()) {
    write(brush, text, right, y, size, theme[SCORE_TONES[tone]], 'right');
    right -= widthOf(text, size) + 5;
  }
  const tone = side.standsOut ? 'gold' : side.isOut ? 'dim' : 'text';
  write(brush, nameIn(side, size, right - 10), 8, y, size, theme[tone]);
}

const matchSprite = (sides: BracketSide[], width: number): Sprite => ({
  key: `match ${width} ${say('tournament-chart-bye')} ${JSON.stringify(sides)}`,
  width,
  height: BOX,
  paint(brush, theme) {
    fillRounded(brush, 0, 0, width, BOX, 8, theme.panel);
    fillRounded(brush, 0, BOX / 2 - 1, width, 2, 0, theme.background);
    for (const [n, side] of sides.entries()) paintSide(brush, theme, side, ((2 * n + 1) * BOX) / 4, width);
  },
});

/** Joins two matches, this far apart, to the one that their winners play. */
const linkSprite = (apart: number): Sprite => ({
  key: `link ${apart}`,
  width: LINK,
  height: apart + 2,
  paint(brush, { dim }) {
    for (const y of [0, apart]) fillRounded(brush, 0, y, LINK / 2, 2, 0, dim);
    fillRounded(brush, LINK / 2 - 1, 0, 2, apart + 2, 0, dim);
    fillRounded(brush, LINK / 2, apart / 2, LINK / 2, 2, 0, dim);
  },
});

export function bracketPicture(chart: Bracket): Picture {
  const { columns, rounds } = chart;
  const width = Math.min(WIDEST_BOX, Math.floor((WIDTH - 2 * MARGIN + LINK) / rounds.length) - LINK);
  const leftOf = (round: number) =>
    ((WIDTH + LINK - rounds.length * (width + LINK)) >> 1) + round * (width + LINK);
  const tiles = rounds.flatMap((matches, round) =>
    matches.flatMap((sides, n): Tile[] => {
      const apart = ROW * 2 ** round;
      const middle = (2 * n + 1) * apart;
      const box = { x: leftOf(round), y: middle - BOX / 2, sprite: matchSprite(sides, width) };
      return round === 0
        ? [box]
        : [box, { x: box.x - LINK, y: middle - apart / 2 - 1, sprite: linkSprite(apart) }];
    }),
  );
  return framed(
    chart,
    columns.map((text, round) => heading(text, leftOf(round) + width / 2)),
    overlay(
      (rounds[0] ?? []).map(() => gap(2 * ROW)),
      tiles,
    ),
  );
}
