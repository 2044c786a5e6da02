import { firstRole, PAWN } from '../../engine/board/cell.js';
import {
  CAPTURE,
  COMBINE,
  originOf,
  promotionOf,
  targetOf,
  travellerOf,
  victimSquareOf,
} from '../../engine/board/move.js';
import type { Position } from '../../engine/board/position.js';
import { materialOf, VALUES } from '../values.js';
import { losesMaterial } from './exchange.js';
import { MAX_PLY } from './line.js';
import { placementOf, placeOf } from './placement.js';

const HINTED = 1 << 30;
const WINNING = 1 << 28;
const KILLER = 1 << 26;
const LOSING = -(1 << 26);
/** A quiet move's credit stays within this, either way, in each table. */
const MAX_CREDIT = 8192;
/** A deed is a role and a target. They are folded onto 8 roles and 8×8, so on a larger board some share their credit. */
const DEEDS = 512;

export const isTactical = (move: number): boolean => (move & CAPTURE) !== 0 || promotionOf(move) !== 0;
export const isRankedLosing = (rank: number): boolean => rank < LOSING / 2;

/** A pair that promotes gives up both its parts for the queen. */
export function gainOf({ cells }: Position, move: number): number {
  const taken = move & CAPTURE ? materialOf(cells[victimSquareOf(move)]!) : 0;
  if (!promotionOf(move)) return taken;
  const partner = move & COMBINE ? materialOf(cells[targetOf(move)]!) : 0;
  const given = materialOf(travellerOf(cells[originOf(move)]!, move)) + partner - VALUES[PAWN]!;
  return taken + Math.max(0, VALUES[promotionOf(move)]! - given);
}

function adjust(table: Int16Array, index: number, amount: number): void {
  table[index]! += amount - (((table[index]! * Math.abs(amount)) / MAX_CREDIT) | 0);
}

/** How quiet moves have fared: by side, origin and target; after the opponent's last deed; and after our own. */
export class Credits {
  readonly history = new Int16Array(2 << 16);
  readonly answers = new Int16Array(DEEDS * DEEDS);
  readonly sequels = new Int16Array(DEEDS * DEEDS);
}

/** Guesses which moves are best, so that the search tries them first. */
export class Ordering {
  private readonly killers = new Int32Array(2 * MAX_PLY);
  /** The deed of each ply of the line, from index 2. */
  private readonly deeds = new Int16Array(MAX_PLY + 2);
  private readonly squares: Int16Array;

  constructor(
    private readonly position: Position,
    private readonly credits: Credits,
  ) {
    this.squares = placementOf(position.variant).early;
  }

  /** Before the move is made. Move 0 passes. */
  note(move: number, ply: number): void {
    this.deeds[ply + 2] = move && this.deedOf(move);
  }

  rank(move: number, hint: number, ply: number): number {
    if (move === hint) return HINTED;
    const { position } = this;
    const traveller = travellerOf(position.cells[originOf(move)]!, move);
    if (isTactical(move))
      return (
        16 * gainOf(position, move) -
        materialOf(traveller) +
        (losesMaterial(position, move) ? LOSING : WINNING)
      );
    if (move === this.killers[2 * ply]) return KILLER + 1;
    if (move === this.killers[2 * ply + 1]) return KILLER;
    const place = placeOf(position.turn, firstRole(traveller), 0);
    const betterPlaced = this.squares[place | targetOf(move)]! - this.squares[place | originOf(move)]!;
    return this.creditOf(move, ply) + 8 * betterPlaced;
  }

  creditOf(move: number, ply: number): number {
    const { history, answers, sequels } = this.credits;
    const deed = this.deedOf(move);
    return (
      history[this.routeOf(move)]! +
      answers[this.deeds[ply + 1]! * DEEDS + deed]! +
      sequels[this.deeds[ply]! * DEEDS + deed]!
    );
  }

  /** A quiet move was tried in vain before the one that refuted. */
  blame(move: number, depth: number, ply: number): void {
    this.credit(move, ply, -Math.min(1200, 100 * depth));
  }

  /** A quiet move refuted the last one. */
  reward(move: number, depth: number, ply: number): void {
    this.credit(move, ply, Math.min(1600, 160 * depth));
    if (this.killers[2 * ply] === move) return;
    this.killers[2 * ply + 1] = this.killers[2 * ply]!;
    this.killers[2 * ply] = move;
  }

  private credit(move: number, ply: number, amount: number): void {
    const { history, answers, sequels } = this.credits;
    const deed = this.deedOf(move);
    adjust(history, this.routeOf(move), amount);
    adjust(answers, this.deeds[ply + 1]! * DEEDS + deed, amount);
    adjust(sequels, this.deeds[ply]! * DEEDS + deed, amount);
  }

  private routeOf(move: number): number {
    return ((this.position.turn & 1) << 16) | (move & 0xffff);
  }

  private deedOf(move: number): number {
    const role = firstRole(travellerOf(this.position.cells[originOf(move)]!, move));
    const to = targetOf(move);
    return ((role & 7) << 6) | ((to >> 1) & 56) | (to & 7);
  }
}
