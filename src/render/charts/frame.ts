import type { Bracket, ChartPlayer, Crosstable, Score } from '../../engine/charts.js';
import { label, shortened } from '../art/text.js';
import { drawableName } from '../fonts.js';
import { type Band, centred, gap, type Picture, SMALL_TEXT, type Tile, WIDTH } from '../picture.js';
import { type Tone, themeOf } from '../theme.js';

export const MARGIN = 8;
export const ROW = 46;
const HEADING = 34;

export const SCORE_TONES: Record<Score['tone'], Tone> = {
  win: 'good',
  draw: 'text',
  loss: 'dim',
  quiet: 'dim',
  live: 'blue',
};

export const nameIn = ({ names }: ChartPlayer, size: number, room: number): string =>
  shortened(drawableName(names), size, room);

/** A column's heading, with its middle at `x`. */
export function heading(text: string, x: number): Tile {
  const sprite = label(text, SMALL_TEXT, 'dim', HEADING);
  return { x: Math.round(x - sprite.width / 2), y: 0, sprite };
}

export function framed(
  { title, caption, legend }: Crosstable | Bracket,
  headings: Tile[],
  body: Band[],
): Picture {
  const note = label(caption, SMALL_TEXT, 'dim', 44);
  const noteX = WIDTH - MARGIN - note.width;
  const name = label(shortened(drawableName(title), 30, noteX - 3 * MARGIN), 30, 'text', 44);
  const top = [
    { x: MARGIN, y: 0, sprite: name },
    { x: noteX, y: 0, sprite: note },
  ];
  return {
    theme: themeOf(),
    bands: [
      gap(6),
      { height: 48, tiles: top },
      { height: HEADING, tiles: headings },
      ...body,
      centred([label(shortened(legend, SMALL_TEXT, WIDTH - MARGIN), SMALL_TEXT, 'dim')], 44),
    ],
  };
}
