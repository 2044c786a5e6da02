import { ROLL } from '../../messages/reviews/buttons.js';
import { nothingToReview, overviewMessage } from '../../messages/reviews/overview.js';
import { pointMessage, rollMessage } from '../../messages/reviews/pages.js';
import {
  hasPlay,
  readReviewed,
  reportFor,
  reportOf,
  requireReviewable,
  sceneAfter,
  viewBefore,
} from '../../study/reviews/reviews.js';
import type { Call, Components, Reply } from '../command.js';
import { gameInSight } from '../play/game-in-sight.js';

/** A page that the review lacks, as from an older message, gives its overview. */
async function showReview(call: Call, gameId: string | null | undefined, page?: string): Promise<Reply> {
  const look = await gameInSight(call, gameId);
  const { game } = look;
  const reviewed = await readReviewed(call.backend, game.id);
  if (!hasPlay(reviewed)) return nothingToReview(game.id);
  const kept = reportOf(reviewed);
  if (!kept) {
    await requireReviewable(reviewed);
    return { content: '', chore: { kind: 'review', gameId: game.id, mark: reviewed.mark } };
  }
  const report = reportFor(kept, look.view.viewer);
  const { turningPoints, luck } = report;
  const point = turningPoints.find(({ index }) => String(index) === page);
  if (point) return pointMessage(look, report, point, await viewBefore(reviewed, point));
  if (luck && page === ROLL)
    return rollMessage(look, luck, await sceneAfter(reviewed, luck.decidingRoll.index));
  return overviewMessage(game, look.view.outcome, report);
}

export const reviews: Components = {
  review: (call, { args: [gameId, page] }) => showReview(call, gameId, page),
  'review-of': (call, { value }) => showReview(call, value),
};
