import rate from 'glicko2-lite';
import type { Outcome } from '../../engine/state/events.js';
import type { Color } from '../../engine/vocabulary.js';
import type { Standing } from '../../store/records.js';
import { DAY } from '../time.js';

export const WEEK = 7 * DAY;
const GLICKO_SCALE = 173.7178;

export const UNRATED = { rating: 1500, deviation: 350, volatility: 0.06 };

export type Strength = Pick<Standing, 'rating' | 'deviation' | 'volatility' | 'ratedAt'>;

export const scoreOf = ({ winner }: Outcome, color: Color): number =>
  winner ? Number(winner === color) : 0.5;

/** A rating grows less certain with each idle week. */
const deviationOf = ({ deviation, volatility, ratedAt }: Strength, now: number): number =>
  Math.min(
    UNRATED.deviation,
    Math.sqrt(deviation ** 2 + ((volatility * GLICKO_SCALE) ** 2 * Math.max(0, now - ratedAt)) / WEEK),
  );

/** A player's strength after one game, by Glicko-2. */
export function strengthAfter(own: Strength, other: Strength, score: number, now: number): Strength {
  const { rating, rd, vol } = rate(own.rating, deviationOf(own, now), own.volatility, [
    [other.rating, deviationOf(other, now), score],
  ]);
  return { rating, deviation: rd, volatility: vol, ratedAt: now };
}
