import type { MoveFacts, Standing } from '../notation/facts.js';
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

/** One piece of a formation. */
export interface Placement {
  role: Role;
  square: Square;
}

/** A legal move, with all that a player needs in order to choose it. */
export interface MoveOffer extends NamedMove, MoveFacts {
  /** The exact chance, from 0 to 1, that the attack wins. Null where no dice are rolled. */
  chance: number | null;
}

/** A piece, or what travelled of it, as it stood at one moment. */
export interface PieceRef extends Standing {
  color: Color;
}

/** One part of a piece. `part` is its place in `piece.roles`. */
export interface PartRef {
  piece: PieceRef;
  part: number;
}

/** One thing that a card is aimed at. */
export type Target = {
  /** Short and stable, from `a-z A-Z 0-9 . -`, as it goes into menus and records. */
  key: string;
  square: Square | null;
} & (
  | { kind: 'square' }
  | { kind: 'piece'; piece: PieceRef }
  | ({ kind: 'part' } & PartRef)
  | ({ kind: 'equip'; card: CardId } & PartRef)
  | { kind: 'field'; card: CardId; color: Color }
  | { kind: 'discarded'; card: CardId }
  | { kind: 'buried'; role: Role }
);

/** What a player is asked for, to choose one target. */
export type Prompt =
  | 'square'
  | 'bearer'
  | 'victim'
  | 'card'
  | 'first-to-swap'
  | 'second-to-swap'
  | 'king-swap'
  | 'sacrifice'
  | 'traveller'
  | 'returning-piece'
  | 'returning-pawn-square';

/** A part of the board, seen from a player's own edge. */
export type Zone = 'pawn-rank' | 'spawning-area' | 'half';

/** The pieces that an equip may go on. */
export interface Bearers {
  enemy?: true;
  /** Kings are left out unless this is set. */
  kings?: true;
  roles?: Role[];
  /** Only a piece that is no pair, and stands in this zone of the player's. */
  loneIn?: Zone;
}

/** Why a card has no legal play. `no-target` serves any card. */
export type CardObstacle =
  | { code: 'no-target' }
  | { code: 'no-free-square'; zone: Zone }
  | { code: 'no-bearer'; bearers: Bearers }
  | { code: 'none-to-revive'; roles: Role[]; zone: Zone }
  | { code: 'copy-on-field' }
  | { code: 'own-deck-empty' }
  | { code: 'other-hand-empty' }
  | { code: 'no-other-discard' }
  | { code: 'no-card-in-play' }
  | { code: 'none-to-swap' }
  | { code: 'none-in-range' }
  | { code: 'no-stand-in' }
  | { code: 'none-near-pikeman' }
  | { code: 'no-pawn-or-token' }
  | { code: 'none-to-ransom' }
  | { code: 'too-few-buried'; needed: number }
  | { code: 'nothing-to-sweep' }
  | { code: 'no-equip-on-piece' }
  | { code: 'none-to-send'; enemy: boolean }
  | { code: 'no-place-for-pawn' };

/** What a player can do with one card now. */
export interface CardOffer {
  type: 'card' | 'use';
  card: CardId;
  /** One for each target, in order. */
  prompts: Prompt[];
  /** Every legal list of targets. A card that needs none has one empty list. */
  plays: Target[][];
  /** Why there are no plays, for when there are none. */
  obstacle: CardObstacle;
}
