import { isAttacked } from '../../engine/board/attacks.js';
import {
  BISHOP,
  BLACK,
  BORDER,
  firstRole,
  holdsRole,
  KING,
  KNIGHT,
  PAWN,
  PIKEMAN,
  QUEEN,
  ROOK,
  secondRole,
  WHITE,
} from '../../engine/board/cell.js';
import {
  DIRECTIONS,
  forwardOf,
  GRID,
  KNIGHT_LEAPS,
  PIKEMAN_LEAPS,
  rankAt,
} from '../../engine/board/geometry.js';
import type { Position } from '../../engine/board/position.js';
import { centrality, distance, materialOf, VALUES } from '../values.js';
import { type Placement, placementOf, placeOf } from './placement.js';

// By role code.
const PHASE = Uint8Array.of(0, 0, 4, 2, 1, 1, 1, 0);
const MOBILITY = Uint8Array.of(0, 0, 1, 3, 4, 4, 3, 0);
const USUAL_REACH = Uint8Array.of(0, 0, 10, 5, 5, 4, 4, 0);
const MENACE = Uint8Array.of(0, 0, 4, 3, 2, 2, 2, 0);
const FULL_PHASE = 24;

/** By the steps that a passed pawn has left. */
const PASSED = Uint8Array.of(0, 120, 75, 42, 22, 10, 6);
/** By the moves in which a pair could carry its pawn to the far rank. */
const CARRIED = Int16Array.of(0, 170, 60, 25, 10);
const TEMPO = 12;

/** Scores positions of the variants that checkmate wins. */
export class Evaluator {
  private readonly placement: Placement;
  /** For each side and file, a bit for every grid row that holds a pawn. */
  private readonly pawns = new Int32Array(3 * 16);
  private readonly armies = new Uint8Array(3 * GRID);
  private readonly sizes = new Uint8Array(3);
  private readonly officers = new Int32Array(3);
  private readonly pawnCounts = new Int32Array(3);
  private early = 0;
  private late = 0;
  private menace = 0;

  constructor(private readonly position: Position) {
    this.placement = placementOf(position.variant);
  }

  /** For the side on turn. */
  evaluate(): number {
    const phase = Math.min(FULL_PHASE, this.takeStock());
    const white = this.scoreSide(WHITE, phase) - this.scoreSide(BLACK, phase);
    const ahead = white > 0 ? WHITE : BLACK;
    const lead = this.officers[ahead]! - this.officers[ahead ^ BORDER]!;
    const hardToWin = this.pawnCounts[ahead] === 0 && lead < 400;
    const score = hardToWin ? white >> 3 : white;
    return (this.position.turn === WHITE ? score : -score) + TEMPO;
  }

  /** Whether the side on turn has more than pawns, as of the last evaluation. */
  hasOfficers(): boolean {
    return this.officers[this.position.turn]! > 0;
  }

  private takeStock(): number {
    const { cells, geometry } = this.position;
    const { pawns, sizes, officers, pawnCounts } = this;
    for (let n = 16; n < 48; n++) pawns[n] = 0;
    sizes[WHITE] =
      sizes[BLACK] =
      officers[WHITE] =
      officers[BLACK] =
      pawnCounts[WHITE] =
      pawnCounts[BLACK] =
        0;
    let phase = 0;
    for (let n = 0; n < geometry.squares.length; n++) {
      const index = geometry.squares[n]!;
      const cell = cells[index]!;
      if (cell === 0) continue;
      const side = cell & BORDER;
      this.armies[side * GRID + sizes[side]!++] = index;
      phase += PHASE[firstRole(cell)]! + PHASE[secondRole(cell)]!;
      if (firstRole(cell) !== PAWN) officers[side]! += materialOf(cell);
      if (holdsRole(cell, PAWN)) {
        pawns[side * 16 + (index & 15)]! |= 1 << (index >> 4);
        pawnCounts[side]!++;
      }
    }
    return phase;
  }

  private scoreSide(side: number, phase: number): number {
    const { cells } = this.position;
    this.early = this.late = this.menace = 0;
    let bishops = 0;
    for (let n = 0; n < this.sizes[side]!; n++) {
      const index = this.armies[side * GRID + n]!;
      const cell = cells[index]!;
      this.scorePart(side, firstRole(cell), index, false);
      if (secondRole(cell)) {
        this.scorePart(side, secondRole(cell), index, firstRole(cell) !== PAWN);
        this.scorePair(side, cell, index);
      }
      if (holdsRole(cell, BISHOP)) bishops++;
    }
    this.early += Math.min(400, (this.menace * this.menace) / 5);
    if (bishops > 1) this.add(35);
    return ((this.early * phase + this.late * (FULL_PHASE - phase)) / FULL_PHASE) | 0;
  }

  private add(score: number): void {
    this.early += score;
    this.late += score;
  }

