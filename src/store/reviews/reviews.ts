import { z } from 'zod';
import type { Explained, Finding, Judgement, Luck } from '../../engine/review.js';
import type { ByColor } from '../../engine/vocabulary.js';
import { KEYS } from '../keys.js';
import type { Store } from '../store.js';
import type { Transaction } from '../transaction.js';

export const REVIEW_DAYS = 7;
/** Raise it when a type here or in `engine/review.ts` changes. A review of another shape is made again. */
const SHAPE = 2;

export interface TurningPoint extends Explained {
  /** Its place in the graph. */
  place: number;
  /** What a retry is measured against. */
  finding: Finding;
}

/** All that is shown of a review. */
export interface Report {
  /** White's winning chance at the start and after each choice, with the move number of each. */
  graph: { chance: number; number: number }[];
  accuracy: ByColor<number | null>;
  faults: ByColor<Record<Judgement, number>>;
  turningPoints: TurningPoint[];
  /** `place` is the deciding roll's, in the graph. */
  luck: (Luck & { place: number }) | null;
}

/** A review under way, or done. */
export type Stage = { findings: Finding[]; size: number } | { report: Report };

const isObject = (value: unknown): boolean => typeof value === 'object' && value !== null;

const kept = z.object({
  shape: z.literal(SHAPE),
  mark: z.string(),
  stage: z.union([
    z.object({ findings: z.array(z.custom<Finding>(isObject)), size: z.int() }),
    z.object({ report: z.custom<Report>(isObject) }),
  ]),
});

/** Null unless a review of the log with this mark is kept. What cannot be read has lapsed. */
export async function readReview(store: Store, gameId: string, mark: string): Promise<Stage | null> {
  const { text } = await store.raw(KEYS.review(gameId));
  try {
    const review = kept.parse(JSON.parse(text ?? ''));
    return review.mark === mark ? review.stage : null;
  } catch {
    return null;
  }
}

export function writeReview(tx: Transaction, gameId: string, mark: string, stage: Stage): void {
  tx.putText(KEYS.review(gameId), JSON.stringify({ shape: SHAPE, mark, stage }));
  tx.write('EXPIRE', KEYS.review(gameId), REVIEW_DAYS * 24 * 3600);
}

export const dropReview = (tx: Transaction, gameId: string): void => tx.write('DEL', KEYS.review(gameId));
