import { isInCheck } from '../../engine/board/attacks.js';
import { generateLegalMoves, hasLegalMove, legalMoves } from '../../engine/board/legal.js';
import { MAX_MOVES, originOf, travellerOf } from '../../engine/board/move.js';
import type { Position } from '../../engine/board/position.js';
import { QUIET_TURN_LIMIT } from '../../engine/rules/turn.js';
import { deepen } from '../deepen.js';
import { reachesGoalAtOnce } from '../goal.js';
import type { Budget, Verdict } from '../levels.js';
import { Timer } from '../timer.js';
import { materialOf, takeBest } from '../values.js';
import { losesMaterial } from './exchange.js';
import { MAX_PLY } from './line.js';
import { memoryFor } from './memory.js';
import { isRankedLosing, isTactical } from './ordering.js';
import { MATE, moves, NEAR_MATE, Quiescence, ranks } from './quiescence.js';
import { EXACT, LOWER, UPPER } from './transpositions.js';

/** How far from its last score the first move is expected to land. */
const WINDOW = 25;
const LOGS = Float32Array.from({ length: MAX_MOVES }, (_, n) => Math.log(Math.max(1, n)));

/** Mate scores count from the root; the table needs them counted from their own position. */
const shiftMate = (score: number, plies: number): number =>
  score > NEAR_MATE ? score + plies : score < -NEAR_MATE ? score - plies : score;

/** Whether a searched score, which may be only a bound, shows the evaluation to be off. */
const overrules = (score: number, bound: number, evaluation: number): boolean =>
  Math.abs(score) < NEAR_MATE && (bound & (score > evaluation ? LOWER : UPPER)) !== 0;

/** Alpha-beta with a transposition table. */
export class Search extends Quiescence {
  /** The evaluation at each ply of the line, from index 2. */
  private readonly standings = new Int32Array(MAX_PLY + 2).fill(-MATE);
  private expected = 0;

  glance(move: number): number {
    const { position } = this;
    const risked = losesMaterial(position, move)
      ? materialOf(travellerOf(position.cells[originOf(move)]!, move))
      : 0;
    this.line.push(move);
    const isMate = isInCheck(position) && !hasLegalMove(position);
    const score = -(this.goalScore() || (isMate ? 1 - MATE : this.evaluate() + risked));
    this.line.pop(move);
    return score;
  }

  scoreRootMove(move: number, depth: number, alpha: number, tried: number): number {
    const reduction = isTactical(move) ? 0 : (LOGS[depth]! * LOGS[tried]!) / 2.6;
    this.ordering.note(move, 0);
    this.line.push(move);
    let score: number;
    if (depth === 0) score = -(this.goalScore() || this.evaluate());
    else if (tried === 0) score = this.scoreFirst(depth);
    else score = this.scoreLater(depth, Math.max(alpha, -MATE), MATE, reduction, 0);
    this.line.pop(move);
    if (score > alpha) this.expected = score;
    return score;
  }

  /** The exact score of a root move, whether or not it is the best. */
  scoreExactly(move: number, depth: number, expected: number): number {
    this.expected = expected;
    return this.scoreRootMove(move, depth, -MATE, 0);
  }

  /** A root move and the play that the table expects after it. */
  lineFrom(move: number, length: number): number[] {
    const { line, position } = this;
    const { table } = this.memory;
    line.push(move);
    const goesOn =
      length > 1 &&
      !line.repeats() &&
      table.find(line.low, line.high) &&
      legalMoves(position).includes(table.move);
    const rest = goesOn ? this.lineFrom(table.move, length - 1) : [];
    line.pop(move);
    return [move, ...rest];
  }

  /** The exact score of the root move just made, by widening a narrow window until it holds the score. */
  private scoreFirst(depth: number): number {
    for (let width = depth < 4 ? 2 * MATE : WINDOW; ; width *= 3) {
      const [alpha, beta] = [Math.max(-MATE, this.expected - width), Math.min(MATE, this.expected + width)];
      const score = -this.search(depth - 1, -beta, -alpha, 0, true);
      if (this.timer.isUp || (score > alpha && score < beta) || width >= 2 * MATE) return score;
      this.expected = score;
    }
  }

  /** The score of a move just made that is not the first. It is first tried with less depth and a closed window. */
  private scoreLater(depth: number, alpha: number, beta: number, reduction: number, top: number): number {
    const cut = (isInCheck(this.position) ? reduction - 1 : reduction) | 0;
    let score = alpha + 1;
    if (depth >= 3 && cut > 0)
      score = -this.search(Math.max(1, depth - 1 - cut), -alpha - 1, -alpha, top, true);
    if (score > alpha) score = -this.search(depth - 1, -alpha - 1, -alpha, top, true);
    if (score > alpha && score < beta) score = -this.search(depth - 1, -beta, -alpha, top, true);
    return score;
  }

