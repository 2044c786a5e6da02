import type { Outcome } from '../../engine/state/events.js';
import { type ByColor, byColor, COLORS, type Color, opposite } from '../../engine/vocabulary.js';
import type { Standing } from '../records.js';
import type { RatedFrom } from '../rulings/ruling-schema.js';

// Format 1 kept only a game's rounded ratings, before and after. The rest of what it was rated from is worked back.

type Steps = ByColor<{ before: number; after: number }>;

type Strength = Pick<Standing, 'rating' | 'deviation' | 'volatility' | 'ratedAt'>;

/** The rating system, which the store does not know. */
interface Glicko {
  UNRATED: Omit<Strength, 'ratedAt'>;
  scoreOf(outcome: Outcome, color: Color): number;
  strengthAfter(own: Strength, other: Strength, score: number, now: number): Strength;
}

/** Each player's change depends a little on the other's deviation, so the two are found in turn. */
const PASSES = 4;

/** The deviations that give these changes. Where several do, as in an even draw, those nearest the guess. */
function deviationsBehind(
  { UNRATED, scoreOf, strengthAfter }: Glicko,
  steps: Steps,
  outcome: Outcome,
  guess: ByColor<number>,
): ByColor<number> {
  const deviations = Array.from({ length: UNRATED.deviation }, (_, index) => index + 1);
  const sides = byColor((color) => ({
    ...UNRATED,
    rating: steps[color].before,
    deviation: guess[color],
    ratedAt: 0,
  }));
  for (let pass = 0; pass < PASSES; pass++) {
    for (const color of COLORS) {
      const fits = deviations.map((deviation) => {
        const { rating } = strengthAfter(
          { ...sides[color], deviation },
          sides[opposite(color)],
          scoreOf(outcome, color),
          0,
        );
        const miss = Math.abs(Math.round(rating) - steps[color].after);
        return { deviation, miss, distance: Math.abs(deviation - guess[color]) };
      });
      const [best] = fits.sort((a, b) => a.miss - b.miss || a.distance - b.distance);
      if (best) sides[color].deviation = best.deviation;
    }
  }
  return byColor((color) => sides[color].deviation);
}

/** `times` are those of the pair's recent rated games that could be this one, oldest first. */
export function ratedFromSteps(
  glicko: Glicko,
  steps: Steps,
  outcome: Outcome,
  standings: ByColor<Standing>,
  times: number[],
): RatedFrom {
  const { UNRATED } = glicko;
  const isLatest = byColor((color) => {
    const { history } = standings[color];
    return history.at(-2) === steps[color].before && history.at(-1) === steps[color].after;
  });
  const exact = COLORS.find((color) => isLatest[color]);
  const isOfLaterGame = (time: number) => COLORS.some((color) => standings[color].ratedAt === time);
  const at = exact ? standings[exact].ratedAt : (times.find((time) => !isOfLaterGame(time)) ?? null);
  const guess = byColor((color) =>
    steps[color].before === UNRATED.rating ? UNRATED.deviation : Math.round(standings[color].deviation),
  );
  const deviations = deviationsBehind(glicko, steps, outcome, guess);
  const sides = byColor((color) => {
    const { before, after } = steps[color];
    const gain = (isLatest[color] ? standings[color].rating : after) - before;
    return { rating: before, deviation: deviations[color], ratedAt: at ?? 0, gain };
  });
  return { at, sides };
}
