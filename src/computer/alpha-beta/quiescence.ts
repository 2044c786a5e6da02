import { isInCheck } from '../../engine/board/attacks.js';
import { BORDER } from '../../engine/board/cell.js';
import { generateForcingMoves } from '../../engine/board/generate.js';
import { generateLegalMoves } from '../../engine/board/legal.js';
import { MAX_MOVES } from '../../engine/board/move.js';
import type { Position } from '../../engine/board/position.js';
import { QUIET_TURN_LIMIT } from '../../engine/rules/turn.js';
import { reachesGoalAtOnce } from '../goal.js';
import { type Network, networkOf } from '../network/network.js';
import type { Timer } from '../timer.js';
import { takeBest } from '../values.js';
import { mayCheck, mayExposeKing } from './checks.js';
import { evaluate } from './evaluate.js';
import { gainOf, losesMaterial } from './exchange.js';
import { Line, MAX_PLY } from './line.js';
import type { Memory } from './memory.js';
import { isTactical, isUnderPromotion, Ordering } from './ordering.js';
import { LOWER, UPPER } from './transpositions.js';

export const MATE = 30_000;
export const NEAR_MATE = MATE - MAX_PLY;
const MAX_EVALUATION = 20_000;
const STACK = 8 * MAX_MOVES;
/** What a capture may bring beyond its material. */
const WINDFALL = 180;

/** The moves of every position in the line, and how promising each is. */
export const moves = new Int32Array(STACK);
export const ranks = new Int32Array(STACK);

/** Mate scores count from the root; the table needs them counted from their own position. */
export const shiftMate = (score: number, plies: number): number =>
  score > NEAR_MATE ? score + plies : score < -NEAR_MATE ? score - plies : score;

/** Whether a searched score, which may be only a bound, shows the evaluation to be off. */
export const overrules = (score: number, bound: number, evaluation: number): boolean =>
  Math.abs(score) < NEAR_MATE && (bound & (score > evaluation ? LOWER : UPPER)) !== 0;

/** The end of a search: it follows captures until the position is calm enough to evaluate. */
export class Quiescence {
  protected readonly line: Line;
  protected readonly ordering: Ordering;
  private readonly network: Network | null;

  constructor(
    protected readonly position: Position,
    seen: string,
    protected readonly memory: Memory,
    readonly timer: Timer,
  ) {
    this.line = new Line(position, seen);
    this.ordering = new Ordering(position, memory.credits);
    this.network = networkOf(position.variant);
  }

  protected evaluate(): number {
    const { line, position } = this;
    const score = evaluate(position, line, this.network) + this.memory.corrections.of(line, position.turn);
    // A lead fades while no progress is made, as the draw comes nearer.
    const faded = ((score * (2 * QUIET_TURN_LIMIT - position.halfmoves)) / (2 * QUIET_TURN_LIMIT)) | 0;
    return Math.max(-MAX_EVALUATION, Math.min(MAX_EVALUATION, faded));
  }

  protected isSpent(top: number): boolean {
    return this.timer.spend(1) || this.line.ply >= MAX_PLY - 1 || top > STACK - MAX_MOVES;
  }

  /** The score of a game that the variant's goal has ended, or else 0. */
  protected goalScore(): number {
    const winner = this.position.goalWinner();
    if (!winner) return 0;
    return winner === this.position.turn ? MATE - this.line.ply : this.line.ply - MATE;
  }

  protected quiesce(floor: number, beta: number, top: number, checked: boolean): number {
    const { position, line, ordering } = this;
    const { table } = this.memory;
    const { ply, low, high } = line;
    const ended = this.goalScore();
    if (ended) return ended;
    if (this.isSpent(top)) return this.evaluate();
    if (reachesGoalAtOnce(position, moves, top)) return MATE - ply - 1;
    const isKnown = table.find(low, high);
    if (isKnown && beta - floor <= 1) {
      const score = shiftMate(table.score, -ply);
      if (table.bound & (score >= beta ? LOWER : UPPER)) return score;
    }
    const standing = checked ? ply - MATE : this.evaluate();
    let best = isKnown && !checked && overrules(table.score, table.bound, standing) ? table.score : standing;
    if (best >= beta) return best;

    let end = top;
    if (checked) {
      end = generateLegalMoves(position, moves, top);
      ordering.rankUrgent(moves, ranks, top, end, ply);
    } else {
      for (let n = top, all = generateForcingMoves(position, moves, top); n < all; n++) {
        const move = moves[n]!;
        if (!isTactical(move) || isUnderPromotion(move)) continue;
        moves[end] = move;
        ranks[end++] = ordering.rankTactical(move);
      }
    }
    this.timer.spendOnMoves(end - top);
    let bestMove = 0;
    for (let n = top; n < end && best < beta; n++) {
      const move = takeBest(moves, ranks, n, end);
      const alpha = Math.max(floor, best);
      const checks = mayCheck(position, move);
      if (best > -NEAR_MATE) {
        if (!isTactical(move)) break;
        const atMost = standing + gainOf(position, move) + WINDFALL;
        if (!checked && !checks && atMost <= alpha) {
          best = Math.max(best, atMost);
          continue;
        }
        if (losesMaterial(position, move)) continue;
      }
      const isDoubtful = !checked && mayExposeKing(position, move);
      ordering.note(move, ply);
      line.push(move);
      const isLegal = !isDoubtful || !isInCheck(position, position.turn ^ BORDER);
      const score = isLegal ? -this.quiesce(-beta, -alpha, end, checks && isInCheck(position)) : best;
      line.pop(move);
      if (this.timer.spend(isLegal ? 0 : 1)) return 0;
      if (score > alpha) bestMove = move;
      best = Math.max(best, score);
    }
    table.keep(low, high, bestMove, shiftMate(best, ply), 0, best >= beta ? LOWER : UPPER);
    return best;
  }
}
