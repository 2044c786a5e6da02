const MAX_BITS = 15;

/** Up to 24 bits, with their count above them. */
export type Bits = number;

export const bitsOf = (value: number, count: number): Bits => (count << 24) | value;

/** Appends bits, within the last word if they fit there. */
export function pack(words: Bits[], next: Bits): void {
  const count = (words.at(-1) ?? 0) >> 24;
  if (count + (next >> 24) > 24 || words.length === 0) words.push(next);
  else words[words.length - 1]! += (next & ~0xffffff) | ((next & 0xffffff) << count);
}

/** Each symbol's length in a Huffman code. Rare symbols count as commoner until none is too long for deflate. */
export function codeLengths(counts: number[], least = 1): number[] {
  const lengths = counts.map(() => 0);
  const trees = counts.map((count, symbol) => ({ count: Math.max(least, count), symbols: [symbol] }));
  while (trees.length > 1) {
    const [a, b] = trees.sort((one, other) => one.count - other.count).splice(0, 2);
    const symbols = [...a!.symbols, ...b!.symbols];
    for (const symbol of symbols) lengths[symbol]!++;
    trees.push({ count: a!.count + b!.count, symbols });
  }
  return Math.max(...lengths) > MAX_BITS ? codeLengths(counts, 2 * least) : lengths;
}

/** Deflate writes a code from its highest bit, and all else from the lowest. */
export const reversed = (code: number, length: number): Bits =>
  bitsOf(Number.parseInt([...code.toString(2).padStart(length, '0')].reverse().join(''), 2), length);

/** The canonical codes of these lengths (RFC 1951, 3.2.2). */
export function codesOf(lengths: number[]): Bits[] {
  const codes = lengths.map(() => 0);
  for (let length = 1, next = 0; length <= MAX_BITS; length++, next *= 2)
    for (const [symbol, own] of lengths.entries())
      if (own === length) codes[symbol] = reversed(next++, length);
  return codes;
}
