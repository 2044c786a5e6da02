import { startGame } from '../../engine/rules/start.js';
import { type View, viewFor } from '../../engine/rules/view.js';
import type { Ending } from '../../engine/state/events.js';
import { variantOf } from '../../engine/variants/index.js';
import type { Challenge } from '../../store/records.js';
import { EnglishRefusal, RuleRefusal } from '../refusal.js';

// What a challenge may ask beyond its terms: a starting position, and a range of ratings.

export type Range = NonNullable<Challenge['range']>;
export const MAX_RATING = 4000;

const ENDED: Partial<Record<Ending, string>> = {
  checkmate: 'it is checkmate',
  stalemate: 'it is stalemate',
  'dead-material': 'neither side has enough left to mate',
  'no-progress': 'its half-move counter has reached the limit of moves with no progress',
};

/** The position that a game would start from. Refuses one that is impossible or already over. */
export function openingView(variant: string, fen: string): View {
  const started = startGame({ variant: variantOf(variant), seed: 'unplayed', fen });
  if (!started.ok) throw new RuleRefusal({ code: 'impossible-opening', why: started.reason });
  const view = viewFor(started.value.state, 'spectator');
  if (view.outcome) {
    const cause = ENDED[view.outcome.ending] ?? `it is already ${view.outcome.winner ? 'won' : 'drawn'}`;
    throw new EnglishRefusal(`no game can start from that position: ${cause}; give one with play left in it`);
  }
  return view;
}

export function requireSoundRange({ min, max }: Range): void {
  if ([min, max].some((bound) => bound !== null && (bound < 0 || bound > MAX_RATING)))
    throw new EnglishRefusal(`a rating is between 0 and ${MAX_RATING}`);
  if (min !== null && max !== null && min > max)
    throw new EnglishRefusal(`no rating is at least ${min} and at most ${max}; swap the two`);
}

export const isWithin = (rating: number, range: Range | undefined): boolean =>
  rating >= (range?.min ?? rating) && rating <= (range?.max ?? rating);

export const rangeWords = ({ min, max }: Range): string =>
  min === null ? `${max} or less` : max === null ? `${min} or more` : `${min} to ${max}`;
