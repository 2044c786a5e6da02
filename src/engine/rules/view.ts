import { isInCheck } from '../board/attacks.js';
import { squareAt } from '../board/geometry.js';
import type { CardId } from '../state/action.js';
import type { Card, CountedTable, GameState, Secrets, Table } from '../state/table.js';
import { variantOf } from '../variants/index.js';
import { byColor, type Color, type Square } from '../vocabulary.js';
import { armyOf } from './formation.js';
import { layOut } from './layout.js';

export type Viewer = Color | 'spectator';

/** All that one viewer may know. It has no place for the other hand, an unshown set-up, a deck or the seed. */
export interface View extends CountedTable {
  viewer: Viewer;
  /** The viewer's own hand. Empty for a spectator. */
  hand: Card[];
  /** What was taken from the viewer's hand since their last turn ended. */
  stolen: CardId[];
}

export function viewFor({ table, secrets }: GameState, viewer: Viewer): View {
  const isPlayer = viewer !== 'spectator';
  const formation = isPlayer && table.phase === 'setup' ? secrets.formations[viewer] : null;
  const ownArmy = isPlayer && formation ? armyOf(variantOf(table.variant), viewer, formation) : [];
  return {
    // A spread that comes first and then gains keys is 25 times slower, and slows all that reads the result.
    viewer,
    ...table,
    pieces: [...table.pieces, ...ownArmy],
    hand: isPlayer ? secrets.hands[viewer] : [],
    stolen: isPlayer ? secrets.stolen[viewer] : [],
    handSizes: byColor((color) => secrets.hands[color].length),
    deckSizes: byColor((color) => secrets.decks[color].length),
  };
}

/** The square of a king in check. */
export function checkedKing(table: Table): Square | null {
  if (!variantOf(table.variant).check) return null;
  const { position } = layOut(table);
  return isInCheck(position) ? squareAt(position.kings[position.turn] ?? 0) : null;
}

/** Stands for a card that the viewer has not seen, in a game that is made from their view. It does nothing. */
export const UNKNOWN_CARD: CardId = 'unknown-card';

type Known = Partial<Record<Color, readonly CardId[] | undefined>> | undefined;

/** A game that agrees with the view. Cards that the viewer cannot see are blanks, unless they are given, top first. */
export function imagine(view: View, known: { hands?: Known; decks?: Known } = {}): GameState {
  const { viewer, hand, stolen: _, handSizes, deckSizes, ...table } = view;
  const padded = (size: number, ids: readonly CardId[] = []): CardId[] => [
    ...ids,
    ...Array<CardId>(Math.max(0, size - ids.length)).fill(UNKNOWN_CARD),
  ];
  const handOf = (owner: Color) =>
    owner === viewer && !known.hands?.[owner]
      ? hand
      : padded(handSizes[owner], known.hands?.[owner]).map((id) => ({ id, owner }));
  const deckOf = (color: Color) => padded(deckSizes[color], known.decks?.[color]).reverse();
  return { table, secrets: { ...blankSecrets(), decks: byColor(deckOf), hands: byColor(handOf) } };
}

/** The secrets of a game that is made from what is public: all empty. */
export const blankSecrets = (): Secrets => ({
  seed: '',
  draws: 0,
  formations: byColor(() => null),
  deckLists: byColor(() => []),
  decks: byColor(() => []),
  hands: byColor(() => []),
  stolen: byColor(() => []),
});
