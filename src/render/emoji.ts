import { createCanvas } from '@napi-rs/canvas';
import type { Color, Role } from '../engine/vocabulary.js';
import { glyphChip } from './art/glyph.js';
import { themeOf } from './theme.js';

/** The size that Discord keeps. */
const SIDE = 128;

/** A piece or a pair on its chip, which shows on a button of any colour. */
export function emojiPng(roles: readonly Role[], color: Color): Buffer {
  const canvas = createCanvas(SIDE, SIDE);
  glyphChip(roles, color, SIDE).paint(canvas.getContext('2d'), themeOf());
  return canvas.toBuffer('image/png');
}
