import { isInCheck } from '../../engine/board/attacks.js';
import { hasLegalMove, legalMoves } from '../../engine/board/legal.js';
import { originOf, travellerOf } from '../../engine/board/move.js';
import { isUnderPromotion, materialOf } from '../values.js';
import { losesMaterial } from './exchange.js';
import { isTactical } from './ordering.js';
import { MATE, NEAR_MATE } from './quiescence.js';
import { LOGS, Tree } from './tree.js';

/** How far from its last score the first move is expected to land. */
const WINDOW = 12;
/** Anything but a queen must be better by so much, as a search scores a piece that is taken at once a little at random. */
const UNDER_PROMOTION_MARGIN = 100;

/** What a root move must beat, given the best score so far. */
export const barFor = (move: number, best: number): number =>
  isUnderPromotion(move) && Math.abs(best) < NEAR_MATE ? best + UNDER_PROMOTION_MARGIN : best;

export const queensFirst = (a: number, b: number): number =>
  Number(isUnderPromotion(a)) - Number(isUnderPromotion(b));

/** Scores the moves of the position that a search starts from. */
export class Search extends Tree {
  /** The last root move, if it was seen to beat the best, though there may have been no time to score it. */
  promising = 0;
  private expected = 0;

  /** A rough score that takes no search. It sees a win in one move. */
  glance(move: number): number {
    const { position } = this;
    const risked = losesMaterial(position, move)
      ? materialOf(travellerOf(position.cells[originOf(move)]!, move))
      : 0;
    this.line.push(move);
    const isMate = isInCheck(position) && !hasLegalMove(position);
    const score = -(this.goalScore() || (isMate ? 1 - MATE : this.estimate() + risked));
    this.line.pop(move);
    return score;
  }

  /** In hundredths of a pawn, exact only above `alpha`. */
  scoreRootMove(move: number, depth: number, alpha: number, tried: number): number {
    const { position, line } = this;
    this.rootDepth = depth;
    this.promising = 0;
    // This also gives the network the sums that every line starts from.
    this.standings[2] = this.estimate();
    this.ordering.note(move, 0);
    line.push(move);
    const checks = isInCheck(position);
    let score: number;
    if (tried === 0) score = this.scoreNear(this.expected, depth, -MATE, checks);
    else {
      const bar = Math.max(alpha, -MATE);
      const reduction = isTactical(move) || checks || depth < 3 ? 0 : (LOGS[depth]! * LOGS[tried]!) / 2.3;
      score = this.scoreAgainst(bar, depth - 1, reduction | 0, 0, checks, true);
      if (score > bar && !this.timer.isUp) {
        this.promising = move;
        score = this.scoreNear(score, depth, bar, checks);
      }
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
}
