import { isInCheck } from '../../engine/board/attacks.js';
import { BORDER } from '../../engine/board/cell.js';
import { generateMoves } from '../../engine/board/generate.js';
import { addCastling, generateLegalMoves, hasLegalMove } from '../../engine/board/legal.js';
import { MAX_MOVES } from '../../engine/board/move.js';
import { QUIET_TURN_LIMIT } from '../../engine/rules/turn.js';
import { reachesGoalAtOnce } from '../goal.js';
import { takeBest } from '../values.js';
import { mayCheck, mayExposeKing } from './checks.js';
import { losesMaterial } from './exchange.js';
import { MAX_PLY } from './line.js';
import { HINTED, isRankedQuiet, isRankedTactical, isTactical, POSTPONED, UNRANKED } from './ordering.js';
import { MATE, moves, NEAR_MATE, overrules, Quiescence, ranks, shiftMate } from './quiescence.js';
import { EXACT, LOWER, UNEVALUATED, UPPER } from './transpositions.js';

export const LOGS = Float32Array.from({ length: MAX_MOVES }, (_, n) => Math.log(Math.max(1, n)));
/** Stands in the list for a move that was not searched, and so earns no blame. */
const SKIPPED = 0;

/** Alpha-beta with a transposition table. Its margins were set by matches. */
export class Tree extends Quiescence {
  /** At each ply, the evaluation before its corrections. */
  private readonly evaluations = new Int32Array(MAX_PLY);
  /** At each ply, a move to leave out, or 0. */
  private readonly barred = new Int32Array(MAX_PLY);
  protected rootDepth = 0;

  /** Only whether the move just made beats `alpha`. It is first tried with less depth. */
  protected scoreAgainst(
    alpha: number,
    depth: number,
    reduction: number,
    top: number,
    checks: boolean,
    refutable: boolean,
  ): number {
    if (reduction > 0 && depth > 1) {
      const score = -this.search(Math.max(1, depth - reduction), -alpha - 1, -alpha, top, checks, true);
      if (score <= alpha) return score;
    }
    return -this.search(depth, -alpha - 1, -alpha, top, checks, refutable);
  }

  /** Whether even passing keeps the score at `beta`. */
  private holdsAfterPass(depth: number, beta: number, lead: number, top: number): boolean {
    const { line, ordering } = this;
    if (depth < 3 || ordering.followsPass(line.ply)) return false;
    ordering.note(0, line.ply);
    line.push(0);
    const reduction = 4 + ((depth / 4) | 0) + Math.min(2, lead >> 7);
    const score = -this.search(depth - reduction, -beta, 1 - beta, top, false, false);
    line.pop(0);
    return score >= beta;
  }

  /** The best score, up to `bar`, of the moves other than `move`, by a shallower search. */
  private scoreWithout(move: number, depth: number, bar: number, top: number, checked: boolean): number {
    const { ply } = this.line;
    this.barred[ply] = move;
    const score = this.search((depth - 1) >> 1, bar - 1, bar, top, checked, false);
    this.barred[ply] = 0;
    return score;
  }

