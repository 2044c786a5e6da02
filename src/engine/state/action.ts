import type { NamedMove } from '../notation/san.js';
import type { Color, Role, Square } from '../vocabulary.js';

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
export interface MoveOffer extends NamedMove {
  /** "bishop joins the pawn, making a Biawn" */
  words: string;
  /** The exact chance, from 0 to 1, that the attack wins. Null where no dice are rolled. */
  chance: number | null;
}

/** One thing that a card is aimed at. */
export interface Target {
  /** Short and stable, from `a-z A-Z 0-9 . -`, as it goes into menus and records. */
  key: string;
  /** "the knight on b1" */
  label: string;
  square: Square | null;
  /** Which part of the piece on `square`. */
  part?: number;
  card?: CardId;
  color?: Color;
  role?: Role;
}

/** What a player can do with one card now. */
export interface CardOffer {
  type: 'card' | 'use';
  card: CardId;
  /** A question for each target, in order: "Which piece?", "Where?" */
  prompts: string[];
  /** Every legal list of targets. A card that needs none has one empty list. */
  plays: Target[][];
  /** Why there are no plays, for when there are none. */
  obstacle: string;
}
