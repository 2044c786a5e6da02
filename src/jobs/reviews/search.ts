import { isDeepStrictEqual } from 'node:util';
import { advanceReview, judgeRetry, reviewOf, reviewSize } from '../../computer/review/review.js';
import { historyOf } from '../../engine/record/history.js';
import type { Explained, Finding, Judgement, Steps } from '../../engine/review.js';
import { byColor } from '../../engine/vocabulary.js';
import type { Recorded } from '../../games/play/export.js';
import type { RetryChore } from '../../messages/queued-reply.js';
import type { Report, Stage, TurningPoint } from '../../study/reviews/reviews.js';

// The part of a review that runs in the pool.

export function makeReport(steps: Steps, findings: Finding[]): Report {
  const { moves, graph, accuracy, turningPoints, luck } = reviewOf(steps, findings);
  const placeOf = (index: number) => 1 + moves.findIndex((move) => move.index === index);
  return {
    graph: graph.map((chance, place) => ({
      chance: Math.round(chance),
      number: moves[Math.max(0, place - 1)]?.number ?? 1,
    })),
    accuracy,
    faults: byColor((color) => {
      const count = (judgement: Judgement) =>
        moves.filter((move) => move.color === color && move.judgement === judgement).length;
      return { inaccuracy: count('inaccuracy'), mistake: count('mistake'), blunder: count('blunder') };
    }),
    turningPoints: turningPoints.flatMap((point) => {
      const place = placeOf(point.index);
      const finding = findings[place - 1];
      return finding ? { ...point, place, finding } : [];
    }),
    luck: luck && { ...luck, place: placeOf(luck.decidingRoll.index) },
  };
}

/** Searches up to `count` more positions. */
export function reviewSlice(slice: Recorded & { findings: Finding[]; count: number }): Stage {
  const { steps } = historyOf(slice.game.state, slice.log);
  const findings = advanceReview(steps, slice.findings, slice.count);
  const size = reviewSize(steps);
  return findings.length < size ? { findings, size } : { report: makeReport(steps, findings) };
}

/** A first action is measured against the review's own finding, and so is any that keeps to its best line. */
export function weighRetry(
  retry: Pick<RetryChore, 'cards' | 'action' | 'view'> & { point: TurningPoint },
): Explained {
  const { point, cards, action, view } = retry;
  const { finding, index, played } = point;
  if (cards.length === 0) return judgeRetry(view, index, action, { finding, played: played.action });
  const isOnBest = isDeepStrictEqual([...cards, action], finding.bestLine.slice(0, cards.length + 1));
  const rest = { ...finding, bestLine: finding.bestLine.slice(cards.length) };
  return judgeRetry(view, index, action, isOnBest ? { finding: rest } : null);
}