  /** `refuting` says that one move is expected to reach `beta`. */
  protected search(
    wanted: number,
    floor: number,
    beta: number,
    top: number,
    checked: boolean,
    refuting: boolean,
  ): number {
    const { position, line } = this;
    const { table } = this.memory;
    const { ply } = line;
    const ended = this.goalScore();
    if (ended || line.repeats()) return ended;
    if (position.halfmoves >= QUIET_TURN_LIMIT && (!checked || hasLegalMove(position))) return 0;
    if (wanted <= 0 && !checked) return this.quiesce(floor, beta, top, false);
    if (this.isSpent(top)) return this.estimate();
    if (floor >= MATE - ply - 1 && !checked) return floor;
    let depth = Math.max(1, wanted);
    const narrow = beta - floor <= 1;
    const isWhole = this.barred[ply] === 0;
    const isKnown = isWhole && table.find(line.low, line.high);
    const hint = isKnown ? table.move : 0;
    const bound = isKnown ? table.bound : 0;
    const known = shiftMate(table.score, -ply);
    const knownDepth = table.depth;
    if (narrow && knownDepth >= depth && bound & (known >= beta ? LOWER : UPPER)) return known;
    // Such a move is often a quiet one, which the pruning below would skip.
    if (reachesGoalAtOnce(position, moves, top)) return MATE - ply - 1;

    if (isWhole) this.evaluations[ply] = checked ? UNEVALUATED : isKnown ? table.evaluation : this.evaluate();
    if (isWhole && !isKnown) table.keep(line.low, line.high, 0, 0, 0, 0, this.evaluations[ply]!);
    const standing = checked ? -MATE : this.corrected(this.evaluations[ply]!);
    this.standings[ply + 2] = standing;
    if (isWhole && !checked) this.creditChange(standing);
    if (narrow && !checked && isWhole && Math.abs(beta) < NEAR_MATE) {
      const estimate = overrules(known, bound, standing) ? known : standing;
      const lead = estimate - beta;
      // With only pawns, having to move may be what loses.
      if (lead >= 0 && line.officersOf(position.turn) > 0) {
        const margin = 45 * depth - (standing > this.standings[ply]! ? 35 : 0);
        if (depth <= 7 && lead >= margin) return (beta + estimate) >> 1;
        if (this.holdsAfterPass(depth, beta, lead, top)) return beta;
      }
      // So far behind, only a capture can help.
      if (depth <= 2 && lead < -130 - 120 * depth) {
        const score = this.quiesce(floor, beta, top, false);
        if (score <= floor) return score;
      }
    }
    if (!hint && depth >= 4 && isWhole) depth--;

    // A move that is far better than all others is searched deeper. If several reach `beta`, one will hold.
    let extension = 0;
    const isTrusted = hint && bound & LOWER && knownDepth >= depth - 3 && Math.abs(known) < NEAR_MATE;
    if (depth >= 7 && isTrusted && ply < 2 * this.rootDepth) {
      const bar = known - depth;
      const others = this.scoreWithout(hint, depth, bar, top, checked);
      if (others < bar) extension = narrow && others < bar - 15 && ply < this.rootDepth ? 2 : 1;
      else if (bar >= beta) return bar;
      else if (known >= beta) extension = -1;
    }
    return this.tryMoves(depth, floor, beta, top, hint, extension, refuting);
  }

  /** `extension` is for the hinted move. */
  private tryMoves(
    depth: number,
    floor: number,
    beta: number,
    top: number,
    hint: number,
    extension: number,
    refuting: boolean,
  ): number {
    const { position, line, ordering } = this;
    const { ply } = line;
    const standing = this.standings[ply + 2]!;
    const checked = standing === -MATE;
    const improving = standing > this.standings[ply]!;
    const narrow = beta - floor <= 1;
    const barred = this.barred[ply];
    // The hinted move often settles it, so the others are listed only after it.
    moves[top] = hint;
    ranks[top] = HINTED;
    let end = hint ? top + 1 : this.listMoves(top, 0, checked);

    const worthTrying = improving ? 4 + depth * depth : 3 + ((depth * depth) >> 1);
    const lateness =
      (narrow ? 0.7 : -0.3) + (improving ? 0 : 0.5) + (refuting ? 0.8 : 0) + (isTactical(hint) ? 0.7 : 0);
    let best = -MATE;
    let bestMove = 0;
    let tried = 0;
    let seen = 0;
    let isThinned = false;
    let n = top;
    for (; n < end && best < beta; n++) {
      const alpha = Math.max(floor, best);
      const prunes = best > -NEAR_MATE && !checked && depth <= 8;
      const lateBy = (LOGS[depth]! * LOGS[seen + 1]!) / 2.3 + lateness;
      const reach = Math.max(0, depth - Math.max(0, lateBy | 0));
      if (prunes && !isThinned && (seen >= worthTrying || standing + 25 + 40 * reach <= alpha)) {
        end = this.keepForcing(n, end);
        isThinned = true;
        if (n === end) break;
      }
      const move = this.takeNext(n, end);
      const rank = ranks[n]!;
      const quiet = !isTactical(move);
      const isPoor = quiet || rank <= POSTPONED / 2;
      seen++;
      if (move === barred || (prunes && isPoor && this.isHopeless(move, rank, quiet ? reach : depth))) {
        moves[n] = SKIPPED;
        continue;
      }

      const credit = quiet && tried > 0 ? ordering.creditOf(move, ply) : 0;
      const mayGiveCheck = mayCheck(position, move);
      const isDoubtful = !checked && move !== hint && mayExposeKing(position, move);
      ordering.note(move, ply);
      line.push(move);
      if (isDoubtful && isInCheck(position, position.turn ^ BORDER)) {
        line.pop(move);
        moves[n] = SKIPPED;
        seen--;
        continue;
      }
      const checks = mayGiveCheck && isInCheck(position);
      const next = depth - 1 + (move === hint ? extension : 0);
      let score = alpha + 1;
      if (tried > 0) {
        const late = lateBy - credit / 5000 - Number(checks) - (quiet && !isRankedQuiet(rank) ? 1 : 0);
        score = this.scoreAgainst(alpha, next, isPoor ? late | 0 : 0, end, checks, !refuting);
      }
      if (tried === 0 || (score > alpha && score < beta))
        score = -this.search(next, -beta, -alpha, end, checks, narrow && !refuting);
      line.pop(move);
      if (this.timer.isUp) return 0;
      tried++;
      if (score > alpha) bestMove = move;
      best = Math.max(best, score);
      if (move === hint && best < beta) end = this.listMoves(end, hint, checked);
    }
    if (best >= beta) this.giveCredit(bestMove, depth, top, n - 1);
    if (barred) return best;
    if (tried === 0) return checked ? ply - MATE : 0;
    if (best <= floor) ordering.rewardLast(depth, ply);

    const bound = best >= beta ? LOWER : best > floor ? EXACT : UPPER;
    this.memory.table.keep(
      line.low,
      line.high,
      bestMove,
      shiftMate(best, ply),
      depth,
      bound,
      this.evaluations[ply]!,
    );
    if (!checked && !isTactical(bestMove) && overrules(best, bound, standing))
      this.memory.corrections.learn(line, position.turn, best - standing, depth);
    return best;
  }

