export const LOWER = 1;
export const UPPER = 2;
export const EXACT = LOWER | UPPER;

// An entry is one lane of the hash, the move, the score with more of the hash, and then the evaluation, age, depth and bound.
const FIELDS = 4;
const AGES = 63;
/** Stands for the evaluation of a position in check, which has none. */
export const UNEVALUATED = -32_768;

/** What earlier searches found out about a position: its best move and a bound on its score. */
export class Transpositions {
  private readonly entries: Int32Array;
  private readonly mask: number;
  private age = 0;
  // The entry that the last successful `find` met.
  move = 0;
  score = 0;
  depth = 0;
  bound = 0;
  evaluation = 0;

  constructor(bits: number) {
    this.entries = new Int32Array(FIELDS << bits);
    this.mask = (1 << bits) - 2;
  }

  /** What is kept so far will give way to anything newer. */
  beginThink(): void {
    this.age = (this.age + 1) & AGES;
  }

  find(low: number, high: number): boolean {
    const { entries } = this;
    let at = (low & this.mask) * FIELDS;
    if (entries[at] !== high) at += FIELDS;
    if (entries[at] !== high || (entries[at + 2]! & 0xffff) !== low >>> 16) return false;
    this.move = entries[at + 1]!;
    this.score = entries[at + 2]! >> 16;
    this.depth = (entries[at + 3]! >> 2) & 255;
    this.bound = entries[at + 3]! & EXACT;
    this.evaluation = entries[at + 3]! >> 16;
    return true;
  }

  /** A position has two places: one for the deepest search, and one for the latest. */
  keep(
    low: number,
    high: number,
    move: number,
    score: number,
    depth: number,
    bound: number,
    evaluation: number,
  ): void {
    const { entries, age } = this;
    let at = (low & this.mask) * FIELDS;
    if (entries[at] !== high && (entries[at + FIELDS] === high || this.depthAt(at) > depth)) at += FIELDS;
    const isKnown = entries[at] === high;
    if (isKnown && bound !== EXACT && this.depthAt(at) > depth + 3) return;
    entries[at] = high;
    if (move || !isKnown) entries[at + 1] = move;
    entries[at + 2] = (score << 16) | (low >>> 16);
    entries[at + 3] = (evaluation << 16) | (age << 10) | (depth << 2) | bound;
  }

  private depthAt(at: number): number {
    const facts = this.entries[at + 3]!;
    return ((facts >> 10) & AGES) === this.age ? (facts >> 2) & 255 : 0;
  }
}
