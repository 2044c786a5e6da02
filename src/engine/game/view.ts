import type { ByColor, Color, Role, Square } from '../vocabulary.js';
import type { CardId } from './action.js';
import type { Outcome } from './events.js';

export type Viewer = Color | 'spectator';

export const PHASES = ['setup', 'order', 'play', 'over'] as const;
export type Phase = (typeof PHASES)[number];

/** One copy of a card. It goes to its owner's discard pile, whoever holds it. */
export interface Card {
  id: CardId;
  owner: Color;
}

/** A card as it is printed. */
export interface CardFace {
  id: CardId;
  name: string;
  kind: 'action' | 'equip' | 'field';
  text: string;
  /** SVG path data in a 24×24 box, stroked 2 wide with round caps and joins, not filled. */
  emblem: string;
  copies: number;
}

export interface Part {
  role: Role;
  equips: Card[];
  /** DEF lost to fatigue. */
  fatigue: number;
}

export interface Piece {
  square: Square;
  /** Who controls it. */
  color: Color;
  /** One, or the two of a pair in written order. */
  parts: Part[];
}

export interface CardsOnShow {
  handSize: number;
  deckSize: number;
  discards: Card[];
  fields: Card[];
}

export interface CardTable {
  sides: ByColor<CardsOnShow>;
  /** The viewer's own hand. Empty for a spectator. */
  hand: Card[];
  /** What was taken from the viewer's hand since their last turn ended. */
  stolen: CardId[];
}

/** All that one viewer may know. It has no place for the other hand, an unshown set-up, a deck or the seed. */
export interface View {
  variant: string;
  viewer: Viewer;
  phase: Phase;
  /** Who must act: both during set-up, nobody once the game is over. */
  waitingOn: Color[];
  /** The side to move. It means nothing before play begins. */
  turn: Color;
  /** Turns completed by both players together. */
  turns: number;
  moveNumber: number;
  fen: string;
  /** During set-up: pawns, kings and queens, and the viewer's own army once placed. */
  pieces: Piece[];
  /** For an attack that was held, its origin and target. */
  lastMove: { from: Square; to: Square } | null;
  /** The square of a king in check. */
  check: Square | null;
  /** The pieces that each side has lost. */
  graveyards: ByColor<Role[]>;
  cards: CardTable | null;
  outcome: Outcome | null;
}
