import { createCanvas, type Path2D } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { font } from '../fonts.js';
import type { Brush, Sprite } from '../picture.js';
import type { Tone } from '../theme.js';

const ruler = createCanvas(1, 1).getContext('2d');
const widths = new LRUCache<string, number>({ max: 5000 });

export function widthOf(text: string, size: number): number {
  const key = `${size} ${text}`;
  let width = widths.get(key);
  if (width === undefined) {
    ruler.font = font(size);
    width = Math.ceil(ruler.measureText(text).width);
    widths.set(key, width);
  }
  return width;
}

export function shortened(text: string, size: number, room: number): string {
  if (widthOf(text, size) <= room) return text;
  const characters = [...text];
  while (characters.length > 0 && widthOf(`${characters.join('')}…`, size) > room) characters.pop();
  return `${characters.join('').trimEnd()}…`;
}

export function wrapped(text: string, size: number, room: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer, size) <= room) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** The share of their width that letters can be narrowed to, and still be read. */
const NARROWEST = 0.75;

/** Writes with the middle of the capitals at `y`. A text wider than `room` is narrowed, and only then shortened. */
export function write(
  brush: Brush,
  text: string,
  x: number,
  y: number,
  size: number,
  color: string,
  align: 'left' | 'center' | 'right' = 'left',
  room?: number,
) {
  brush.font = font(size);
  brush.fillStyle = color;
  brush.textAlign = align;
  const [left, base] = [Math.round(x), Math.round(y + size * 0.364)];
  if (room === undefined || widthOf(text, size) <= room) brush.fillText(text, left, base);
  else brush.fillText(shortened(text, size, room / NARROWEST), left, base, room);
}

export function fillRounded(
  brush: Brush,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
  color: string,
) {
  brush.fillStyle = color;
  brush.beginPath();
  brush.roundRect(x, y, width, height, radius);
  brush.fill();
}

/** Fills a path, with an outline that sets it off from any ground. */
export function fillOutlined(brush: Brush, path: Path2D, fill: string, outline: string, width: number): void {
  brush.lineJoin = 'round';
  brush.lineWidth = 2 * width;
  brush.strokeStyle = outline;
  brush.stroke(path);
  brush.fillStyle = fill;
  brush.fill(path);
}

export function label(
  text: string,
  size: number,
  tone: Tone = 'text',
  height = Math.round(size * 1.3),
  room = Number.POSITIVE_INFINITY,
): Sprite {
  // In a tight line, the text rises to keep its descenders.
  const middle = Math.min(height / 2, height - size * 0.58);
  const width = Math.min(widthOf(text, size), room);
  return {
    key: `label ${size} ${width} ${height} ${tone} ${text}`,
    width: width + 2,
    height,
    paint: (brush, theme) => write(brush, text, 1, middle, size, theme[tone], 'left', width),
  };
}

export function pill(text: string, size: number, tone: Tone): Sprite {
  const height = Math.round(size * 1.4);
  const width = widthOf(text, size) + size;
  return {
    key: `pill ${size} ${tone} ${text}`,
    width,
    height,
    paint(brush, theme) {
      fillRounded(brush, 0, 0, width, height, height / 2, theme[tone]);
      write(brush, text, width / 2, height / 2, size, tone === 'panel' ? theme.text : theme.ink, 'center');
    },
  };
}
