import type { Trait } from '../board/cell.js';
import type { CardId, CardObstacle, Prompt, Target } from '../state/action.js';
import type { Card, CountedTable, Piece, Table } from '../state/table.js';
import type { Variant } from '../variants/index.js';
import type { Color, Role, Square } from '../vocabulary.js';
import type { Verbs } from './verbs.js';

/** A card as it is printed. */
export interface CardFace {
  id: CardId;
  name: string;
  kind: 'action' | 'equip' | 'field';
  text: string;
  /** SVG path data in a 24×24 box, stroked 2 wide with round caps and joins, not filled. */
  emblem: string;
  /** In the standard deck. */
  copies: number;
  /** The most copies that a deck of one's own may hold. */
  limit: number;
}

/** What a card may look at to find its targets. */
export interface Sight {
  view: CountedTable;
  variant: Variant;
  color: Color;
  card: CardId;
  /** The player's legal attacks: what would travel, and where its victim stands. */
  attacks(): { roles: Role[]; victim: Square }[];
  /** Whether another piece could join this one. */
  takesPartner(piece: Piece): boolean;
}

export interface Aim {
  /** One for each target. */
  prompts: Prompt[];
  /** Why the card cannot be played when it has no targets. */
  obstacle: CardObstacle;
  plays(sight: Sight): Target[][];
}

export interface Effect {
  aim: Aim;
  play(draft: Verbs, targets: Target[], card: Card): void;
}

export interface Hold {
  /** The card in play that reacts. */
  card: Card;
  defender: Piece;
  /** What travelled: a whole piece, or one part. Its parts are those of the piece on its square. */
  attacker: Piece;
}

/** The hooks apply while the card is on a fighter or on its side's field, or, for an action, for that turn. */
export interface CardDefinition extends Omit<CardFace, 'name' | 'text' | 'copies'>, Effect {
  /** The version of the rules from which this definition takes the place of any earlier one. The first unless given. */
  since?: number;
  /** From that version on, no deck may hold it. */
  retired?: true;
  /** The card's one tunable number. */
  power?: number;
  /** What the computer thinks the card is worth, in hundredths of a pawn. An equip's is for a knight. */
  worth: number;
  /** For an equip or field card that cuts both ways: what is left of its worth once it is played. */
  worthInPlay?: number;
  /** An equip that its bearer would rather be without. */
  hostile?: true;
  traitFor?(role: Role): Trait | null;
  /** An equip or field card that is discarded when its controller's next turn begins. */
  fleeting?: true;
  /** A field card whose hooks apply to the other side's pieces too. */
  bindsBoth?: true;
  /** There is no `foe` where a piece's dice are only shown. */
  attackBonus?(power: number, foe: Piece | undefined): number;
  defenceBonus?(power: number, defender: Piece, pieceOn: (square: Square) => Piece | undefined): number;
  /** Whether a hold by this defender is rolled again. */
  rerolls?(defender: Piece): boolean;
  /** Turns a lost defence into a hold, and is discarded. */
  savesOnce?: true;
  /** Its bearer wins battles without leaving its square. */
  strikesFromAfar?: true;
  /** Several copies act once. */
  onHold?(draft: Verbs, hold: Hold): void;
  /** For an equip that is destroyed or taken while its bearer stays. */
  onDestroyed?(draft: Verbs, bearer: Piece): void;
  /** What its controller may do instead of moving. */
  use?: Effect;
}

export const powerIn = (table: Table | null, card: CardDefinition): number =>
  table?.house?.powers[card.id] ?? card.power ?? 0;
