import type { Marks } from '../../engine/marks.js';
import type { Color } from '../../engine/vocabulary.js';
import type { Change } from '../../games/change.js';
import type { Screen } from '../../messages/boards/study.js';
import type { Chore } from '../../messages/queued-reply.js';
import type { Board, Study } from '../../study/boards/boards.js';
import type { Attempt, Ending, Start } from '../../study/boards/pretend.js';
import type { Call, Reply } from '../command.js';

type Soon<T> = T | Promise<T>;

/** What follows a tried action or a press. With nothing set, the action stands and the board goes on. */
export interface Verdict {
  /** How many actions to take back: 1 undoes the one that was tried. */
  undo?: number;
  /** Actions to play next, for either side. */
  play?: Attempt[];
  /** Whether the board takes no more actions. */
  done?: boolean;
  /** Added to the board's notes. */
  notes?: Study['notes'];
  /** Said once, below the kind's text. */
  lead?: string;
  /** In a set-up, the code of the army that stays on the board. */
  army?: string | undefined;
  /** Shown once, over the kind's marks. */
  marks?: Marks;
  /** Slow work that completes the board's message, for a judgement that takes a search. */
  chore?: Chore;
  /** Commits with the board, so that a double tap cannot count twice. */
  write?(change: Change): unknown;
}

export interface Opening extends Pick<Verdict, 'play' | 'notes' | 'write'> {
  start: Start;
  /** The side at the bottom. */
  side?: Color;
  /** What the board is kept under, if not the subject that was asked for, so that a series takes up one board. */
  subject?: string;
}

/** One use of the private board: trying a line, a lesson, a puzzle, a review. Each is listed in `kinds.ts`. */
export interface StudyKind {
  /** A short word, which ids hold. */
  name: string;
  /** `subject` comes from an id, so it may be anything: refuse what is not known. Keep it to 40 characters. */
  open(call: Call, subject: string): Soon<Opening>;
  show(call: Call, board: Board): Soon<Screen>;
  /** Judges the last action of `board.line`, which has been played but not saved. */
  tried?(call: Call, board: Board): Soon<Verdict>;
  /** How every battle ends. Without it, the user is asked each time. */
  ending?(board: Board): Ending | undefined;
  /** For its `boardButton`s. A reply is sent in place of the board. */
  presses?: Record<string, (call: Call, board: Board) => Soon<Verdict | Reply>>;
}
