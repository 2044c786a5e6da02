import { SPLITS } from '../../engine/board/move.js';

export const [LOWER, UPPER] = [1, 2];

const BITS = 16;
/** A slot holds its think's number, two halves of a hash, a move, and a depth with a bound. */
const SLOT = 5;
const MOST_CREDIT = 256;
const MOST_GAIN = 120;

const slots = new Int32Array(SLOT << BITS);
const scores = new Float64Array(1 << BITS);
const credits = new Int16Array(1 << 16);
const gains = new Int8Array(1 << 17);
let thinks = 0;

/**
 * What one think has found: a table of positions, and how often each quiet move refuted another. All thinks share
 * the room, one at a time, and none sees what an earlier one left.
 */
export class Memory {
  move = 0;
  depth = 0;
  bound = 0;
  score = 0;
  private readonly think = ++thinks | 0;

  constructor() {
    credits.fill(0);
    gains.fill(0);
  }

  /** If the position is known, this memory's fields then describe it. */
  find(low: number, high: number): boolean {
    const place = placeOf(low, high);
    const at = SLOT * place;
    if (slots[at] !== this.think || slots[at + 1] !== low || slots[at + 2] !== high) return false;
    this.move = slots[at + 3]!;
    this.depth = slots[at + 4]! >> 2;
    this.bound = slots[at + 4]! & 3;
    this.score = scores[place]!;
    return true;
  }

  keep(low: number, high: number, move: number, depth: number, bound: number, score: number): void {
    const place = placeOf(low, high);
    const at = SLOT * place;
    slots[at] = this.think;
    slots[at + 1] = low;
    slots[at + 2] = high;
    slots[at + 3] = move;
    slots[at + 4] = (depth << 2) | bound;
    scores[place] = score;
  }

  creditOf(move: number): number {
    return credits[move & 0xffff]!;
  }

  /** What this quiet move has lately added to the mover's outlook, in hundredths of a pawn. */
  gainOf(move: number): number {
    return gains[gainPlaceOf(move)]!;
  }

  noteGain(move: number, gain: number): void {
    const place = gainPlaceOf(move);
    const held = Math.max(-MOST_GAIN, Math.min(MOST_GAIN, gain));
    gains[place] = gains[place] === 0 ? held : (gains[place]! + held) / 2;
  }

  /** Credit grows ever more slowly towards its limit, either way. */
  credit(move: number, amount: number): void {
    credits[move & 0xffff]! += amount - (this.creditOf(move) * Math.abs(amount)) / MOST_CREDIT;
  }
}

const gainPlaceOf = (move: number): number => (move & 0xffff) | (move & SPLITS ? 1 << 16 : 0);

const placeOf = (low: number, high: number): number =>
  Math.imul(low ^ (high >>> 16), 0x9e3779b1) >>> (32 - BITS);
