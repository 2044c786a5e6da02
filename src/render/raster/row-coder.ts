import { WIDTH } from '../picture.js';
import { type Bits, bitsOf, codeLengths, codesOf, pack, reversed } from './huffman.js';

// Deflate (RFC 1951) with one code for all of a theme's pictures. A row of a sprite then has the same bits
// wherever it stands, so it is coded once. zlib cannot do that: it fits a new code to each block.

/** A row starts with its filter, which is always 0. */
export const STRIDE = WIDTH + 1;

const END = 256;
const SYMBOLS = 286;
const SHORTEST_COPY = 3;
const LONGEST_COPY = 258;
/** A shorter copy costs more than its pixels. */
const WORTH = { left: SHORTEST_COPY, above: 4 };
/** Of the 30 distance codes we use two, of one bit each. The 20th covers 769 to 1024 with 8 bits more. */
const ABOVE_CODE = 19;
const DISTANCES = { left: bitsOf(0, 1), above: bitsOf(1 | ((STRIDE - 769) << 1), 9) };

function lengthSymbol(length: number): { symbol: number; extra: Bits } {
  if (length === LONGEST_COPY) return { symbol: SYMBOLS - 1, extra: 0 };
  const more = Math.max(0, 29 - Math.clz32(length - 3));
  return {
    symbol: 257 + 4 * more + ((length - 3) >> more),
    extra: bitsOf((length - 3) & ((1 << more) - 1), more),
  };
}

/** Tells a row as pixels, and as copies of the pixel to the left or of the row above. */
function tell(
  row: Uint8Array,
  above: Uint8Array | undefined,
  start: number,
  end: number,
  onSymbol: (symbol: number) => void,
  onBits: (bits: Bits) => void,
): void {
  for (let x = start; x < end; ) {
    const most = Math.min(LONGEST_COPY, end - x);
    let left = 0;
    let up = 0;
    if (x > 0) while (left < most && row[x + left] === row[x - 1]) left++;
    if (above) while (up < most && row[x + up] === above[x + up]) up++;
    const from = up >= WORTH.above && up > left + 1 ? 'above' : 'left';
    const length = from === 'above' ? up : left;
    if (length < WORTH[from]) {
      onSymbol(row[x++]!);
      continue;
    }
    const { symbol, extra } = lengthSymbol(length);
    onSymbol(symbol);
    onBits(extra);
    onBits(DISTANCES[from]);
    x += length;
  }
}

/** Pixels in a line, ready to be written. */
export interface CodedRow {
  /** How many pixels on each side of `bits` are as above. Those of neighbours join into one copy. */
  before: number;
  bits: Bits[];
  after: number;
  length: number;
  /** The two Adler-32 sums of its pixels, both started from 0. */
  sum: number;
  sumOfSums: number;
}

export class RowCoder {
  /** Opens the one block, and gives its code. */
  readonly header: Bits[];
  readonly end: Bits;
  /** For each length, a copy of so many pixels from the row above. */
  readonly copies: Bits[][];
  private readonly codes: Bits[];

  /** The code is fitted to `samples`, each the rows of a band. It can still tell any pixels. */
  constructor(samples: Uint8Array[][]) {
    const counts = Array<number>(SYMBOLS).fill(0);
    for (const rows of samples)
      for (const [y, row] of rows.entries())
        tell(
          row,
          rows[y - 1],
          0,
          row.length,
          (symbol) => counts[symbol]!++,
          () => {},
        );
    const lengths = codeLengths(counts, 8);
    this.codes = codesOf(lengths);
    this.copies = Array.from({ length: STRIDE + 1 }, (_, length) => this.copyOf(length));
    this.end = this.codes[END]!;
    const distances = Array.from({ length: ABOVE_CODE + 1 }, (_, code) =>
      Number(code === 0 || code === ABOVE_CODE),
    );
    this.header = [
      // The last block, with a code of its own, and how many lengths of each kind follow.
      ...[bitsOf(1, 1), bitsOf(2, 2), bitsOf(SYMBOLS - 257, 5), bitsOf(ABOVE_CODE, 5), bitsOf(15, 4)],
      // Lengths are written plainly in four bits, without the three ways to repeat one.
      ...Array.from({ length: 19 }, (_, index) => bitsOf(index < 3 ? 0 : 4, 3)),
      ...[...lengths, ...distances].map((length) => reversed(length, 4)),
    ];
  }

  /** With `above`, the result is right only directly below those pixels. */
  code(row: Uint8Array, above?: Uint8Array): CodedRow {
    const { length } = row;
    let [start, end] = [0, length];
    if (above) {
      while (start < end && row[start] === above[start]) start++;
      if (start < WORTH.above) start = 0;
      while (end > start && row[end - 1] === above[end - 1]) end--;
      if (length - end < WORTH.above) end = length;
    }
    const bits: Bits[] = [];
    const append = (next: Bits) => pack(bits, next);
    tell(row, above, start, end, (symbol) => append(this.codes[symbol]!), append);
    let sum = 0;
    let sumOfSums = 0;
    for (let x = 0; x < length; x++) {
      sum += row[x]!;
      sumOfSums += sum;
    }
    return { before: start, bits, after: length - end, length, sum, sumOfSums };
  }

  private copyOf(length: number): Bits[] {
    const bits: Bits[] = [];
    for (let rest = length; rest >= SHORTEST_COPY; ) {
      const part = rest > LONGEST_COPY ? Math.min(LONGEST_COPY, rest - SHORTEST_COPY) : rest;
      const { symbol, extra } = lengthSymbol(part);
      for (const next of [this.codes[symbol]!, extra, DISTANCES.above]) pack(bits, next);
      rest -= part;
    }
    return bits;
  }
}
