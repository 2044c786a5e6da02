import type { Crosstable, Score } from '../../engine/charts.js';
import { say } from '../../words/say.js';
import { fillRounded, write } from '../art/text.js';
import { type Picture, SMALL_TEXT, type Sprite, WIDTH } from '../picture.js';
import { framed, heading, MARGIN, nameIn, ROW, SCORE_TONES } from './frame.js';

const POINTS = 66;
const LEAST_FOR_NAME = 190;
const WIDEST_CELL = 64;
const TEXT = 28;
const HEIGHT = ROW + 1;

/** A part of a row. Every other row has a ground, which leads the eye across. */
function part(key: string, width: number, isStriped: boolean, paint: Sprite['paint']): Sprite {
  return {
    key: `crosstable ${width} ${isStriped} ${key}`,
    width,
    height: HEIGHT,
    paint(brush, theme) {
      if (isStriped) fillRounded(brush, 0, 0, width, HEIGHT, 0, theme.panel);
      paint(brush, theme);
    },
  };
}

const cellSprite = (scores: Score[] | null, width: number, isStriped: boolean): Sprite =>
  part(JSON.stringify(scores), width, isStriped, (brush, theme) => {
    fillRounded(brush, 0, 0, scores ? 1 : width, HEIGHT, 0, scores ? theme.blackPiece : theme.ink);
    for (const [line, { text, tone }] of (scores ?? []).entries()) {
      const [y, size] = scores?.length === 1 ? [HEIGHT / 2, TEXT] : [12 + 22 * line, SMALL_TEXT];
      write(brush, text, width / 2, y, size, theme[SCORE_TONES[tone]], 'center');
    }
  });

export function crosstablePicture(chart: Crosstable): Picture {
  const { columns, rows } = chart;
  const room = WIDTH - 2 * MARGIN - POINTS;
  const cell = Math.min(WIDEST_CELL, Math.floor((room - LEAST_FOR_NAME) / columns.length));
  const first = room - cell * columns.length;
  const indent = rows.some(({ number }) => number > 99) ? 48 : 34;
  const nameSize = first > LEAST_FOR_NAME + 60 ? TEXT : SMALL_TEXT;
  const body = rows.map((row, index) => {
    const isStriped = index % 2 === 0;
    const tone = row.standsOut ? 'gold' : 'text';
    const name = nameIn(row, nameSize, first - indent - 12);
    const player = part(`${indent} ${row.number} ${tone} ${name}`, first, isStriped, (brush, theme) => {
      write(brush, String(row.number), indent, HEIGHT / 2, SMALL_TEXT, theme.dim, 'right');
      write(brush, name, indent + 8, HEIGHT / 2, nameSize, theme[tone]);
    });
    const points = part(`points ${tone} ${row.points}`, POINTS, isStriped, (brush, theme) => {
      fillRounded(brush, 0, 0, 2, HEIGHT, 0, theme.dim);
      write(brush, row.points, POINTS / 2 + 1, HEIGHT / 2, TEXT, theme[tone], 'center');
    });
    const cells = row.cells.map((scores, n) => ({
      x: MARGIN + first + n * cell,
      y: 0,
      sprite: cellSprite(scores, cell, isStriped),
    }));
    return {
      height: HEIGHT,
      tiles: [{ x: MARGIN, y: 0, sprite: player }, ...cells, { x: MARGIN + room, y: 0, sprite: points }],
    };
  });
  const headings = columns.map((text, n) => heading(text, MARGIN + first + (n + 0.5) * cell));
  return framed(
    chart,
    [...headings, heading(say('tournament-chart-points'), MARGIN + room + POINTS / 2)],
    body,
  );
}
