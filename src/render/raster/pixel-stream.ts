import type { Bits } from './huffman.js';
import type { CodedRow, RowCoder } from './row-coder.js';

const ZLIB_HEADER = 0x789c;
const ADLER_BASE = 65_521;
/** No pixel takes more than 15 bits, and the header under 200 bytes. */
const roomFor = (pixels: number): number => 2 * pixels + 300;

let scratch = Buffer.alloc(0);

/** A zlib stream that is put together from coded rows. Only one may be open at a time, as they share a buffer. */
export class PixelStream {
  private readonly view: DataView;
  private at = 2;
  private pending = 0;
  private pendingCount = 0;
  /** Pixels that are as those above them, and not yet written. */
  private copied = 0;
  private sum = 1;
  private sumOfSums = 0;

  constructor(
    private readonly coder: RowCoder,
    pixels: number,
  ) {
    if (scratch.length < roomFor(pixels)) scratch = Buffer.alloc(roomFor(pixels));
    this.view = new DataView(scratch.buffer);
    this.view.setUint16(0, ZLIB_HEADER);
    this.writeBits(coder.header);
  }

  write({ before, bits, after, length, sum, sumOfSums }: CodedRow): void {
    this.copied += before;
    if (bits.length > 0) {
      this.endCopy();
      this.writeBits(bits);
      this.copied = after;
    }
    this.sumOfSums = (this.sumOfSums + length * this.sum + sumOfSums) % ADLER_BASE;
    this.sum = (this.sum + sum) % ADLER_BASE;
  }

  /** The bytes, which the next stream overwrites. */
  finish(): Uint8Array {
    this.endCopy();
    this.writeBits([this.coder.end]);
    const end = this.at + Math.sign(this.pendingCount);
    this.view.setUint16(end, this.sumOfSums);
    this.view.setUint16(end + 2, this.sum);
    return scratch.subarray(0, end + 4);
  }

  /** Must come at least once in each of a picture's rows. */
  endCopy(): void {
    this.writeBits(this.coder.copies[this.copied]!);
    this.copied = 0;
  }

  private writeBits(all: Bits[]): void {
    let { at, pending, pendingCount } = this;
    for (let n = 0; n < all.length; n++) {
      const bits = all[n]!;
      pending |= (bits & 0xffffff) << pendingCount;
      pendingCount += bits >> 24;
      this.view.setInt32(at, pending, true);
      at += pendingCount >> 3;
      pending >>= pendingCount & 24;
      pendingCount &= 7;
    }
    this.at = at;
    this.pending = pending;
    this.pendingCount = pendingCount;
  }
}
