import type { ByColor, Color, Role, Square } from '../vocabulary.js';
import type { CardId, PieceRef } from './action.js';
import type { Outcome } from './events.js';

export const PHASES = ['setup', 'order', 'play', 'over'] as const;
export type Phase = (typeof PHASES)[number];

/** One copy of a card. It goes to its owner's discard pile, whoever holds it. */
export interface Card {
  id: CardId;
  owner: Color;
}

export interface Part {
  role: Role;
  equips?: Card[];
  /** DEF lost to fatigue. */
  fatigue?: number;
  /** A card placed it this turn, so it cannot move yet. */
  frozen?: true;
  /** A king that has lost the first of two lives. */
  wounded?: true;
}

export interface Piece {
  square: Square;
  /** Who controls it. */
  color: Color;
  /** One, or the two of a pair in written order. Of two like parts, the second arrived last. */
  parts: Part[];
}

/** The sides of each die: `[12, 8]` is 1d12+1d8. */
export type DiceTable = Partial<Record<Role, { attack: number[]; defence: number[] }>>;

/** The values that can be tuned. A game keeps those it began with. */
export interface HouseValues {
  dice: DiceTable;
  /** Of every card that has one, whether or not a deck holds it. */
  powers: Record<CardId, number>;
  fatigue: boolean;
  /** Each king's. One unless given. */
  lives?: 2;
}

/** What everyone may know of how a game began. */
export interface Opening {
  /** Null for the variant's own start. */
  fen: string | null;
  /** Each player brought a deck, whose list is secret until the game is over. */
  ownDecks: boolean;
  /** The version of the rules that it is played by, which decides what its cards do. */
  rules: number;
}

/** Everything about a game that everyone may know. */
export interface Table {
  variant: string;
  opening: Opening;
  /** Null in a variant with no battles. */
  house: HouseValues | null;
  phase: Phase;
  /** Who must act: both during set-up, nobody once the game is over. */
  waitingOn: Color[];
  pieces: Piece[];
  /** The side to move. It means nothing before play begins. */
  turn: Color;
  castling: number;
  enPassant: Square | null;
  halfmoves: number;
  moveNumber: number;
  /** Turns completed by each player. */
  turns: ByColor<number>;
  /** What each side has scored, in a variant whose goal keeps a count. */
  tallies?: ByColor<number>;
  /** For an attack that was held, its origin and target. */
  lastMove: { from: Square; to: Square } | null;
  /** Hashes of the positions that could still recur, in base 36, with spaces between. */
  seen: string;
  /** The pieces that each side has lost. */
  graveyards: ByColor<Role[]>;
  /** By controller. */
  fields: ByColor<Card[]>;
  discards: ByColor<CardId[]>;
  playedThisTurn: CardId[];
  /** How many cards the side on turn must discard before anything else. */
  discardsDue: number;
  /** The attacks on the king that were open when this turn began. */
  kingAttacks: string[];
  outcome: Outcome | null;
}

/** The table with the sizes of what is hidden, which are public too. */
export interface CountedTable extends Table {
  handSizes: ByColor<number>;
  deckSizes: ByColor<number>;
}

/** A seed that takes over part way through, for a game that was reopened. */
export interface Reseed {
  seed: string;
  /** The first number of the stream that it gives. */
  from: number;
  /** How many cards each deck still held, which it shuffles afresh. */
  cardsLeft: ByColor<number>;
}

export interface Secrets {
  seed: string;
  reseeds?: Reseed[] | undefined;
  /** How many numbers have been taken from the seed's stream. */
  draws: number;
  formations: ByColor<string | null>;
  /** Each deck as it was before the shuffle. */
  deckLists: ByColor<readonly CardId[]>;
  /** The top card is last. */
  decks: ByColor<CardId[]>;
  hands: ByColor<Card[]>;
  /** What was taken from each hand since that player's last turn ended. */
  stolen: ByColor<CardId[]>;
}

export interface GameState {
  table: Table;
  secrets: Secrets;
}

export const rolesIn = ({ parts }: Pick<Piece, 'parts'>): Role[] => parts.map(({ role }) => role);
export const refTo = (piece: Piece): PieceRef => ({
  color: piece.color,
  roles: rolesIn(piece),
  square: piece.square,
});
export const isKing = (piece: Pick<Piece, 'parts'>): boolean => piece.parts[0]?.role === 'king';
export const isWounded = (piece: Pick<Piece, 'parts'>): boolean => piece.parts[0]?.wounded === true;
/** A king that a lost defence would only wound. */
export const hasSpareLife = ({ house }: Pick<Table, 'house'>, piece: Pick<Piece, 'parts'>): boolean =>
  house?.lives === 2 && isKing(piece) && !isWounded(piece);
export const equipsOf = ({ parts }: Pick<Piece, 'parts'>): Card[] => [
  ...(parts[0]?.equips ?? []),
  ...(parts[1]?.equips ?? []),
];
export const fatigueOf = ({ parts }: Pick<Piece, 'parts'>): number =>
  parts.reduce((total, part) => total + (part.fatigue ?? 0), 0);

export const pieceOn = ({ pieces }: Pick<Table, 'pieces'>, square: Square | null): Piece | undefined =>
  pieces.find((piece) => piece.square === square);
export const turnsPlayed = ({ turns }: Table): number => turns.white + turns.black;
