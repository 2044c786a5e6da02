import { isInCheck } from '../../engine/board/attacks.js';
import { BORDER } from '../../engine/board/cell.js';
import { generateMoves } from '../../engine/board/generate.js';
import { generateLegalMoves } from '../../engine/board/legal.js';
import { MAX_MOVES } from '../../engine/board/move.js';
import type { Position } from '../../engine/board/position.js';
import { QUIET_TURN_LIMIT } from '../../engine/rules/turn.js';
import { reachesGoalAtOnce } from '../goal.js';
import type { Timer } from '../timer.js';
import { takeBest } from '../values.js';
import { Evaluator } from './evaluate.js';
import { Line, MAX_PLY } from './line.js';
import type { Memory } from './memory.js';
import { gainOf, isRankedLosing, isTactical, Ordering } from './ordering.js';

export const MATE = 30_000;
export const NEAR_MATE = MATE - MAX_PLY;
const STACK = 8 * MAX_MOVES;

/** The moves of every position in the line, and how promising each is. */
export const moves = new Int32Array(STACK);
export const ranks = new Int32Array(STACK);

/** The end of a search: it follows captures until the position is calm enough to evaluate. */
export class Quiescence {
  protected readonly line: Line;
  protected readonly ordering: Ordering;
  /** Whether the side on turn had more than pawns at the last evaluation. */
  protected hasOfficers = false;
  private readonly evaluator: Evaluator;

  constructor(
    protected readonly position: Position,
    seen: string,
    protected readonly memory: Memory,
    readonly timer: Timer,
  ) {
    this.line = new Line(position, seen);
    this.evaluator = new Evaluator(position);
    this.ordering = new Ordering(position, memory.credits);
  }

  protected evaluate(): number {
    const { evaluator, line, position } = this;
    const { evaluations, corrections } = this.memory;
    const at = line.low & (evaluations.length - 2);
    if (evaluations[at] !== line.high) {
      evaluations[at] = line.high;
      evaluations[at + 1] = 2 * evaluator.evaluate() + Number(evaluator.hasOfficers());
    }
    this.hasOfficers = (evaluations[at + 1]! & 1) === 1;
    const score = (evaluations[at + 1]! >> 1) + corrections.of(line, position.turn);
    // A lead fades while no progress is made, as the draw comes nearer.
    return ((score * (2 * QUIET_TURN_LIMIT - position.halfmoves)) / (2 * QUIET_TURN_LIMIT)) | 0;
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

  protected quiesce(alpha: number, beta: number, top: number, checked: boolean): number {
    const { position, line } = this;
    const ended = this.goalScore();
    if (ended) return ended;
    if (this.isSpent(top)) return this.evaluate();
    if (reachesGoalAtOnce(position, moves, top)) return MATE - line.ply - 1;
    const standing = checked ? line.ply - MATE : this.evaluate();
    if (standing >= beta) return standing;

    const all = (checked ? generateLegalMoves : generateMoves)(position, moves, top);
    this.timer.spendOnMoves(all - top);
    let best = standing;
    let end = top;
    for (let n = top; n < all; n++) {
      const move = moves[n]!;
      if (!checked && !isTactical(move)) continue;
      const atMost = standing + gainOf(position, move) + 150;
      if (!checked && atMost <= alpha) best = Math.max(best, atMost);
      else {
        moves[end] = move;
        ranks[end] = this.ordering.rank(move, 0, line.ply);
        if (checked || !isRankedLosing(ranks[end]!)) end++;
      }
    }
    for (let n = top; n < end && best < beta && !this.timer.isUp; n++) {
      const move = takeBest(moves, ranks, n, end);
      if (checked && best > -NEAR_MATE && !isTactical(move)) break;
      line.push(move);
      if (checked || !isInCheck(position, position.turn ^ BORDER))
        best = Math.max(best, -this.quiesce(-beta, -Math.max(alpha, best), end, isInCheck(position)));
      line.pop(move);
    }
    return best;
  }
}
