import { isInCheck } from '../../engine/board/attacks.js';
import { generateLegalMoves, hasLegalMove, legalMoves } from '../../engine/board/legal.js';
import { MAX_MOVES, originOf, travellerOf } from '../../engine/board/move.js';
import { QUIET_TURN_LIMIT } from '../../engine/rules/turn.js';
import { reachesGoalAtOnce } from '../goal.js';
import { materialOf, takeBest } from '../values.js';
import { mayCheck } from './checks.js';
import { losesMaterial } from './exchange.js';
import { MAX_PLY } from './line.js';
import { HINTED, isRankedTactical, isTactical, POSTPONED, UNRANKED } from './ordering.js';
import { MATE, moves, NEAR_MATE, overrules, Quiescence, ranks, shiftMate } from './quiescence.js';
import { EXACT, LOWER, UPPER } from './transpositions.js';

/** How far from its last score the first move is expected to land. */
const WINDOW = 20;
const LOGS = Float32Array.from({ length: MAX_MOVES }, (_, n) => Math.log(Math.max(1, n)));
/** Stands in the list for a move that was not searched, and so earns no blame. */
const SKIPPED = 0;

/** Alpha-beta with a transposition table. */
export class Search extends Quiescence {
  /** The evaluation at each ply of the line, from index 2. */
  private readonly standings = new Int32Array(MAX_PLY + 2).fill(-MATE);
  /** At each ply, a move to leave out, or 0. */
  private readonly barred = new Int32Array(MAX_PLY);
  private expected = 0;
  private rootDepth = 0;

  /** A rough score that takes no search. It sees a win in one move. */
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

  /** In hundredths of a pawn, exact only above `alpha`. */
  scoreRootMove(move: number, depth: number, alpha: number, tried: number): number {
    const { position, line } = this;
    this.rootDepth = depth;
    // This also gives the network the sums that every line starts from.
    this.standings[2] = this.evaluate();
    this.ordering.note(move, 0);
    line.push(move);
    const checks = isInCheck(position);
    let score: number;
    if (tried === 0) score = this.scoreNear(this.expected, depth, -MATE, checks);
    else {
      const bar = Math.max(alpha, -MATE);
      const reduction = isTactical(move) || checks || depth < 3 ? 0 : (LOGS[depth]! * LOGS[tried]!) / 2.6;
      score = this.scoreAgainst(bar, depth - 1, reduction | 0, 0, checks, true);
      if (score > bar) score = this.scoreNear(score, depth, bar, checks);
    }
    line.pop(move);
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

  /** The score of the root move just made, exact above `floor`, by widening a narrow window until it holds the score. */
  private scoreNear(guess: number, depth: number, floor: number, checks: boolean): number {
    let score = guess;
    for (let width = depth < 4 ? 2 * MATE : WINDOW + (Math.abs(guess) >> 4); ; width *= 3) {
      const [alpha, beta] = [Math.max(floor, score - width), Math.min(MATE, score + width)];
      score = -this.search(depth - 1, -beta, -alpha, 0, checks, false);
      if (this.timer.isUp || score <= floor || (score > alpha && score < beta) || width >= 2 * MATE)
        return score;
    }
  }

  /** Only whether the move just made beats `alpha`. It is first tried with less depth. */
  private scoreAgainst(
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
  private search(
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
    if (this.isSpent(top)) return this.evaluate();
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

    const standing = checked ? -MATE : this.evaluate();
    this.standings[ply + 2] = standing;
    if (narrow && !checked && isWhole && Math.abs(beta) < NEAR_MATE) {
      const estimate = overrules(known, bound, standing) ? known : standing;
      const lead = estimate - beta;
      // With only pawns, having to move may be what loses.
      if (lead >= 0 && line.officersOf(position.turn) > 0) {
        const margin = 70 * depth - (standing > this.standings[ply]! ? 50 : 0);
        if (depth <= 7 && lead >= margin) return (beta + estimate) >> 1;
        if (this.holdsAfterPass(depth, beta, lead, top)) return beta;
      }
      // So far behind, only a capture can help.
      if (depth <= 2 && lead < -200 - 150 * depth) {
        const score = this.quiesce(floor, beta, top, false);
        if (score <= floor) return score;
      }
    }
    if (!hint && depth >= 4 && isWhole) depth--;

    // A move that is far better than all others is searched deeper. If several reach `beta`, one will hold.
    let extension = 0;
    const isTrusted = hint && bound & LOWER && knownDepth >= depth - 3 && Math.abs(known) < NEAR_MATE;
    if (depth >= 6 && isTrusted && ply < 2 * this.rootDepth) {
      const bar = known - 2 * depth;
      const others = this.scoreWithout(hint, depth, bar, top, checked);
      if (others < bar) extension = 1;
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
    let end = hint ? top + 1 : this.listMoves(top, 0);
    if (end === top) return checked ? ply - MATE : 0;

    const worthTrying = improving ? 4 + depth * depth : 3 + ((depth * depth) >> 1);
    const lateness = (narrow ? 0.7 : -0.3) + (improving ? 0 : 0.5) + (refuting ? 0.8 : 0);
    let best = -MATE;
    let bestMove = 0;
    let tried = 0;
    let isThinned = false;
    let n = top;
    for (; n < end && best < beta; n++) {
      const alpha = Math.max(floor, best);
      const prunes = best > -NEAR_MATE && !checked && depth <= 8;
      if (prunes && !isThinned && (n - top >= worthTrying || standing + 70 + 90 * depth <= alpha)) {
        end = this.keepForcing(n, end);
        isThinned = true;
        if (n === end) break;
      }
      const move = this.takeNext(n, end);
      const quiet = !isTactical(move);
      const credit = quiet ? ordering.creditOf(move, ply) : 0;
      const isPoor = quiet || ranks[n]! <= POSTPONED / 2;
      const slack = quiet ? 40 * depth : 90 * depth;
      if (move === barred || (prunes && isPoor && losesMaterial(position, move, slack))) {
        moves[n] = SKIPPED;
        continue;
      }

      const mayGiveCheck = mayCheck(position, move);
      ordering.note(move, ply);
      line.push(move);
      const checks = mayGiveCheck && isInCheck(position);
      const next = depth - 1 + (move === hint ? extension : 0);
      let score = alpha + 1;
      if (tried > 0) {
        const late = (LOGS[depth]! * LOGS[n - top + 1]!) / 2.3 + lateness - credit / 5000 - Number(checks);
        score = this.scoreAgainst(alpha, next, isPoor ? late | 0 : 0, end, checks, !refuting);
      }
      if (tried === 0 || (score > alpha && score < beta))
        score = -this.search(next, -beta, -alpha, end, checks, narrow && !refuting);
      line.pop(move);
      if (this.timer.isUp) return 0;
      tried++;
      if (score > alpha) bestMove = move;
      best = Math.max(best, score);
      if (move === hint && best < beta) end = this.listMoves(end, hint);
    }
    if (best >= beta) this.giveCredit(bestMove, depth, top, n - 1);
    if (barred) return best;

    const bound = best >= beta ? LOWER : best > floor ? EXACT : UPPER;
    this.memory.table.keep(line.low, line.high, bestMove, shiftMate(best, ply), depth, bound);
    if (!checked && !isTactical(bestMove) && overrules(best, bound, standing))
      this.memory.corrections.learn(line, position.turn, best - standing, depth);
    return best;
  }

  /** Lists the legal moves but for `tried`, and returns their end. */
  private listMoves(start: number, tried: number): number {
    let end = generateLegalMoves(this.position, moves, start);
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
