import type { Role } from '../vocabulary.js';

export interface Variant {
  /** Stored with every game and typed by players, so it never changes. */
  readonly id: string;
  readonly name: string;
  /** A few words for a menu. */
  readonly tagline: string;
  /** What is new to someone who has seen a chess board, told before their first game. */
  readonly intro: readonly [string, string, string];
  /** At most 12 of each. */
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
}
