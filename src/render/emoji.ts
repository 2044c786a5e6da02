import { createCanvas } from '@napi-rs/canvas';
import type { Color, Role } from '../engine/vocabulary.js';
import { glyphChip, paintGlyph } from './art/glyph.js';
import { themeOf } from './theme.js';

/** The size that Discord keeps. */
const SIDE = 128;

/** A piece or a pair. On a button's dark colours, white shows best by itself, and black needs its chip. */
export function emojiPng(roles: readonly Role[], color: Color): Buffer {
  const canvas = createCanvas(SIDE, SIDE);
  const brush = canvas.getContext('2d');
  if (color === 'white') paintGlyph(brush, themeOf(), roles, color, SIDE);
  else glyphChip(roles, color, SIDE).paint(brush, themeOf());
  return canvas.toBuffer('image/png');
}
