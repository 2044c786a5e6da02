import type { Marks } from '../../../engine/marks.js';
import type { View } from '../../../engine/rules/view.js';
import type { Action, CardOffer } from '../../../engine/state/action.js';
import type { Piece } from '../../../engine/state/table.js';
import type { Color, Role, Square } from '../../../engine/vocabulary.js';
import type { Ending } from '../../../study/boards/pretend.js';
import { say } from '../../../words/say.js';
import type { Armies, State } from '../../protocol.js';

// A turn is chosen in steps. Each says what to show, and what a tap, a drag or a button leads to.

/** The position in which something is being chosen. */
export interface Turn {
  /** As the side to act sees it, if that is for this person to choose. */
  view: View;
  /** Why nothing can be played, if so. Pieces and cards can still be looked up. */
  waiting: string | null;
  isTried: boolean;
  settings: State['settings'];
  armies: Armies['saved'];
  /** The army as it has been arranged so far. */
  formation: string | null;
}

export type HeldCard = Pick<CardOffer, 'type' | 'card'>;

/** All that the player has settled on. */
export interface Decision {
  action: Action;
  /** How a tried battle ends. */
  ending?: Ending;
}

/** Null is the turn's first step. */
export type Next = Step | Decision | null;

export interface Option {
  label: string;
  next(): Next;
  look?: 'main' | 'risky' | 'chosen';
  piece?: { roles: Role[]; color: Color };
}

export interface Step {
  prompt: string;
  warnings?: string[];
  notes?: string[];
  options?: Option[];
  marks?: Marks;
  /** Its targets are for reading, not for tapping. */
  isLookUp?: boolean;
  /** It waits for a button, and the board can be covered. */
  isQuestion?: boolean;
  /** The card that it is about. */
  held?: HeldCard;
  /** Shown beside the view's own: an army as it is arranged so far. */
  pieces?: Piece[];
  formation?: string;
  /** Taken after a moment, unless the player steps in. */
  due?: Decision;
  /** Where Escape leads. The turn's first step, unless given. */
  back?: Next;
  /** Undefined leaves the square to the turn, which chooses or looks up what stands there. */
  tap?(square: Square, isDrop: boolean): Next | undefined;
  /** The step that a drag from here begins. Without it, the turn decides. */
  lift?(square: Square): Step | null;
}

export const cancel = (next: Next = null, label = say('page-cancel')): Option => ({
  label,
  next: () => next,
});
