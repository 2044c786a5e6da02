import { powerIn } from '../cards/card.js';
import { cardOf } from '../cards/index.js';
import type { Verbs } from '../cards/verbs.js';
import { type Dice, seededDice } from '../dice/stream.js';
import type { CardId, Target } from '../state/action.js';
import type { Change } from '../state/changes.js';
import type { CardEvent, GameEvent } from '../state/events.js';
import {
  type Card,
  equipsOf,
  type GameState,
  type Part,
  type Piece,
  pieceOn,
  refTo,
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

/** Most of a state is pieces with nothing but a role, which this copies much faster than `copyOf`. */
const copyOfPiece = ({ square, color, parts }: Piece): Piece => ({
  square,
  color,
  parts: parts.map((part) => (part.equips ? copyOf(part) : { ...part })),
});

function freeze({ parts }: Piece): void {
  for (const part of parts) part.frozen = true;
}

/** One action under way: a private copy of the state, and the things that rules and cards do to it. */
export class Draft implements Verbs {
  readonly table: Table;
  readonly secrets: Secrets;
  readonly variant: Variant;
  readonly dice: Dice;
  readonly events: GameEvent[] = [];
  private changes: Change[] = [];

  constructor(
    state: GameState,
    readonly color: Color,
    dice?: Dice,
  ) {
    // What a game began with never changes, so all of its states share it.
    const { house, pieces } = state.table;
    const { deckLists } = state.secrets;
    this.table = {
      ...copyOf({ ...state.table, house: null, pieces: null }),
      house,
      pieces: pieces.map(copyOfPiece),
    };
    this.secrets = { ...copyOf({ ...state.secrets, deckLists: null }), deckLists };
    this.variant = variantOf(state.table.variant);
    this.dice = dice ?? seededDice(this.secrets);
  }

  get state(): GameState {
    return { table: this.table, secrets: this.secrets };
  }

  powerOf(card: CardId): number {
    return powerIn(this.table, cardOf(this.table, card));
  }

  pieceOn(target: Pick<Target, 'square'> | undefined): Piece {
    const piece = pieceOn(this.table, target?.square ?? null);
    if (!piece) throw new Error('An accepted action aimed at an empty square');
    return piece;
  }

  /** Runs a card's code, and reports what its verbs did ahead of any draw. An `effect` that does nothing goes unreported. */
  report(type: CardEvent['type'], color: Color, card: CardId, deed: () => void): void {
    const { length } = this.events;
    const changes: Change[] = [];
    this.changes = changes;
    deed();
    this.changes = [];
    if (type === 'card' || changes.length > 0 || this.events.length > length)
      this.events.splice(length, 0, { type, color, card, power: this.powerOf(card), changes });
  }

  discard({ id, owner }: Card): void {
    this.table.discards[owner].push(id);
  }

  /** Sends a lost piece's parts to its controller's graveyard and its equips to the discard piles. */
  bury(piece: Piece): void {
    this.table.graveyards[piece.color].push(...rolesIn(piece).filter((role) => !isToken(role)));
    for (const card of equipsOf(piece)) this.discard(card);
  }

  place(role: Role, target: Target | undefined): void {
    this.changes.push({ type: 'placed', piece: refTo(this.put([{ role }], target)) });
  }

  revive(role: Role, target: Target | undefined): void {
    const graveyard = this.table.graveyards[this.color];
    graveyard.splice(graveyard.indexOf(role), 1);
    const partner = pieceOn(this.table, target?.square ?? null);
    if (partner) {
      this.changes.push({ type: 'joined', role, piece: refTo(partner) });
      partner.parts.push({ role });
      freeze(partner);
    } else this.changes.push({ type: 'revived', piece: refTo(this.put([{ role }], target)) });
  }

  destroy(doomed: Piece): void {
    this.changes.push({ type: 'destroyed', piece: refTo(doomed) });
    this.bury(doomed);
    this.lift(doomed);
  }

  send(traveller: Piece, target: Target | undefined): void {
    const { parts, color, square } = traveller;
    this.lift(traveller);
    this.changes.push({ type: 'sent', from: square, piece: refTo(this.put(parts, target, color)) });
  }

  swap(one: Piece, other: Piece): void {
    this.changes.push({ type: 'swapped', pieces: [refTo(one), refTo(other)] });
    [one.square, other.square] = [other.square, one.square];
    freeze(one);
    freeze(other);
  }

  changeSides(piece: Piece): void {
    piece.color = opposite(piece.color);
    freeze(piece);
    this.changes.push({ type: 'changed-sides', piece: refTo(piece) });
  }

  equip(card: Card, target: Target | undefined): void {
    const bearer = this.pieceOn(target);
    const index = target?.kind === 'part' ? target.part : 0;
    const part = bearer.parts[index];
    if (part) part.equips = [...(part.equips ?? []), card];
    this.changes.push({ type: 'equipped', card: card.id, piece: refTo(bearer), part: index });
  }

  spend(card: Card, bearer: Piece): void {
    this.unequip('spent', card, bearer);
    this.discard(card);
  }

  field(card: Card): void {
    this.table.fields[this.color].push(card);
    this.changes.push({ type: 'fielded', card: card.id, color: this.color });
  }

  destroyCard(target: Target | undefined): void {
    if (target?.kind === 'field') {
      const field = this.table.fields[target.color];
      const index = field.findIndex(({ id }) => id === target.card);
      for (const card of field.splice(index, 1)) this.discard(card);
      this.changes.push({ type: 'field-destroyed', card: target.card, color: target.color });
    } else this.discard(this.strip('equip-destroyed', target));
  }

  takeEquip(target: Target | undefined): void {
    this.secrets.hands[this.color].push(this.strip('equip-taken', target));
  }

  draw(color: Color, wanted: number): void {
    const deck = this.secrets.decks[color];
    const drawn = deck.splice(Math.max(0, deck.length - wanted)).reverse();
    this.secrets.hands[color].push(...drawn.map((id) => ({ id, owner: color })));
    if (drawn.length > 0) this.events.push({ type: 'draw', color, count: drawn.length });
  }

  steal(): void {
    const { hands, stolen } = this.secrets;
    const from = opposite(this.color);
    const taken = hands[from].splice(this.dice.pick(hands[from].length), 1);
    hands[this.color].push(...taken);
    stolen[from].push(...taken.map(({ id }) => id));
    this.changes.push({ type: 'stole', from });
  }

  recover(card: CardId): void {
    const pile = this.table.discards[this.color];
    pile.splice(pile.lastIndexOf(card), 1);
    this.secrets.hands[this.color].push({ id: card, owner: this.color });
    this.changes.push({ type: 'recovered', card });
  }

  private put(parts: Part[], target: Target | undefined, color = this.color): Piece {
    if (!target?.square) throw new Error('An accepted action placed a piece nowhere');
    const piece: Piece = { square: target.square, color, parts };
    freeze(piece);
    this.table.pieces.push(piece);
    return piece;
  }

  private lift({ square, parts: lifted }: Piece): void {
    const piece = this.pieceOn({ square });
    piece.parts = piece.parts.filter((part) => !lifted.includes(part));
    this.table.pieces = this.table.pieces.filter(({ parts }) => parts.length > 0);
  }

  /** Takes off the equip that the target names, and undoes what it did. */
  private strip(type: 'equip-destroyed' | 'equip-taken', target: Target | undefined): Card {
    const bearer = this.pieceOn(target);
    const card =
      target?.kind === 'equip' && bearer.parts[target.part]?.equips?.find(({ id }) => id === target.card);
    if (!card) throw new Error('An accepted action aimed at an equip that is not there');
    this.unequip(type, card, bearer);
    cardOf(this.table, card.id).onDestroyed?.(this, bearer);
    return card;
  }

  private unequip(type: 'spent' | 'equip-destroyed' | 'equip-taken', card: Card, bearer: Piece): void {
    const index = bearer.parts.findIndex(({ equips }) => equips?.includes(card));
    const part = bearer.parts[index];
    if (part?.equips) part.equips = part.equips.filter((equip) => equip !== card);
    this.changes.push({ type, card: card.id, piece: refTo(bearer), part: index });
  }
}
