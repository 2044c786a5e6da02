import type { FenRefusal } from '../board/fen-refusal.js';
import type { MoveRefusal } from '../notation/move-refusal.js';
import type { Color } from '../vocabulary.js';
import type { DiceRecordRefusal } from './dice-record-refusal.js';

/** Why text cannot be read as PGN. */
export type PgnRefusal =
  | { code: 'unclosed-comment' }
  | { code: 'unclosed-variation' }
  | { code: 'unopened-variation' }
  | { code: 'not-a-tag'; text: string; limit: number }
  | { code: 'over-limit'; of: 'nesting' | 'tags' | 'entries' | 'games'; limit: number };

/** Where in a game something is written. */
export interface MovePlace {
  number: number;
  color: Color;
  text: string;
}

/** Why a file, or a game in it, cannot be read, replayed or verified. */
export type RecordRefusal =
  | PgnRefusal
  | DiceRecordRefusal
  | { code: 'unknown-variant'; text: string; known: string[] }
  | { code: 'impossible-fen'; why: FenRefusal }
  | ({ code: 'null-move' } & MovePlace)
  | ({ code: 'refused-move'; why: MoveRefusal } & MovePlace);
