import { labelled, say } from '../words/say.js';
import { fillRounded, label, write } from './art/text.js';
import { centred, gap, type Picture, type Sprite } from './picture.js';
import { themeOf } from './theme.js';

const PLOT = { left: 100, right: 760, top: 24, bottom: 324 };

function plotSprite(ratings: number[]): Sprite {
  const step = 50 * Math.ceil((Math.max(...ratings) - Math.min(...ratings) + 1) / 200);
  const low = step * Math.floor(Math.min(...ratings) / step);
  const high = Math.max(low + step, step * Math.ceil(Math.max(...ratings) / step));
  const yOf = (rating: number) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (rating - low)) / (high - low);
  const xOf = (index: number) =>
    PLOT.left + ((PLOT.right - PLOT.left) * index) / Math.max(1, ratings.length - 1);
  return {
    key: `chart ${ratings}`,
    width: 780,
    height: 348,
    paint(brush, theme) {
      for (let rating = low; rating <= high; rating += step) {
        fillRounded(brush, PLOT.left, Math.round(yOf(rating)) - 1, PLOT.right - PLOT.left, 2, 0, theme.panel);
        write(brush, String(rating), PLOT.left - 16, yOf(rating), 28, theme.dim, 'right');
      }
      brush.beginPath();
      for (const [index, rating] of ratings.entries()) brush.lineTo(xOf(index), yOf(rating));
      brush.strokeStyle = theme.gold;
      brush.lineWidth = 5;
      brush.lineJoin = brush.lineCap = 'round';
      brush.stroke();
      fillRounded(brush, xOf(ratings.length - 1) - 9, yOf(ratings.at(-1) ?? low) - 9, 18, 18, 9, theme.gold);
    },
  };
}

/** `ratings` are in order, starting with the one before the first game shown. */
export const ratingPicture = (title: string, ratings: number[]): Picture => ({
  theme: themeOf(),
  bands: [
    gap(12),
    centred([label(labelled(title, String(ratings.at(-1))), 36)], 52),
    centred([plotSprite(ratings)], 348),
    centred([label(say('rating-chart-span', { count: Math.max(1, ratings.length - 1) }), 28, 'dim')], 48),
  ],
});
