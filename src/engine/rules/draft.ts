import { powerIn } from '../cards/card.js';
import { cardOf } from '../cards/index.js';
import { type Dice, seededDice } from '../dice/stream.js';
import type { CardId, Target } from '../state/action.js';
import type { GameEvent } from '../state/events.js';
import {
  type Card,
  equipsOf,
  type GameState,
  type Piece,
  pieceOn,
  rolesIn,
  type Secrets,
  type Table,
} from '../state/table.js';
import { type Variant, variantOf } from '../variants/index.js';
import { type Color, isToken, opposite, type Role } from '../vocabulary.js';

/** States are plain JSON, for which this is several times faster than `structuredClone`. */
function copyOf<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as T;
  const copy = { ...value };
  for (const key in copy) copy[key] = copyOf(copy[key]);
  return copy;
}

/** One action under way: a private copy of the state, and the things that rules and cards do to it. */
export class Draft {
  readonly table: Table;
  readonly secrets: Secrets;
  readonly variant: Variant;
  readonly dice: Dice;
  readonly events: GameEvent[] = [];

  constructor(
    state: GameState,
    readonly color: Color,
    dice?: Dice,
  ) {
    // House values never change, so all of a game's states share them.
    this.table = { ...copyOf({ ...state.table, house: null }), house: state.table.house };
    this.secrets = copyOf(state.secrets);
    this.variant = variantOf(state.table.variant);
    this.dice = dice ?? seededDice(this.secrets);
  }

  get state(): GameState {
    return { table: this.table, secrets: this.secrets };
  }

  powerOf(card: CardId): number {
    return powerIn(this.table, cardOf(card));
  }

  pieceOn(target: Pick<Target, 'square'> | undefined): Piece {
    const piece = pieceOn(this.table, target?.square ?? null);
    if (!piece) throw new Error('An accepted action aimed at an empty square');
    return piece;
  }

  /** Returns how many cards the deck had to give. */
  draw(color: Color, wanted: number): number {
    const drawn = this.secrets.decks[color].splice(-wanted).reverse();
    this.secrets.hands[color].push(...drawn.map((id) => ({ id, owner: color })));
    if (drawn.length > 0) this.events.push({ type: 'draw', color, count: drawn.length });
    return drawn.length;
  }

  discard({ id, owner }: Card): void {
    this.table.discards[owner].push(id);
  }

  discardEquip(bearer: Pick<Piece, 'parts'>, card: Card): void {
    for (const part of bearer.parts) {
      if (part.equips?.includes(card)) part.equips = part.equips.filter((equip) => equip !== card);
    }
    this.discard(card);
  }

  /** Destroys the equip or field card that the target names. */
  destroyCard(target: Target): void {
    const isTarget = ({ id }: Card) => id === target.card;
    if (target.color) {
      const field = this.table.fields[target.color];
      for (const card of field.splice(field.findIndex(isTarget), 1)) this.discard(card);
      return;
    }
    const bearer = this.pieceOn(target);
    const card = bearer.parts[target.part ?? 0]?.equips?.find(isTarget);
    if (!card) return;
    this.discardEquip(bearer, card);
    cardOf(card.id).onDestroyed?.(this, bearer);
  }

  /** Sends a lost piece's parts to its controller's graveyard and its equips to the discard piles. */
  bury(piece: Piece): void {
    this.table.graveyards[piece.color].push(...rolesIn(piece).filter((role) => !isToken(role)));
    for (const card of equipsOf(piece)) this.discard(card);
  }

  /** Takes these parts, which may be one of a pair, off their square and buries them. */
  destroy(doomed: Piece): void {
    this.bury(doomed);
    const piece = this.pieceOn(doomed);
    piece.parts = piece.parts.filter((part) => !doomed.parts.includes(part));
    this.table.pieces = this.table.pieces.filter(({ parts }) => parts.length > 0);
  }

  place(role: Role, target: Target | undefined): void {
    if (!target?.square) throw new Error('An accepted action placed a piece nowhere');
    this.table.pieces.push({ square: target.square, color: this.color, parts: [{ role, frozen: true }] });
  }

  revive(role: Role, target: Target | undefined): void {
    const graveyard = this.table.graveyards[this.color];
    graveyard.splice(graveyard.indexOf(role), 1);
    this.place(role, target);
  }

  freeze(piece: Piece): void {
    for (const part of piece.parts) part.frozen = true;
  }

  changeSides(piece: Piece): void {
    piece.color = opposite(piece.color);
    this.freeze(piece);
  }
}
