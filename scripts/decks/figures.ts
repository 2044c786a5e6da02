import type { Color } from '../../src/engine/vocabulary.js';
import { mean } from '../arena/match.js';
import type { Played } from './game.js';

export interface Estimate {
  mean: number;
  /** Half of the 95% interval. */
  margin: number;
}

export function estimate(values: number[]): Estimate {
  const middle = mean(values);
  const variance = mean(values.map((value) => (value - middle) ** 2));
  return { mean: middle, margin: 1.96 * Math.sqrt(variance / (values.length - 1)) };
}

export const rawScore = ({ score }: Played, color: Color): number => (color === 'white' ? score : 1 - score);

/** The score less the battles' luck. It has the same mean as the raw score, and half its variance. */
export const fairScore = (game: Played, color: Color): number =>
  rawScore(game, color) - (color === 'white' ? game.luck : -game.luck);

export const points = (share: number): string => (100 * share).toFixed(1).replace('-', '−');

export const inPercent = ({ mean, margin }: Estimate): string =>
  `${points(mean)}% (${points(mean - margin)}–${points(mean + margin)})`;

export function printTable(headings: string[], rows: (string | number)[][]): void {
  const [head, ...body] = [headings, ...rows].map((row) => `| ${row.join(' | ')} |`);
  console.log([head, `${'|---'.repeat(headings.length)}|`, ...body, ''].join('\n'));
}
