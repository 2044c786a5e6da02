import type { Goal, Variant } from '../variants/variant.js';
import {
  BLACK,
  BORDER,
  firstPart,
  firstRole,
  holdsRole,
  KING,
  makeCell,
  makePair,
  ROLE_MASK,
  ROOK,
  secondRole,
  WHITE,
} from './cell.js';
import { type Geometry, geometryOf } from './geometry.js';
import {
  CAPTURE,
  CASTLE,
  COMBINE,
  DOUBLE_STEP,
  originOf,
  promotionOf,
  remainderOf,
  targetOf,
  travellerOf,
  victimSquareOf,
} from './move.js';
import { MARCHES, POWERS } from './movement.js';

const FRAME = 4;
const MAX_TALLY = 255;

/** A side's bits in `tallies`. */
const tallyShift = (side: number): number => (side === WHITE ? 0 : 8);

/** A board that is changed in place and changed back, so that a search allocates nothing. */
export class Position {
  readonly geometry: Geometry;
  readonly goal: Goal | null;
  readonly cells: Int32Array;
  /** Each side's king, or 0 once it is destroyed. */
  readonly kings = new Uint8Array(3);
  turn = WHITE;
  /** One bit for each of `geometry.castles`. */
  castling = 0;
  /** The square that a pawn has just passed, or 0. */
  enPassant = 0;
  halfmoves = 0;
  moveNumber = 1;
  /** Both sides' counts towards the goal, in one number. */
  tallies = 0;
  private history = new Int32Array(4 * FRAME);
  private top = 0;

  constructor(readonly variant: Variant) {
    this.geometry = geometryOf(variant);
    this.goal = variant.goal ?? null;
    this.cells = this.geometry.emptyBoard.slice();
  }

  put(index: number, cell: number): void {
    this.cells[index] = cell;
    if (firstRole(cell) === KING) this.kings[cell & BORDER] = index;
  }

  /** Plays a generated move. An attack is won. */
  make(move: number): void {
    const { cells, turn: us } = this;
    const from = originOf(move);
    const to = targetOf(move);
    const cell = cells[from]!;
    const victimSquare = victimSquareOf(move);
    const met = cells[victimSquare]!;
    this.remember(cell, met);

    const traveller = travellerOf(cell, move);
    const role = firstRole(traveller);
    let arrival = move & COMBINE ? makePair(us, firstPart(met), firstPart(traveller)) : traveller;
    if (promotionOf(move)) arrival = makeCell(us, (firstPart(arrival) & ~ROLE_MASK) | promotionOf(move));
    cells[from] = remainderOf(cell, move);
    cells[victimSquare] = 0;
    cells[to] = arrival;

    if (role === KING) this.kings[us] = to;
    if (firstRole(met) === KING) this.kings[us ^ BORDER] = 0;
    if (move & CASTLE) this.swapCastlingRook(move);
    if (this.castling && this.geometry.affectsCastling[from]! | this.geometry.affectsCastling[to]!) {
      this.castling &= this.possibleCastling();
    }

    const climb = us === WHITE ? (to >> 4) - (from >> 4) : (from >> 4) - (to >> 4);
    const advances = climb > 0 && (POWERS[role]! | POWERS[secondRole(traveller)]!) & MARCHES;
    this.halfmoves = advances || move & CAPTURE ? 0 : this.halfmoves + 1;
    this.enPassant = move & DOUBLE_STEP ? (from + to) >> 1 : 0;
    this.nextTurn();
    if (this.goal?.scores?.(this, us)) this.addToTally(us, 1);
  }

  undo(move: number): void {
    this.recall();
    if (move & CASTLE) this.swapCastlingRook(move);
    this.cells[targetOf(move)] = 0;
    this.put(victimSquareOf(move), this.history[this.top + 1]!);
    this.put(originOf(move), this.history[this.top]!);
  }

  /** Spends the turn with nothing moved. */
  pass(): void {
    this.remember(0, 0);
    this.enPassant = 0;
    this.halfmoves++;
    this.nextTurn();
  }

  undoPass(): void {
    this.recall();
  }

  tallyOf(side: number): number {
    return (this.tallies >> tallyShift(side)) & MAX_TALLY;
  }

  addToTally(side: number, points: number): void {
    this.tallies += Math.min(points, MAX_TALLY - this.tallyOf(side)) << tallyShift(side);
  }

  /** The side that has reached the variant's own goal, or 0. If both have, it is the one that moved last. */
  goalWinner(): number {
    const { goal, turn } = this;
    if (goal === null) return 0;
    if (goal.isReached(this, turn ^ BORDER)) return turn ^ BORDER;
    return goal.isReached(this, turn) ? turn : 0;
  }

  /** The rights whose king and rook are in place. */
  possibleCastling(): number {
    let rights = 0;
    for (let right = 0; right < 4; right++) {
      const { side, corner, king } = this.geometry.castles[right]!;
      const cell = this.cells[corner]!;
      if (this.kings[side] === king && cell & side && holdsRole(cell, ROOK)) rights |= 1 << right;
    }
    return rights;
  }

  private swapCastlingRook(move: number): void {
    const from = originOf(move);
    const to = targetOf(move);
    const { corner } = this.geometry.castles[(this.turn === WHITE ? 0 : 2) + (to > from ? 0 : 1)]!;
    const beside = (from + to) >> 1;
    const rook = this.cells[corner]!;
    this.cells[corner] = this.cells[beside]!;
    this.cells[beside] = rook;
  }

  private nextTurn(): void {
    if (this.turn === BLACK) this.moveNumber++;
    this.turn ^= BORDER;
  }

  private remember(mover: number, met: number): void {
    if (this.top === this.history.length) {
      const larger = new Int32Array(this.top * 2);
      larger.set(this.history);
      this.history = larger;
    }
    const { history, top } = this;
    history[top] = mover;
    history[top + 1] = met;
    history[top + 2] = this.castling | (this.enPassant << 4) | (this.tallies << 12);
    history[top + 3] = this.halfmoves;
    this.top = top + FRAME;
  }

  private recall(): void {
    this.top -= FRAME;
    const rights = this.history[this.top + 2]!;
    this.castling = rights & 15;
    this.enPassant = (rights >> 4) & 255;
    this.tallies = rights >> 12;
    this.halfmoves = this.history[this.top + 3]!;
    this.turn ^= BORDER;
    if (this.turn === BLACK) this.moveNumber--;
  }
}
