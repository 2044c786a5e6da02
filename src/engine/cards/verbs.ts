import type { CardId, Target } from '../state/action.js';
import type { Card, Piece, Table } from '../state/table.js';
import type { Color, Role } from '../vocabulary.js';

/** All that a card can do to a game. Each verb reports what it did, so a card needs no words of its own. */
export interface Verbs {
  /** The player whose action this is. */
  readonly color: Color;
  /** To look at. Only the verbs change it. */
  readonly table: Readonly<Table>;
  powerOf(card: CardId): number;
  pieceOn(target: Pick<Target, 'square'> | undefined): Piece;

  place(role: Role, target: Target | undefined): void;
  /** Like `place`, from the player's graveyard. On a piece's square, it joins that piece. */
  revive(role: Role, target: Target | undefined): void;
  /** Takes these parts, which may be one of a pair, off their square and buries them. */
  destroy(doomed: Piece): void;
  /** Puts these parts, which may be one of a pair, on a free square. */
  send(traveller: Piece, target: Target | undefined): void;
  swap(one: Piece, other: Piece): void;
  changeSides(piece: Piece): void;

  equip(card: Card, target: Target | undefined): void;
  /** Discards an equip that has done its work. */
  spend(card: Card, bearer: Piece): void;
  field(card: Card): void;
  /** Destroys the equip or field card that the target names. */
  destroyCard(target: Target | undefined): void;
  /** Takes the equip that the target names into the player's hand. */
  takeEquip(target: Target | undefined): void;

  /** Draws as many of them as the deck has. */
  draw(color: Color, wanted: number): void;
  /** Takes a random card from the other hand. */
  steal(): void;
  /** Takes a card from the player's discard pile into their hand. */
  recover(card: CardId): void;
}
