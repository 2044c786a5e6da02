import { ComponentType } from 'discord.js';
import { variantOf } from '../engine/variants/index.js';
import type { Button, Row } from './controls.js';
import type { BoardOrder, Message, PictureOrder } from './message.js';
import { lines } from './text.js';

// A phone shows a tall message from its foot, so a panel is laid out for one of 390×720. These are estimates in its
// pixels, which `npm run phone` holds against a browser.

const COLUMN = 320;
/** What the app's bars and "Only you can see this" leave. */
const SCREEN = 548;
const BUTTON = { text: 14, padding: 24, picture: 20, gap: 8, line: 38 };
const MENU = 44;
const TEXT = { size: 15, line: 21 };
const SMALL_TEXT = { size: 12, line: 17 };
const LIST = { indent: 28, margins: 8 };

/** As a share of the text's size. The first that fits a character counts. */
const WIDTHS: [RegExp, number][] = [
  [/[*\p{Cf}\p{M}]/u, 0],
  [/[ijl'’]/, 0.23],
  [/[ ftI.,:;!]/, 0.28],
  [/[r()-]/, 0.34],
  [/[mwMW%]/, 0.85],
  [/[cksvxyz]/, 0.5],
  [/\p{Lu}/u, 0.7],
  [/[\p{sc=Latin}\p{sc=Cyrillic}\p{N}\p{P}+×]/u, 0.56],
];
const widthOf = (text: string, size: number): number =>
  [...text].reduce((sum, each) => sum + size * (WIDTHS.find(([kind]) => kind.test(each))?.[1] ?? 1.1), 0);

/** How many lines things of these widths wrap to. */
function wrapped(widths: number[], gap: number, room = COLUMN): number {
  let [count, used] = [0, room];
  for (const width of widths) {
    used += gap + width;
    if (used <= room) continue;
    count += Math.ceil(width / room);
    used = Math.min(width, room);
  }
  return count;
}

export const buttonWidth = ({ label = '', pictured }: Pick<Button, 'label' | 'pictured'>): number =>
  BUTTON.padding + widthOf(pictured?.label ?? label, BUTTON.text) + (pictured ? BUTTON.picture : 0);

/** How many lines one row of buttons takes. */
export const linesOfRow = (widths: number[]): number => wrapped(widths, BUTTON.gap);

function rowHeight({ components }: Row): number {
  const widths = components.flatMap((each) =>
    each.type === ComponentType.Button && 'label' in each ? buttonWidth(each) : [],
  );
  return widths.length > 0 ? BUTTON.line * linesOfRow(widths) : MENU;
}

function lineHeight(text: string): number {
  const [, mark = '', words = ''] = /^(-# |- )?(.*)$/s.exec(text) ?? [];
  const { size, line } = mark === '-# ' ? SMALL_TEXT : TEXT;
  const weight = words.includes('**') ? 1.05 : 1;
  const widths = words.split(' ').map((word) => widthOf(word, size * weight));
  const isItem = mark === '- ';
  return (
    line * wrapped(widths, widthOf(' ', size), COLUMN - (isItem ? LIST.indent : 0)) +
    (isItem ? LIST.margins : 0)
  );
}

const boardHeight = ({ view }: BoardOrder): number => (variantOf(view.variant).ranks > 8 ? 286 : 301);

type Line = string | false | null | undefined;
/** A line that gives way to its `brief` form, or to nothing, when the panel is too tall. */
export interface Spare {
  full: Line;
  brief?: Part;
  /** Of two, the lower gives way first. */
  worth: number;
}
export type Part = Line | Spare;

export const spare = (worth: number, full: Line, brief?: Part): Spare => ({ full, brief, worth });
const isSpare = (part: Part): part is Spare => typeof part === 'object' && part !== null;

const worthsOf = (part: Part): number[] => (isSpare(part) ? [part.worth, ...worthsOf(part.brief)] : []);
const lineAbove = (worth: number, part: Part): Line =>
  !isSpare(part) ? part : part.worth > worth ? part.full : lineAbove(worth, part.brief);

/** The text that goes with these controls and a picture so high, on one screen if leaving out what is spare can do it. */
export function fitted(parts: Part[], rows: Row[], pictureHeight: number): string {
  const room = SCREEN - pictureHeight - rows.reduce((sum, row) => sum + rowHeight(row), 0);
  const textAbove = (worth: number) => lines(...parts.map((part) => lineAbove(worth, part)));
  const fits = (text: string) => text.split('\n').reduce((sum, line) => sum + lineHeight(line), 0) <= room;
  const worths = [0, ...parts.flatMap(worthsOf)].sort((a, b) => a - b);
  const enough = worths.find((worth) => fits(textAbove(worth))) ?? Number.POSITIVE_INFINITY;
  return textAbove(enough);
}

export const panel = (parts: Part[], rows: Row[], board: PictureOrder & BoardOrder): Message => ({
  content: fitted(parts, rows, boardHeight(board)),
  rows,
  picture: { ...board, isCompact: true },
});
