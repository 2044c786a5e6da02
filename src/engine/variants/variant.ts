import type { Role } from '../vocabulary.js';

/** What a goal sees of a position. */
export interface Board {
  readonly variant: Variant;
  readonly cells: Int32Array;
  /** Each side's king, or 0 once it is destroyed. */
  readonly kings: Uint8Array;
  tallyOf(side: number): number;
}

/** A variant's own way to win, beside mate or destroying the king. The rules and both searches ask it. */
export interface Goal {
  /** Asked at every step of a search, so it must be quick. */
  isReached(board: Board, side: number): boolean;
  /** Whether the move that the side has just made adds one to its tally, which the game then keeps. */
  scores?(board: Board, side: number): boolean;
  /** Whether the side has the material ever to reach it. If not, and it cannot mate, it cannot win on time. */
  isPossible(board: Board, side: number): boolean;
  /** What the side's progress towards it is worth to the computer, in hundredths of a pawn. */
  pull(board: Board, side: number): number;
}

export interface Variant {
  /** Stored with every game and typed by players, so it never changes. */
  readonly id: string;
  /** In records and on the command line. Players read the catalog's. */
  readonly name: string;
  /** From 4 to 12 of each. */
  readonly files: number;
  readonly ranks: number;
  readonly startFen: string;
  /** White's pawn rank, counted from 0. The ranks behind it are the spawning area. */
  readonly pawnRank: number;
  readonly roles: readonly Role[];
  readonly promotions: readonly Role[];
  /** Pieces combine and split. */
  readonly pairs: boolean;
  /** Check, checkmate, castling and the draws of chess. Without it, destroying the king wins. */
  readonly check: boolean;
  /** Dice decide attacks, and a roll-off decides who chooses the first move. */
  readonly battles: boolean;
  readonly cards: boolean;
  /** Players place their armies in secret. */
  readonly setup: boolean;
  readonly goal?: Goal;
}
