import { layOut } from './rules/layout.js';
import { kingAttacksIn } from './rules/moves.js';
import { startGame } from './rules/start.js';
import { type View, viewFor } from './rules/view.js';
import type { CardId } from './state/action.js';
import { type Card, pieceOn } from './state/table.js';
import { variantOf } from './variants/index.js';
import type { ByColor, Role, Square } from './vocabulary.js';

/** What a solver's move can do with a pair, the rarest first. `pair` moves one whole. */
export const PAIR_THEMES = ['combine', 'split', 'pair'] as const;
export type Theme = (typeof PAIR_THEMES)[number] | 'sacrifice' | 'quiet' | 'promotion';

/** A position to solve, as it stands when the solver's turn begins. */
export interface Setting {
  variant: string;
  fen: string;
  /** The move that led to it. */
  last: [from: Square, to: Square] | null;
  cards?: CardsInSight;
}

/** All that the solver may know of the cards. */
export interface CardsInSight {
  hand: Card[];
  equips: (Card & { square: Square; part: number })[];
  fields: ByColor<Card[]>;
  discards: ByColor<CardId[]>;
  graveyards: ByColor<Role[]>;
  handSizes: ByColor<number>;
  deckSizes: ByColor<number>;
}

/** Force mate, or win material. */
export interface LineSolution {
  goal: 'mate' | 'gain';
  /** SAN. The solver moves first and last. */
  moves: string[];
  themes: Theme[];
  /** An estimate, on the scale of a solver's rating. */
  difficulty: number;
}

export interface CardPlay {
  card: CardId;
  targets: string[];
}

/** Attack one piece with the best chance that the hand allows. */
export interface AttackSolution {
  goal: 'attack';
  target: Square;
  /** The fewest cards that reach the best chance, in an order that works. */
  plays: CardPlay[];
  /** The attack, in SAN. */
  moves: [string];
  chance: number;
  difficulty: number;
}

export type Solution = LineSolution | AttackSolution;

/** `id` follows from the setting alone, and `game` is the seed of the self-play game that it came from. */
export type Puzzle = { id: string; game: number } & Setting & Solution;

export const solverMoves = ({ moves }: Solution): number => (moves.length + 1) / 2;

/** The setting as its solver sees it. Null if its FEN is no position of the variant. */
export function viewOfSetting({ variant, fen, last, cards }: Setting): View | null {
  const started = startGame({ variant: variantOf(variant), seed: '', fen, deck: [] });
  if (!started.ok) return null;
  const { state } = started.value;
  const { equips = [], ...inSight } = cards ?? {};
  const view = {
    ...viewFor(state, state.table.turn),
    ...inSight,
    lastMove: last && { from: last[0], to: last[1] },
  };
  for (const { square, part, ...card } of equips) {
    const bearer = pieceOn(view, square)?.parts[part];
    if (bearer) bearer.equips = [...(bearer.equips ?? []), card];
  }
  // Cards in play change which attacks on the king were open when the turn began.
  return cards ? { ...view, kingAttacks: kingAttacksIn(layOut(view).position) } : view;
}
