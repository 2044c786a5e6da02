import { firstRole, KING, PAWN, secondRole } from '../../engine/board/cell.js';
import {
  CAPTURE,
  originOf,
  PROMOTION_SHIFT,
  SPLITS,
  targetOf,
  travellerOf,
} from '../../engine/board/move.js';
import type { Position } from '../../engine/board/position.js';
import { isUnderPromotion, materialOf } from '../values.js';
import type { Dangers } from './dangers.js';
import { gainOf } from './exchange.js';
import { MAX_PLY } from './line.js';

export const HINTED = 1 << 30;
const TACTICAL = 1 << 28;
const KILLER = 1 << 26;
export const UNRANKED = 1 << 24;
/** A capture that turns out to lose material waits until after the quiet moves. */
export const POSTPONED = -(1 << 26);
/** A move's credit stays within this, either way, in each table. */
const MAX_CREDIT = 8192;
/** A deed is one of 8 kinds of traveller, and a target. On a larger board than 8×8, some squares share their credit. */
const DEEDS = 512;

const FORCING = CAPTURE | (15 << PROMOTION_SHIFT);
export const isTactical = (move: number): boolean => (move & FORCING) !== 0;
export const isRankedTactical = (rank: number): boolean => rank > TACTICAL / 2 && rank < HINTED;
/** Whether `rankRest` gave a rank. */
export const isRankedQuiet = (rank: number): boolean => Math.abs(rank) < UNRANKED;

const folded = (index: number): number => ((index >> 1) & 56) | (index & 7);

/** Pairs take the two codes that no piece of chess has. */
function kindOf(cell: number): number {
  if (secondRole(cell) === 0) return firstRole(cell) & 7;
  return secondRole(cell) === PAWN ? PAWN - 1 : KING - 1;
}

function adjust(table: Int16Array, index: number, amount: number): void {
  table[index]! += amount - (((table[index]! * Math.abs(amount)) / MAX_CREDIT) | 0);
}

/** How each side's moves have fared: by route; after the opponent's last deed; after its own; and by what they take. */
export class Credits {
  readonly history = new Int16Array(2 << 14);
  readonly answers = new Int16Array(2 * DEEDS * DEEDS);
  readonly sequels = new Int16Array(2 * DEEDS * DEEDS);
  readonly captures = new Int16Array(2 * DEEDS * 8);
}

/** Guesses which moves are best, so that the search tries them first. */
export class Ordering {
  private readonly killers = new Int32Array(2 * MAX_PLY + 4);
  /** The deed of each ply of the line, from index 2. */
  private readonly deeds = new Int16Array(MAX_PLY + 2);
  /** At each ply, the route of the quiet move that led to it, or 0. */
  private readonly routes = new Int32Array(MAX_PLY + 1);

  constructor(
    private readonly position: Position,
    private readonly credits: Credits,
    private readonly dangers: Dangers,
  ) {}

  /** Before the move is made. Move 0 passes. */
  note(move: number, ply: number): void {
    this.deeds[ply + 2] = move && this.deedOf(move);
    this.routes[ply + 1] = move && !isTactical(move) ? this.routeOf(move) : 0;
    this.killers[2 * ply + 4] = this.killers[2 * ply + 5] = 0;
  }

  followsPass(ply: number): boolean {
    return this.deeds[ply + 1] === 0;
  }

  /** Most positions are settled by a capture or a killer, so other moves are left `UNRANKED`. */
  rankUrgent(moves: Int32Array, ranks: Int32Array, start: number, end: number, ply: number): void {
    const killer = this.killers[2 * ply];
    const olderKiller = this.killers[2 * ply + 1];
    for (let n = start; n < end; n++) {
      const move = moves[n]!;
      if (move & FORCING) ranks[n] = this.rankTactical(move);
      else ranks[n] = move === killer ? KILLER + 1 : move === olderKiller ? KILLER : UNRANKED;
    }
  }

  rankRest(moves: Int32Array, ranks: Int32Array, start: number, end: number, ply: number): void {
    const { history, answers, sequels } = this.credits;
    const answering = this.rowAfter(ply + 1);
    const following = this.rowAfter(ply);
    this.dangers.find();
    for (let n = start; n < end; n++) {
      if (ranks[n] !== UNRANKED) continue;
      const move = moves[n]!;
      const deed = this.deedOf(move);
      ranks[n] =
        history[this.routeOf(move)]! +
        answers[answering + deed]! +
        sequels[following + deed]! +
        this.dangers.creditOf(move);
    }
  }

  rankTactical(move: number): number {
    if (isUnderPromotion(move)) return POSTPONED;
    const { position } = this;
    const risked = materialOf(travellerOf(position.cells[originOf(move)]!, move));
    return (
      TACTICAL + 16 * gainOf(position, move) - risked + (this.credits.captures[this.captureOf(move)]! >> 1)
    );
  }

  /** Of a quiet move. */
  creditOf(move: number, ply: number): number {
    const { history, answers, sequels } = this.credits;
    const deed = this.deedOf(move);
    return (
      history[this.routeOf(move)]! +
      answers[this.rowAfter(ply + 1) + deed]! +
      sequels[this.rowAfter(ply) + deed]!
    );
  }

  /** A move was tried in vain before the one that refuted. */
  blame(move: number, depth: number, ply: number): void {
    this.credit(move, ply, -Math.min(1200, 150 * depth - 50));
  }

  /** A move refuted the last one. */
  reward(move: number, depth: number, ply: number): void {
    this.credit(move, ply, Math.min(1600, 200 * depth - 50));
    if (move & FORCING || this.killers[2 * ply] === move) return;
    this.killers[2 * ply + 1] = this.killers[2 * ply]!;
    this.killers[2 * ply] = move;
  }

  /** The move that led to this ply changed the evaluation by so much. */
  creditGain(gain: number, ply: number): void {
    this.creditLast(Math.max(-500, Math.min(500, 8 * gain)), ply);
  }

  /** No answer was found to the move that led to this ply. */
  rewardLast(depth: number, ply: number): void {
    this.creditLast(Math.min(1200, 150 * depth - 50), ply);
  }

  private creditLast(amount: number, ply: number): void {
    const { credits, deeds } = this;
    const route = this.routes[ply]!;
    if (route === 0) return;
    adjust(credits.history, route, amount);
    adjust(credits.answers, (2 * deeds[ply]! + (route >> 14)) * DEEDS + deeds[ply + 1]!, amount >> 1);
  }

  private credit(move: number, ply: number, amount: number): void {
    const { history, answers, sequels, captures } = this.credits;
    if (move & FORCING) {
      adjust(captures, this.captureOf(move), amount);
      return;
    }
    const deed = this.deedOf(move);
    adjust(history, this.routeOf(move), amount);
    adjust(answers, this.rowAfter(ply + 1) + deed, amount);
    adjust(sequels, this.rowAfter(ply) + deed, amount);
  }

  private rowAfter(place: number): number {
    return (2 * this.deeds[place]! + (this.position.turn & 1)) * DEEDS;
  }

  private routeOf(move: number): number {
    const route = (folded(originOf(move)) << 6) | folded(targetOf(move));
    return ((this.position.turn & 1) << 14) | ((move & SPLITS) >> 8) | route;
  }

  private captureOf(move: number): number {
    const { cells, turn } = this.position;
    return (2 * this.deedOf(move) + (turn & 1)) * 8 + kindOf(cells[targetOf(move)]!);
  }

  private deedOf(move: number): number {
    return (kindOf(travellerOf(this.position.cells[originOf(move)]!, move)) << 6) | folded(targetOf(move));
  }
}
