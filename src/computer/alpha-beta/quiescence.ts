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
import { isUnderPromotion, takeBest } from '../values.js';
import { mayCheck, mayExposeKing } from './checks.js';
import { Dangers } from './dangers.js';
import { evaluate } from './evaluate.js';
import { gainOf, losesMaterial } from './exchange.js';
import { Line, MAX_PLY } from './line.js';
import type { Memory } from './memory.js';
import { HINTED, isTactical, Ordering } from './ordering.js';
import { LOWER, UNEVALUATED, UPPER } from './transpositions.js';

export const MATE = 30_000;
export const NEAR_MATE = MATE - MAX_PLY;
const MAX_EVALUATION = 20_000;
const STACK = 8 * MAX_MOVES;
/** What a capture may bring beyond its material. */
const WINDFALL = 120;
/** After so many captures, the rest are not worth trying. */
const MOST_CAPTURES = 2;
/** What a move of middling worth does to the sum of two evaluations in a row. */
const TEMPO = 20;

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
  /** The evaluation at each ply of the line, from index 2. In check it is −`MATE`. */
  protected readonly standings = new Int32Array(MAX_PLY + 2).fill(-MATE);
  protected readonly line: Line;
  protected readonly ordering: Ordering;
  protected readonly dangers: Dangers;
  protected readonly network: Network | null;

  constructor(
    protected readonly position: Position,
    seen: string,
    protected readonly memory: Memory,
    readonly timer: Timer,
  ) {
    this.line = new Line(position, seen);
    this.network = networkOf(position.variant);
    this.dangers = new Dangers(position, this.line, this.network);
    this.ordering = new Ordering(position, memory.credits, this.dangers);
  }

  /** What the position at the line's end looks worth, with no search. */
  protected estimate(): number {
    return this.corrected(this.evaluate());
  }

  protected evaluate(): number {
    return Math.max(
      -MAX_EVALUATION,
      Math.min(MAX_EVALUATION, evaluate(this.position, this.line, this.network)),
    );
  }

  protected corrected(evaluation: number): number {
    const { line, position } = this;
    const score = evaluation + this.memory.corrections.of(line, position.turn);
    // A lead fades while no progress is made, as the draw comes nearer.
    return ((score * (2 * QUIET_TURN_LIMIT - position.halfmoves)) / (2 * QUIET_TURN_LIMIT)) | 0;
  }

  /** Credits the last move with what it did to the evaluation. That is known far more often than whether it refutes. */
  protected creditChange(standing: number): void {
    const { ply } = this.line;
    const before = this.standings[ply + 1]!;
    if (before !== -MATE) this.ordering.creditGain(TEMPO - standing - before, ply);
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
    if (this.isSpent(top)) return this.estimate();
    if (reachesGoalAtOnce(position, moves, top)) return MATE - ply - 1;
    const isKnown = table.find(low, high);
    if (isKnown && beta - floor <= 1) {
      const score = shiftMate(table.score, -ply);
      if (table.bound & (score >= beta ? LOWER : UPPER)) return score;
    }
    const hint = isKnown ? table.move : 0;
    const evaluation = checked ? UNEVALUATED : isKnown ? table.evaluation : this.evaluate();
    const standing = checked ? ply - MATE : this.corrected(evaluation);
    let best = isKnown && !checked && overrules(table.score, table.bound, standing) ? table.score : standing;
    if (best >= beta) {
      if (!isKnown) table.keep(low, high, 0, 0, 0, 0, evaluation);
      return best;
    }

    let end = top;
    if (checked) {
      end = generateLegalMoves(position, moves, top);
      ordering.rankUrgent(moves, ranks, top, end, ply);
    } else {
      for (let n = top, all = generateForcingMoves(position, moves, top); n < all; n++) {
        const move = moves[n]!;
        if (!isTactical(move) || isUnderPromotion(move)) continue;
        moves[end] = move;
        ranks[end++] = move === hint ? HINTED : ordering.rankTactical(move);
      }
    }
    this.timer.spendOnMoves(end - top);
    let bestMove = 0;
    let tried = 0;
    for (let n = top; n < end && best < beta; n++) {
      const move = takeBest(moves, ranks, n, end);
      const alpha = Math.max(floor, best);
      const checks = mayCheck(position, move);
      if (best > -NEAR_MATE) {
        if (!isTactical(move)) break;
        const atMost = standing + gainOf(position, move) + WINDFALL;
        if (!checked && !checks && tried >= MOST_CAPTURES) continue;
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
      tried += Number(isLegal);
      if (score > alpha) bestMove = move;
      best = Math.max(best, score);
    }
    table.keep(low, high, bestMove, shiftMate(best, ply), 0, best >= beta ? LOWER : UPPER, evaluation);
    return best;
  }
}
