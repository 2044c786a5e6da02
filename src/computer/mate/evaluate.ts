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
import { scorePair } from './pairs.js';
import { type Placement, placementOf, placeOf } from './placement.js';
import { fileTerm, rankTerm, TERM } from './terms.js';
import { EARLY, LATE } from './weights.js';

// By role code.
const PHASE = Uint8Array.of(0, 0, 4, 2, 1, 1, 1, 0);
const MENACE = Uint8Array.of(0, 0, 4, 3, 2, 2, 2, 0);
export const FULL_PHASE = 24;
/** What a pawn loses by being out of the pawns' line. */
const CARRYING = 30;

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
  private attackers = 0;
  private side = WHITE;
  private phase = 0;
  /** For fitting the weights: told each term that applies. */
  trace: ((side: number, term: number, count: number, phase: number) => void) | null = null;

  constructor(private readonly position: Position) {
    this.placement = placementOf(position.variant);
  }

  /** For the side on turn. */
  evaluate(): number {
    this.phase = Math.min(FULL_PHASE, this.takeStock());
    const white = this.scoreSide(WHITE) - this.scoreSide(BLACK);
    const ahead = white > 0 ? WHITE : BLACK;
    const lead = this.officers[ahead]! - this.officers[ahead ^ BORDER]!;
    const hardToWin = this.pawnCounts[ahead] === 0 && lead < 400;
    const score = hardToWin ? white >> 3 : white;
    return this.position.turn === WHITE ? score : -score;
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

  private scoreSide(side: number): number {
    const { cells, turn } = this.position;
    const { phase } = this;
    this.side = side;
    this.early = this.late = this.menace = this.attackers = 0;
    if (side === turn) this.count(TERM.tempo, 1);
    let bishops = 0;
    let pairs = 0;
    for (let n = 0; n < this.sizes[side]!; n++) {
      const index = this.armies[side * GRID + n]!;
      const cell = cells[index]!;
      this.scorePart(side, firstRole(cell), index);
      if (secondRole(cell)) {
        // How far a carried pawn has come says little: `scorePair` counts the moves that it needs.
        if (secondRole(cell) === PAWN && firstRole(cell) !== PAWN) pairs += VALUES[PAWN]! - CARRYING;
        else this.scorePart(side, secondRole(cell), index);
        pairs += scorePair(this.position, side, index);
      }
      if (holdsRole(cell, BISHOP)) bishops++;
    }
    this.count(TERM.menace + Math.min(3, this.attackers), Math.min(30, this.menace));
    if (bishops > 1) this.count(TERM.bishops, 1);
    return (pairs + (this.early * phase + this.late * (FULL_PHASE - phase)) / FULL_PHASE) | 0;
  }

  private count(term: number, times: number): void {
    this.early += EARLY[term]! * times;
    this.late += LATE[term]! * times;
    this.trace?.(this.side, term, times, this.phase);
  }

  private scorePart(side: number, role: number, index: number): void {
    const { pawns, placement } = this;
    if (this.trace) {
      const { variant } = this.position;
      for (const term of [
        TERM.material + role,
        fileTerm(variant, role, index),
        rankTerm(variant, side, role, index),
      ])
        this.count(term, 1);
    } else {
      this.early += placement.early[placeOf(side, role, index)]!;
      this.late += placement.late[placeOf(side, role, index)]!;
    }
    if (role === KING) this.scoreKing(side, index);
    else if (role === PAWN) this.scorePawn(side, index);
    else {
      const reach = this.reachOf(side, role, index);
      this.count(TERM.reach + role, reach);
      if (reach < 3) this.count(TERM.cramped + role, 3 - reach);
      if (this.isPawnGuarded(index, side ^ BORDER))
        this.count(TERM.pawnThreat + Number(side === this.position.turn), 1);
      if (this.isPawnGuarded(index, side)) this.count(TERM.outpost + role, 1);
      if (role === ROOK && !pawns[side * 16 + (index & 15)]) {
        this.count(pawns[(side ^ BORDER) * 16 + (index & 15)] ? TERM.halfOpenFile : TERM.openFile, 1);
      }
    }
  }

  /** Counts the squares that a part reaches, and adds those beside the enemy king to its side's menace. */
  private reachOf(side: number, role: number, from: number): number {
    const { cells, kings } = this.position;
    const king = kings[side ^ BORDER]!;
    const slides = role <= BISHOP;
    const steps = role === KNIGHT ? KNIGHT_LEAPS : role === PIKEMAN ? PIKEMAN_LEAPS : DIRECTIONS;
    const { menace } = this;
    let reach = 0;
    for (let n = role === BISHOP ? 4 : 0, end = role === ROOK ? 4 : 8; n < end; n++) {
      const step = steps[n]!;
      for (let at = from + step; ; at += step) {
        const cell = cells[at]!;
        if (cell & side) break;
        const offset = at - king + 17;
        if (offset >= 0 && offset <= 34 && (offset & 15) <= 2) this.menace += MENACE[role]!;
        const safe = !this.isPawnGuarded(at, side ^ BORDER);
        if (safe) reach++;
        if (cell !== 0) {
          if (materialOf(cell) > VALUES[role]! + 50) this.count(TERM.threatOnGreater, 1);
          else if (safe) this.count(TERM.pressure + firstRole(cell), 1);
          break;
        }
        if (!slides) break;
      }
    }
    if (this.menace > menace) this.attackers += role === QUEEN ? 2 : 1;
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
    const neighbours = pawns[ours - 1]! | pawns[ours + 1]!;
    if (!neighbours) this.count(TERM.isolated, 1);
    else if (this.isPawnGuarded(index, side)) this.count(TERM.guarded, 1);
    else if (!(neighbours & ~ahead)) this.count(TERM.backward, 1);
    if (neighbours & (1 << (index >> 4))) this.count(TERM.abreast, 1);
    if (pawns[ours]! & ahead) this.count(TERM.doubled, 1);
    else if (!((pawns[theirs - 1]! | pawns[theirs]! | pawns[theirs + 1]!) & ahead)) {
      const next = index + forwardOf(side);
      const progress = Math.max(0, 6 - Math.abs(position.geometry.farRank[side]! - rankAt(index)));
      this.count(TERM.passed + progress, 1);
      if (position.cells[next]) this.count(TERM.passedBlocked, progress);
      this.count(TERM.ownKingToPawn, progress * distance(position.kings[side]!, next));
      this.count(TERM.otherKingToPawn, progress * distance(position.kings[side ^ BORDER]!, next));
    }
  }

  private scoreKing(side: number, index: number): void {
    const { cells, kings, variant } = this.position;
    const forward = forwardOf(side);
    for (let at = index + forward - 1; at <= index + forward + 1; at++) {
      if (cells[at] === BORDER || (cells[at]! & side && holdsRole(cells[at]!, PAWN))) continue;
      const further = cells[at + forward]!;
      const gap = further & side && holdsRole(further, PAWN) ? 0 : this.pawns[side * 16 + (at & 15)] ? 1 : 2;
      this.count(TERM.shelterGap + gap, 1);
    }
    for (let n = 0; n < 8; n++) {
      for (let at = index + DIRECTIONS[n]!; cells[at] === 0; at += DIRECTIONS[n]!)
        this.count(TERM.exposure, 1);
    }
    // Far ahead, the way to mate is to drive the other king to an edge and follow it.
    const them = side ^ BORDER;
    if (this.officers[side]! - this.officers[them]! >= 400) {
      this.late +=
        Math.round(70 * (1 - centrality(variant, kings[them]!))) - 12 * distance(index, kings[them]!);
    }
  }
}
