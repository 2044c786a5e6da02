import type { Report, TurningPoint } from '../../study/reviews/reviews.js';
import { say } from '../../words/say.js';
import { type Button, button, type Id, type Style } from '../controls.js';

/** The page of the roll that mattered most. A turning point's page is its place in the log. */
export const ROLL = 'roll';

/** With no page it is the overview, and makes the review if none is kept. */
export const reviewId = (gameId: string, page?: number | typeof ROLL): Id =>
  page === undefined ? ['review', gameId] : ['review', gameId, page];

export const reviewButton = (gameId: string, label = say('review-button'), style?: Style): Button =>
  button(label, reviewId(gameId), style);

/** Turning points have letters, as numbers would be taken for moves. */
export const letterOf = ({ turningPoints }: Report, point: TurningPoint): string =>
  String.fromCharCode(65 + turningPoints.indexOf(point));

export const pointAfter = ({ turningPoints }: Report, point: TurningPoint): TurningPoint | undefined =>
  turningPoints[turningPoints.indexOf(point) + 1];
