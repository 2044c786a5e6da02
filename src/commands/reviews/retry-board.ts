import { retryScreen } from '../../messages/reviews/retry.js';
import {
  readReviewed,
  readUnchanged,
  reportFor,
  requirePoint,
  viewBefore,
} from '../../study/reviews/reviews.js';
import type { StudyKind } from '../boards/kind.js';
import { gameInSight } from '../play/game-in-sight.js';

/** A subject is a game and a turning point's place in its log: `abc123-24`. */
function partsOf(subject: string): { gameId: string; index: number } {
  const [gameId = '', index] = subject.split('-');
  return { gameId, index: Number(index) };
}

/** Playing a review's turning point again. A worker judges each card and move. */
export const review: StudyKind = {
  name: 'review',

  async open(call, subject) {
    const { gameId, index } = partsOf(subject);
    await gameInSight(call, gameId);
    const reviewed = await readReviewed(call.backend, gameId);
    const { point } = requirePoint(reviewed, index);
    return { start: { view: await viewBefore(reviewed, point) }, notes: { mark: reviewed.mark } };
  },

  async show(call, board) {
    const { gameId, index } = partsOf(board.subject);
    const { view } = await gameInSight(call, gameId);
    const reviewed = await readUnchanged(call.backend, gameId, String(board.notes.mark));
    const { report, point } = requirePoint(reviewed, index);
    return retryScreen(gameId, reportFor(report, view.viewer), point, board);
  },

  ending: () => 'win',

  tried(_, { subject, notes, line, before }) {
    const cards = line.map(({ action }) => action);
    const [action, view] = [cards.pop(), before.at(-1)];
    if (!action || !view || action.type === 'discard') return {};
    return { chore: { kind: 'retry', ...partsOf(subject), mark: String(notes.mark), cards, action, view } };
  },

  presses: { again: (_, { line }) => ({ undo: line.length }) },
};
