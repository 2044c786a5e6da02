export const LOWER = 1;
export const UPPER = 2;
export const EXACT = LOWER | UPPER;

const FIELDS = 4;

/** What earlier searches found out about a position: its best move and a bound on its score. */
export class Transpositions {
  private readonly entries: Int32Array;
  private readonly mask: number;
  // The entry that the last successful `find` met.
  move = 0;
  score = 0;
  depth = 0;
  bound = 0;

  constructor(bits: number) {
    this.entries = new Int32Array(FIELDS << bits);
    this.mask = (1 << bits) - 1;
  }

  find(low: number, high: number): boolean {
    const at = (low & this.mask) * FIELDS;
    const { entries } = this;
    if (entries[at] !== high || entries[at + 3] === 0) return false;
    this.move = entries[at + 1]!;
    this.score = entries[at + 2]!;
    this.depth = entries[at + 3]! >> 2;
    this.bound = entries[at + 3]! & EXACT;
    return true;
  }

  keep(low: number, high: number, move: number, score: number, depth: number, bound: number): void {
    const at = (low & this.mask) * FIELDS;
    const { entries } = this;
    const isKnown = entries[at] === high;
    if (isKnown && bound !== EXACT && entries[at + 3]! >> 2 > depth + 3) return;
    entries[at] = high;
    // When no move reached the window, an earlier best move is the better guess.
    if (!isKnown || bound !== UPPER) entries[at + 1] = move;
    entries[at + 2] = score;
    entries[at + 3] = (depth << 2) | bound;
  }
}
