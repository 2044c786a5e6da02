import { isInCheck } from '../../../src/engine/board/attacks.js';
import { legalMoves } from '../../../src/engine/board/legal.js';
import { CAPTURE, MAX_MOVES } from '../../../src/engine/board/move.js';
import type { Position } from '../../../src/engine/board/position.js';
import { checksFirst, generateReplies, isMated } from './checks.js';

const stack = new Int32Array(4 * MAX_MOVES);

/**
 * Tries every move and every defence, with no evaluation and no pruning, so that what it finds is a proof.
 * Lengths count the attacker's moves.
 */
export class MateSearch {
  /** By the attacker's moves left, the defence that last held. */
  private readonly defences = new Int32Array(16);

  /** With `checksOnly`, the attacker tries only checks. After `effort` positions every answer is no. */
  constructor(
    private readonly position: Position,
    private readonly checksOnly = false,
    private effort = Number.POSITIVE_INFINITY,
  ) {}

  /** Whether it gave up, so that a no proves nothing. */
  get isSpent(): boolean {
    return this.effort < 0;
  }

  /** The length of the shortest mate, or 0 if there is none within `limit`. */
  shortest(limit: number): number {
    for (let length = 1; length <= limit; length++) if (this.mates(length, 0)) return length;
    return 0;
  }

  forcesMate(move: number, within: number): boolean {
    this.position.make(move);
    const forces = (!this.checksOnly || isInCheck(this.position)) && this.isLost(within - 1, 0);
    this.position.undo(move);
    return forces;
  }

  movesThatMate(within: number): number[] {
    return legalMoves(this.position).filter((move) => this.forcesMate(move, within));
  }

  private mates(within: number, top: number): boolean {
    if (--this.effort < 0) return false;
    const { position } = this;
    const end = generateReplies(position, stack, top);
    // Only a check can mate at once, and checks are the likeliest to mate later.
    const checksEnd = checksFirst(position, stack, top, end);
    for (let n = top; n < (within === 1 || this.checksOnly ? checksEnd : end); n++) {
      const move = stack[n]!;
      position.make(move);
      const mates = this.isLost(within - 1, end);
      position.undo(move);
      if (mates) return true;
    }
    return false;
  }

  /** Whether the side on turn is mated now, or within `left` more moves whatever it does. */
  private isLost(left: number, top: number): boolean {
    const { position, defences } = this;
    if (left === 0) return isMated(position, stack, top);
    const end = generateReplies(position, stack, top);
    if (end === top) return isInCheck(position);
    this.orderDefences(left, top, end);
    for (let n = top; n < end; n++) {
      const move = stack[n]!;
      position.make(move);
      const holds = !this.mates(left, end);
      position.undo(move);
      if (holds) {
        defences[left] = move;
        return false;
      }
    }
    return true;
  }

  /** Checks come first, as they leave the attacker few moves; then what held before; then captures. */
  private orderDefences(left: number, top: number, end: number): void {
    const { position } = this;
    let next = left > 1 ? checksFirst(position, stack, top, end) : top;
    const bringForward = (isWanted: (move: number) => boolean) => {
      for (let n = next; n < end; n++) {
        const move = stack[n]!;
        if (!isWanted(move)) continue;
        stack[n] = stack[next]!;
        stack[next++] = move;
      }
    };
    bringForward((move) => move === this.defences[left]);
    bringForward((move) => (move & CAPTURE) !== 0);
  }
}
