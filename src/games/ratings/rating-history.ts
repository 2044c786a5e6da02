import type { Standing } from '../../store/records.js';

// A history has one point for each rated game, after the rating that it starts from. The last is the present rating.

const LONGEST = 100;
/** Two rounded points can be this much further apart than the gain between them. */
const ROUNDING = 1.5;

interface Point {
  rating: number;
  /** When its game was rated, if that is known. */
  at: number | null;
}

/** What one game did to a player's rating. */
interface Step {
  at: number | null;
  from: number;
  gain: number;
  /** They have had no rated game since. */
  isLatest: boolean;
}

const pointsOf = ({ history, historyTimes = [] }: Standing): Point[] =>
  history.map((rating, place) => ({ rating, at: historyTimes.at(place - history.length) ?? null }));

/** Moves the rating, and with it the points from this place on. */
function shift(standing: Standing, points: Point[], first: number, gain: number): void {
  const change = Math.round(standing.rating + gain) - Math.round(standing.rating);
  standing.rating += gain;
  const ratings = points.map(({ rating }, place) => rating + (place >= first ? change : 0));
  standing.history = [...ratings.slice(0, -1), Math.round(standing.rating)].slice(-LONGEST);
  standing.historyTimes = points.map(({ at }) => at).slice(-LONGEST);
}

/** The last of these places whose point is nearest to a rating. */
function nearest(points: Point[], places: number[], rating: number): number | undefined {
  const distance = (place: number) => Math.abs((points[place]?.rating ?? 0) - rating);
  return places.toReversed().sort((a, b) => distance(a) - distance(b))[0];
}

const placesWhere = (points: Point[], test: (point: Point, place: number) => boolean): number[] =>
  points.flatMap((point, place) => (test(point, place) ? place : []));

/** A game's point is known by its time or, with none, by its size. Undefined if the history no longer goes back to it. */
function placeOf(points: Point[], { at, from, gain, isLatest }: Step): number | undefined {
  const timed = placesWhere(points, (point, place) => place > 0 && at !== null && point.at === at);
  if (timed.length > 0) return nearest(points, timed, from + gain);
  if (isLatest && points.length > 1) return points.length - 1;
  const sized = placesWhere(points, (point, place) => {
    const before = points[place - 1];
    const isUntimed = at === null || point.at === null;
    return !!before && isUntimed && Math.abs(point.rating - before.rating - gain) <= ROUNDING;
  });
  return nearest(points, sized, from + gain);
}

/** The point that a game follows. Undefined if the history no longer goes back to it. */
function placeBefore(points: Point[], { at, from, isLatest }: Step): number | undefined {
  if (isLatest) return points.length - 1;
  const earlier = placesWhere(points, (point) => at !== null && point.at !== null && point.at <= at);
  const untimed = placesWhere(points, (point, place) =>
    place === 0 ? points.length < LONGEST : at === null || point.at === null,
  );
  return earlier.at(-1) ?? nearest(points, untimed, from);
}

/** Adds a game's gain to the rating, and its point to the history, in the order of play. */
export function addStep(standing: Standing, step: Step): void {
  const points = pointsOf(standing);
  const place = placeBefore(points, step) ?? -1;
  const before = points[place];
  if (before) points.splice(place + 1, 0, { rating: before.rating, at: step.at });
  shift(standing, points, place + 1, step.gain);
}

/** Takes a game's gain from the rating, and its point from the history. */
export function removeStep(standing: Standing, step: Step): void {
  const points = pointsOf(standing);
  const place = placeOf(points, step);
  if (place !== undefined) points.splice(place, 1);
  shift(standing, points, place ?? 0, -step.gain);
}
