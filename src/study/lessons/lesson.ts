import { startGame } from '../../engine/rules/start.js';
import { viewFor } from '../../engine/rules/view.js';
import type { CardId, Placement } from '../../engine/state/action.js';
import type { Variant } from '../../engine/variants/index.js';
import type { Role } from '../../engine/vocabulary.js';
import type { Key } from '../../phrases/phrase.js';
import type { Ending, Start } from '../boards/pretend.js';

/** What a move must do. Every move that does all of it is right. */
export interface MoveTask {
  combines?: true;
  /** The piece or pair that it takes or attacks, in written order. */
  takes?: Role[];
  /** What travels, in written order. */
  by?: Role[];
  promotes?: true;
  mates?: true;
  /** No attack has a better chance. */
  bestOdds?: true;
  /** The king cannot be attacked afterwards, however a battle ends. */
  guardsKing?: true;
  /** No reply mates, or wins material by a series of captures. */
  losesNothing?: true;
}

type WordsOf<K> = K extends `course-${infer Words}-moral` ? Words : never;

/** The learner has White. */
export interface Lesson {
  /** Progress and buttons hold it, so it never changes. */
  id: string;
  /** Names its texts in `locales/en/courses.ftl`. Its moral follows any right answer, so it must be true of every one. */
  words: WordsOf<Key>;
  /** Left out for a set-up. */
  fen?: string;

  /** Where a piece of the army must be put. */
  army?: Placement;
  /** The one card in hand, which must be played first, and for an equip its bearer. */
  card?: { id: CardId; on?: Role };
  move?: MoveTask;
  /** How a battle ends, if not with a win. */
  ending?: Ending;
}

export interface Course {
  variant: Variant;
  /** The variants that it takes as known. */
  buildsOn?: Variant[];
  lessons: [Lesson, ...Lesson[]];
}

export function startOf({ variant }: Course, { id, fen, card }: Lesson): Start {
  const started = startGame({ variant, seed: '', fen });
  if (!started.ok) throw new Error(`The position of the lesson ${id} is refused: ${started.reason.code}`);
  const view = viewFor(started.value.state, 'white');
  const hand = card ? [{ id: card.id, owner: 'white' as const }] : [];
  return { view: { ...view, hand, handSizes: { white: hand.length, black: 0 } } };
}