  private scorePart(side: number, role: number, index: number, carried: boolean): void {
    this.early += this.placement.early[placeOf(side, role, index)]!;
    this.late += this.placement.late[placeOf(side, role, index)]!;
    if (role === KING) this.scoreKing(side, index);
    else if (role !== PAWN)
      this.add(MOBILITY[role]! * (this.reachOf(side, role, index) - USUAL_REACH[role]!));
    else if (!carried) this.scorePawn(side, index);
    if (role !== PAWN && role !== KING && this.isPawnGuarded(index, side ^ BORDER)) this.add(-40);
    if (role === ROOK && !this.pawns[side * 16 + (index & 15)]) {
      this.early += this.pawns[(side ^ BORDER) * 16 + (index & 15)] ? 12 : 25;
    }
  }

  /** Counts the squares that a part reaches, and adds those beside the enemy king to its side's menace. */
  private reachOf(side: number, role: number, from: number): number {
    const { cells, kings } = this.position;
    const king = kings[side ^ BORDER]!;
    const slides = role <= BISHOP;
    const steps = role === KNIGHT ? KNIGHT_LEAPS : role === PIKEMAN ? PIKEMAN_LEAPS : DIRECTIONS;
    let reach = 0;
    for (let n = role === BISHOP ? 4 : 0, end = role === ROOK ? 4 : 8; n < end; n++) {
      for (let at = from + steps[n]!; !(cells[at]! & side); at += steps[n]!) {
        if (!this.isPawnGuarded(at, side ^ BORDER)) reach++;
        const offset = at - king + 17;
        if (offset >= 0 && offset <= 34 && (offset & 15) <= 2) this.menace += MENACE[role]!;
        if (!slides || cells[at] !== 0) break;
      }
    }
    return reach;
  }

  private isPawnGuarded(index: number, by: number): boolean {
    const file = by * 16 + (index & 15);
    return ((this.pawns[file - 1]! | this.pawns[file + 1]!) & (1 << ((index - forwardOf(by)) >> 4))) !== 0;
  }

  private scorePawn(side: number, index: number): void {
    const { pawns, position } = this;
    const ours = side * 16 + (index & 15);
    const theirs = (side ^ BORDER) * 16 + (index & 15);
    const ahead = side === WHITE ? -2 << (index >> 4) : (1 << (index >> 4)) - 1;
    if (!(pawns[ours - 1]! | pawns[ours + 1]!)) this.add(-12);
    else if (this.isPawnGuarded(index, side)) this.add(7);
    if (pawns[ours]! & ahead) this.add(-14);
    else if (!((pawns[theirs - 1]! | pawns[theirs]! | pawns[theirs + 1]!) & ahead)) {
      const next = index + forwardOf(side);
      const steps = Math.abs(position.geometry.farRank[side]! - rankAt(index));
      const bonus = (PASSED[steps] ?? 0) * (position.cells[next] ? 0.6 : 1);
      const escort = distance(position.kings[side ^ BORDER]!, next) - distance(position.kings[side]!, next);
      this.early += bonus / 2;
      this.late += bonus + (bonus * escort) / 8;
    }
  }

  private scoreKing(side: number, index: number): void {
    const { cells, kings, variant } = this.position;
    const forward = forwardOf(side);
    for (let at = index + forward - 1; at <= index + forward + 1; at++) {
      if (cells[at] === BORDER || (cells[at]! & side && holdsRole(cells[at]!, PAWN))) continue;
      const further = cells[at + forward]!;
      this.early -=
        further & side && holdsRole(further, PAWN) ? 8 : this.pawns[side * 16 + (at & 15)] ? 18 : 28;
    }
    // Far ahead, the way to mate is to drive the other king to an edge and follow it.
    const them = side ^ BORDER;
    if (this.officers[side]! - this.officers[them]! >= 400) {
      this.late += 70 * (1 - centrality(variant, kings[them]!)) - 12 * distance(index, kings[them]!);
    }
  }

  /** A pair reaches further than its parts, but both can fall to one capture. A carried pawn promotes sooner. */
  private scorePair(side: number, cell: number, index: number): void {
    const carrier = firstRole(cell);
    const lesser = VALUES[secondRole(cell)]!;
    this.add(carrier === secondRole(cell) ? -10 - lesser / 25 : 8 - lesser / 40);
    if (isAttacked(this.position, index, side ^ BORDER)) this.add(-materialOf(cell) / 16);
    if (secondRole(cell) === PAWN && carrier !== PAWN && carrier !== QUEEN) {
      this.add(CARRIED[this.movesToPromote(side, carrier, index)] ?? 0);
    }
  }

  private movesToPromote(side: number, carrier: number, from: number): number {
    const { cells, geometry } = this.position;
    const farRank = geometry.farRank[side]!;
    const ranksLeft = Math.abs(farRank - rankAt(from));
    if (carrier > BISHOP) return Math.ceil(ranksLeft / 2);
    for (let slant = carrier === ROOK ? 0 : -1; slant <= 1; slant += 2) {
      let at = from + forwardOf(side) + slant;
      while (cells[at] === 0 && rankAt(at) !== farRank) at += forwardOf(side) + slant;
      if (rankAt(at) === farRank && !(cells[at]! & side))
        return isAttacked(this.position, at, side ^ BORDER) ? 2 : 1;
    }
    return 3;
  }
}
