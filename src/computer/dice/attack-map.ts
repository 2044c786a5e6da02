import { BORDER, KING, KNIGHT, ROLE_MASK, TRAITS } from '../../engine/board/cell.js';
import { forwardOf } from '../../engine/board/geometry.js';
import { FIRST_LEAP, FIRST_SLIDE, MARCHES, POWERS, STEPS, STEPS_END } from '../../engine/board/movement.js';

/** A square's entry is the powers of all that reach it, and above them how many do. */
export const COUNT_SHIFT = 24;
const ONE = 1 << COUNT_SHIFT;
/** Stands for a king's powers, as a king that walks up to the other is attacked first. */
const ROYAL = ONE >> 1;
const MOST_ATTACKS = 256;

/** Where a side's squares begin in `reach`. */
export const rowOf = (side: number): number => (side - 1) << 8;

/** What each side could attack. It serves to judge a position, and leaves out en passant. */
export class AttackMap {
  readonly reach = new Int32Array(512);
  /** Each is an origin, a target and the attacker's role, a byte each. */
  readonly attacks = new Int32Array(MOST_ATTACKS);
  count = 0;

  clear(): void {
    this.reach.fill(0);
    this.count = 0;
  }

  /** Adds what one part reaches, and returns the number of squares that it could go to. */
  add(cells: Int32Array, from: number, side: number, part: number): number {
    if (part & TRAITS.cannotAttack) return 0;
    const role = part & ROLE_MASK;
    const source = from | (role << 16);
    if (POWERS[role] === MARCHES) {
      const ahead = from + forwardOf(side);
      this.touch(cells, source, ahead - 1, side, MARCHES);
      this.touch(cells, source, ahead + 1, side, MARCHES);
      if (part & TRAITS.attacksAhead) this.touch(cells, source, ahead, side, MARCHES);
      return Number(cells[ahead] === 0);
    }
    const { reach } = this;
    const row = rowOf(side);
    const isMounted = part & TRAITS.leapsAsKnight;
    const powers = role === KING ? ROYAL : POWERS[role]! | (isMounted ? POWERS[KNIGHT]! : 0);
    let moves = isMounted ? this.addLeaps(cells, source, side, KNIGHT, powers) : 0;
    for (let n = FIRST_SLIDE[role]!, end = FIRST_LEAP[role]!; n < end; n++) {
      const step = STEPS[n]!;
      let to = from + step;
      for (; cells[to] === 0; to += step) {
        reach[row | to] = (reach[row | to]! | powers) + ONE;
        moves++;
      }
      moves += this.touch(cells, source, to, side, powers);
    }
    return moves + this.addLeaps(cells, source, side, role, powers);
  }

  private addLeaps(cells: Int32Array, source: number, side: number, role: number, powers: number): number {
    let moves = 0;
    for (let n = FIRST_LEAP[role]!, end = STEPS_END[role]!; n < end; n++)
      moves += this.touch(cells, source, (source + STEPS[n]!) & 255, side, powers);
    return moves;
  }

  /** Returns 1 if the piece could go there. */
  private touch(cells: Int32Array, source: number, to: number, side: number, powers: number): number {
    const owner = cells[to]! & BORDER;
    if (owner === BORDER) return 0;
    const at = rowOf(side) | to;
    this.reach[at] = (this.reach[at]! | powers) + ONE;
    if (owner === side) return 0;
    if (owner !== 0 && this.count < MOST_ATTACKS) this.attacks[this.count++] = source | (to << 8);
    return 1;
  }
}
