import type { Sprite } from '../picture.js';
import type { Tone } from '../theme.js';
import { pathOf } from './glyph.js';
import { write } from './text.js';

/** Each kind's outline in a 100×100 box, its facets, and the height of its number. */
const KINDS: Record<number, { outline: string; facets: string; middle: number }> = {
  4: { outline: 'M50 4L98 92H2z', facets: '', middle: 63 },
  6: { outline: 'M20 10h60q10 0 10 10v60q0 10-10 10H20q-10 0-10-10V20q0-10 10-10z', facets: '', middle: 50 },
  8: { outline: 'M50 1L96 50 50 99 4 50z', facets: '', middle: 50 },
  10: {
    outline: 'M50 2L96 46 92 66 50 97 8 66 4 46z',
    facets: 'M8 66l10 0 32 17 32-17 10 0M50 83v14',
    middle: 47,
  },
  12: { outline: 'M50 2L98 37 80 94H20L2 37z', facets: '', middle: 54 },
  20: {
    outline: 'M50 1L93 25v50L50 99 7 75V25z',
    facets: 'M7 25h86M7 75h86M50 1L30 25M50 1l20 24M50 99L30 75M50 99l20-24',
    middle: 50,
  },
};
const OTHER_KIND = { outline: 'M4 50a46 46 0 1 0 92 0a46 46 0 1 0-92 0z', facets: '', middle: 50 };

/** A die in the shape of its kind, showing the face that it rolled. */
export const dieSprite = (sides: number, face: number, tone: Tone, size: number): Sprite => ({
  key: `die ${sides} ${face} ${tone} ${size}`,
  width: size,
  height: size,
  paint(brush, theme) {
    const { outline, facets, middle } = KINDS[sides] ?? OTHER_KIND;
    brush.scale(size / 100, size / 100);
    brush.fillStyle = theme[tone];
    brush.fill(pathOf(outline));
    brush.lineWidth = 2;
    brush.strokeStyle = theme.background;
    if (facets) brush.stroke(pathOf(facets));
    write(brush, String(face), 50, middle, sides === 4 ? 48 : 54, theme.ink, 'center');
  },
});
