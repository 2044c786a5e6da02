import { startGame } from '../../engine/rules/start.js';
import { type View, viewFor } from '../../engine/rules/view.js';
import type { Ending } from '../../engine/state/events.js';
import { variantOf } from '../../engine/variants/index.js';
import { type Phrase, phrase } from '../../phrases/phrase.js';
import type { Challenge } from '../../store/records.js';
import { Refusal, RuleRefusal } from '../refusal.js';

// What a challenge may ask beyond its terms: a starting position, and a range of ratings.

export type Range = NonNullable<Challenge['range']>;
export const MAX_RATING = 4000;

const NAMED_ENDINGS: Ending[] = ['checkmate', 'stalemate', 'dead-material', 'no-progress'];

/** The position that a game would start from. Refuses one that is impossible or already over. */
export function openingView(variant: string, fen: string): View {
  const started = startGame({ variant: variantOf(variant), seed: 'unplayed', fen });
  if (!started.ok) throw new RuleRefusal({ code: 'impossible-opening', why: started.reason });
  const view = viewFor(started.value.state, 'spectator');
  if (view.outcome) {
    const { ending, winner } = view.outcome;
    const result = winner ? 'won' : 'drawn';

    throw new Refusal('challenge-position-over', {
      cause: phrase('challenge-position-ending', {
        ending: NAMED_ENDINGS.includes(ending) ? ending : result,
      }),
    });
  }
  return view;
}

export function requireSoundRange({ min, max }: Range): void {
  if ([min, max].some((bound) => bound !== null && (bound < 0 || bound > MAX_RATING)))
    throw new Refusal('challenge-rating-bounds', { most: MAX_RATING });
  if (min !== null && max !== null && min > max) throw new Refusal('challenge-range-reversed', { min, max });
}

export const isWithin = (rating: number, range: Range | undefined): boolean =>
  rating >= (range?.min ?? rating) && rating <= (range?.max ?? rating);

export function rangePhrase({ min, max }: Range): Phrase {
  if (min === null) return phrase('challenge-range-below', { max: max ?? MAX_RATING });
  return max === null
    ? phrase('challenge-range-above', { min })
    : phrase('challenge-range-between', { min, max });
}