  /** Whether the position is so good that even passing keeps the score at `beta`. */
  private isWonWithoutMoving(
    depth: number,
    beta: number,
    lead: number,
    improving: boolean,
    top: number,
  ): boolean {
    if (lead < 0 || Math.abs(beta) > NEAR_MATE || !this.hasOfficers) return false;
    if (depth <= 6 && lead >= 65 * depth - (improving ? 40 : 0)) return true;
    if (depth < 2) return false;
    this.ordering.note(0, this.line.ply);
    this.line.push(0);
    const reduction = 3 + (depth >> 2) + Math.min(2, lead >> 7);
    const score = -this.search(depth - reduction, -beta, 1 - beta, top, false);
    this.line.pop(0);
    return score >= beta;
  }

  private search(wanted: number, floor: number, beta: number, top: number, mayPass: boolean): number {
    const { position, line, ordering } = this;
    const { table, corrections } = this.memory;
    const { ply, low, high } = line;
    const ended = this.goalScore();
    if (ended || line.repeats()) return ended;
    const checked = isInCheck(position);
    if (position.halfmoves >= QUIET_TURN_LIMIT && !checked) return 0;
    let depth = checked ? Math.max(1, wanted + 1) : wanted;
    const narrow = beta - floor <= 1;
    const hint = table.find(low, high) ? table.move : 0;
    if (hint && narrow && table.depth >= depth) {
      const score = shiftMate(table.score, -ply);
      if (table.bound & (score >= beta ? LOWER : UPPER)) return score;
    }
    if (depth <= 0) return this.quiesce(floor, beta, top, false);
    if (this.isSpent(top)) return this.evaluate();
    // Such a move is often a quiet one, which the pruning below would skip.
    if (reachesGoalAtOnce(position, moves, top)) return MATE - ply - 1;

    const standing = checked ? -MATE : this.evaluate();
    const improving = standing > this.standings[ply]!;
    this.standings[ply + 2] = standing;
    if (narrow && !checked) {
      const estimate = hint && overrules(table.score, table.bound, standing) ? table.score : standing;
      if (mayPass && this.isWonWithoutMoving(depth, beta, estimate - beta, improving, top))
        return depth <= 6 ? (beta + estimate) >> 1 : beta;
      // So far behind, only a capture can help.
      if (depth <= 2 && estimate + 150 + 120 * depth < floor) {
        const score = this.quiesce(floor, beta, top, false);
        if (score <= floor) return score;
      }
    }
    if (!hint && depth >= 4) depth--;

    const end = generateLegalMoves(position, moves, top);
    if (end === top) return checked ? ply - MATE : 0;
    this.timer.spendOnMoves(end - top);
    for (let n = top; n < end; n++) ranks[n] = ordering.rank(moves[n]!, hint, ply);

    const worthTrying = improving ? 5 + 2 * depth * depth : 4 + depth * depth;
    let best = -MATE;
    let bestMove = 0;
    for (let n = top; n < end && best < beta; n++) {
      const move = takeBest(moves, ranks, n, end);
      const tried = n - top;
      const alpha = Math.max(floor, best);
      const quiet = !isTactical(move);
      const prunes = narrow && !checked && depth <= 5 && best > -NEAR_MATE;
      if (prunes && quiet && tried > worthTrying) break;
      const loses =
        prunes && depth <= 3 && (quiet ? losesMaterial(position, move) : isRankedLosing(ranks[n]!));
      const credit = quiet ? ordering.creditOf(move, ply) / 4000 : 1;
      const reduction =
        (LOGS[depth]! * LOGS[tried]!) / 2.2 + (narrow ? 0.6 : -0.2) + (improving ? 0 : 0.5) - credit;
      ordering.note(move, ply);
      line.push(move);
      const hopeless = loses || (prunes && quiet && standing + 50 + 70 * depth <= alpha);
      let score = best;
      if (tried === 0) score = -this.search(depth - 1, -beta, -alpha, end, true);
      else if (!hopeless || isInCheck(position))
        score = this.scoreLater(depth, alpha, beta, quiet || isRankedLosing(ranks[n]!) ? reduction : 0, end);
      else if (!loses) score = Math.max(best, standing + 50 + 70 * depth);
      line.pop(move);
      if (this.timer.isUp) return 0;
      if (score > best) {
        best = score;
        if (score > alpha || !bestMove) bestMove = move;
      }
    }
    if (best >= beta && !isTactical(bestMove)) {
      ordering.reward(bestMove, depth, ply);
      for (let n = top; moves[n] !== bestMove; n++)
        if (!isTactical(moves[n]!)) ordering.blame(moves[n]!, depth, ply);
    }
    const bound = best >= beta ? LOWER : best > floor ? EXACT : UPPER;
    table.keep(low, high, bestMove, shiftMate(best, ply), depth, bound);
    if (!checked && (bound === UPPER || !isTactical(bestMove)) && overrules(best, bound, standing))
      corrections.learn(line, position.turn, best - standing, depth);
    return best;
  }
}

/** The best move where checkmate wins. The side on turn must have one. */
export function searchForMate(position: Position, seen: string, budget: Budget): Verdict {
  const search = new Search(position, seen, memoryFor(position.variant, budget.level), new Timer(budget));
  return deepen(search, legalMoves(position), budget.level.depth, budget, NEAR_MATE);
}