  /** Whether a late move is not worth a search of this depth. */
  private isHopeless(move: number, rank: number, depth: number): boolean {
    if (isTactical(move)) return losesMaterial(this.position, move, 90 * depth);
    return (
      !(isRankedQuiet(rank) && this.dangers.isSafe(move)) &&
      losesMaterial(this.position, move, 20 + 18 * depth * depth)
    );
  }

  /** Lists the moves but for `tried`, and returns their end. Out of check, a few may expose the king. */
  private listMoves(start: number, tried: number, checked: boolean): number {
    const { position } = this;
    let end = checked
      ? generateLegalMoves(position, moves, start)
      : addCastling(position, moves, generateMoves(position, moves, start));
    this.timer.spendOnMoves(end - start);
    for (let n = start; tried && n < end; n++) if (moves[n] === tried) moves[n] = moves[--end]!;
    this.ordering.rankUrgent(moves, ranks, start, end, this.line.ply);
    return end;
  }

  /** The most promising move left. Whether a capture loses material is asked only once its turn has come. */
  private takeNext(next: number, end: number): number {
    for (;;) {
      const move = takeBest(moves, ranks, next, end);
      const rank = ranks[next]!;
      if (rank === UNRANKED) this.ordering.rankRest(moves, ranks, next, end, this.line.ply);
      else if (isRankedTactical(rank) && losesMaterial(this.position, move)) ranks[next] = POSTPONED;
      else return move;
    }
  }

  /** Drops the quiet moves that give no check, and returns the new end. */
  private keepForcing(start: number, end: number): number {
    let kept = start;
    for (let n = start; n < end; n++) {
      const move = moves[n]!;
      if (!isTactical(move) && !mayCheck(this.position, move)) continue;
      moves[kept] = move;
      ranks[kept++] = ranks[n]!;
    }
    return kept;
  }

  private giveCredit(refutation: number, depth: number, start: number, end: number): void {
    const { ordering, line } = this;
    ordering.reward(refutation, depth, line.ply);
    for (let n = start; n < end; n++) {
      const move = moves[n]!;
      if (move !== SKIPPED && (isTactical(move) || !isTactical(refutation)))
        ordering.blame(move, depth, line.ply);
    }
  }
}
