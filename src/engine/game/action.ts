import type { Square } from '../vocabulary.js';

export type CardId = string;

export type Action =
  /** `formation` is text that `parseFormation` accepts. */
  | { type: 'setup'; formation: string }
  /** The roll-off winner's choice. */
  | { type: 'order'; first: boolean }
  /** `move` is SAN. */
  | { type: 'move'; move: string }
  /** Plays a card from the hand. `targets` are the `key`s of its choices, in order. */
  | { type: 'card'; card: CardId; targets: string[] }
  /** Uses a field card instead of moving. */
  | { type: 'use'; card: CardId; targets: string[] }
  | { type: 'discard'; card: CardId }
  | { type: 'pass' };

/** A legal move, with all that a player needs in order to choose it. */
export interface MoveOffer {
  san: string;
  from: Square;
  /** For castling, the king's target. */
  to: Square;
  /** Letters of what travels, in written order: `N`, `RN`, `P`. */
  travels: string;
  /** One part leaves a pair. */
  splits: boolean;
  kind: 'quiet' | 'capture' | 'combine' | 'castle';
  /** "bishop joins the pawn, making a Biawn" */
  words: string;
  /** The exact chance, from 0 to 1, that the attack wins. Null where no dice are rolled. */
  chance: number | null;
}

/** One thing that a card is aimed at. */
export interface Target {
  /** Short and stable, from `a-z A-Z 0-9 . -`, as it goes into component ids and PGN. */
  key: string;
  /** "the knight on b1" */
  label: string;
  square: Square | null;
}

/** What a player can do with one card now. */
export interface CardOffer {
  type: 'card' | 'use';
  card: CardId;
  /** A question for each target, in order: "Which piece?", "Where?" */
  prompts: string[];
  /** Every legal list of targets. A card that needs none has one empty list. */
  plays: Target[][];
  /** Why there are no plays, if there are none. */
  obstacle: string | null;
}

/** Everything that the viewer may do now. It is all empty for someone who is not on turn. */
export interface Offers {
  /** How many cards must be discarded before anything else. */
  discards: number;
  moves: MoveOffer[];
  cards: CardOffer[];
  pass: boolean;
}

export type MoveReading =
  | { kind: 'move'; move: MoveOffer }
  | { kind: 'choices'; choices: MoveOffer[] }
  | { kind: 'refused'; reason: string };
