import { loadKernel } from '../../src/computer/kernel.js';
import {
  pieceSeenBy,
  ROWS,
  ROWS_WITHOUT_PAIRS,
  rowsOf,
  stageOf,
  turnFor,
} from '../../src/computer/network/layout.js';
import {
  BIAS,
  FIRST_PIECE,
  FIRST_SIGN,
  FIRST_UNIT,
  HEAD,
  ONE,
  OUTPUT_SCALE,
  STAGES,
  UNITS,
  WEIGHTS,
  WIDTH,
} from '../../src/computer/network/shape.js';
import { VALUES } from '../../src/computer/values.js';
import { BORDER, KING, WHITE } from '../../src/engine/board/cell.js';
import { COMBINES, SCORE, TURN } from './samples.js';

interface Kernel {
  findSigns(board: number, combines: boolean): void;
  listSigns(side: number, end: number): number;
  gather(half: number, list: number, signs: number, end: number): void;
  forward(stage: number): number;
  backward(stage: number, size: number, slope: number): void;
  scatter(half: number, list: number, signs: number, end: number, size: number): void;
  step(start: number, size: number, rate: number, decay: number): void;
}

// In bytes. After the weights and their three companions come a list for each side, and a board.
const ROW = 4 * WIDTH;
const SIZE = ROWS * ROW;
const LISTS = WEIGHTS + 4 * SIZE;
const LIST = 4096;
const BOARD = LISTS + 2 * LIST;
const addressOf = (row: number): number => WEIGHTS + row * ROW;

/** At 8 × (square + 64 × (piece + 256 × pairs)): the addresses of a piece's rows, and then 0. */
const ADDRESSES = new Int32Array(8 << 15);
for (let key = 0; key < 1 << 15; key++)
  ADDRESSES.set(rowsOf((key >> 6) & 255, key & 63, key >= 1 << 14).map(addressOf), 8 * key);

/** An error counts by what it does to this curve, which flattens slowly enough that a great lead still has an order. */
const BEND = 350;
const curve = (score: number): number => score / Math.sqrt(score * score + BEND * BEND);
const steepness = (score: number): number => (BEND / Math.sqrt(score * score + BEND * BEND)) ** 3;
/** A greater error pulls no harder, as it is mostly a tactic that no evaluation sees. */
const OUTLIER = 0.15;
const DECAY = 0.08;

/** The network in floating point, with gradient descent. */
export class Learner {
  private readonly loaded = loadKernel<Kernel>('scripts/fit/kernels/learn.wasm', BOARD + 64);
  private readonly kernel = this.loaded.kernel;
  private readonly words = new Int32Array(this.loaded.buffer);
  private readonly weights = new Float32Array(this.loaded.buffer, WEIGHTS, ROWS * WIDTH);
  /** All that a run needs to go on. */
  readonly state = new Uint8Array(this.loaded.buffer, WEIGHTS, 4 * SIZE);
  private readonly board = new Uint8Array(this.loaded.buffer, BOARD, 64);
  private readonly signs = new Int32Array(2);
  private readonly ends = new Int32Array(2);
  private readonly taken = new Uint8Array(64);
  private stage = 0;

  randomize(random: () => number): void {
    for (let n = 0; n < ROWS_WITHOUT_PAIRS * WIDTH; n++) this.weights[n] = 0.1 * (random() - 0.5);
    this.weights.fill(0.2, BIAS * WIDTH, (BIAS + 1) * WIDTH);
    this.weights.fill(0, FIRST_SIGN * WIDTH, FIRST_PIECE * WIDTH);
    for (let n = FIRST_UNIT * WIDTH; n < HEAD * WIDTH; n++) this.weights[n] *= 3;
    for (let n = 0; n < UNITS * (STAGES + 1); n++)
      this.weights[HEAD * WIDTH + n] = n < UNITS ? 0.1 : 0.3 * (-1) ** n;
  }

  load(file: Buffer): void {
    for (let n = 0; n < file.length / 2; n++) this.weights[n] = file.readInt16LE(2 * n) / ONE;
  }

  save(pairs: boolean): Buffer {
    const file = Buffer.alloc(2 * WIDTH * (pairs ? ROWS : ROWS_WITHOUT_PAIRS));
    for (let n = 0; n < file.length / 2; n++) file.writeInt16LE(Math.round(this.weights[n] * ONE), 2 * n);
    return file;
  }

  /** The score of the sample that starts at `at`, for the side on turn. */
  score(samples: Buffer, at: number): number {
    const { words, signs, ends, taken, board, kernel } = this;
    const turn = samples[at + TURN];
    const table = samples[at + COMBINES] === 1 ? 256 : 0;
    let [count, parts, material, ourKing, theirKing] = [0, 0, 0, 0, 0];
    for (let square = 0; square < 64; square++) {
      board[square] = samples[at + square];
      taken[count] = square;
      count += (board[square] + 255) >> 8;
    }
    for (let n = 0; n < count; n++) {
      const piece = samples[at + taken[n]];
      parts += piece >> 5 ? 2 : 1;
      material += (piece & turn ? 1 : -1) * (VALUES[(piece >> 2) & 7] + VALUES[piece >> 5]);
      if (piece >> 2 !== KING) continue;
      if (piece & turn) ourKing = taken[n];
      else theirKing = taken[n];
    }
    this.stage = stageOf(parts);
    kernel.findSigns(BOARD, table > 0);
    for (let half = 0; half < 2; half++) {
      const side = half ? turn ^ BORDER : turn;
      const turned = turnFor(side, half ? theirKing : ourKing);
      const list = LISTS + half * LIST;
      let end = list >> 2;
      words[end++] = addressOf(BIAS);
      for (let n = 0; n < count; n++) {
        const square = taken[n];
        let entry = 8 * ((square ^ turned) + 64 * (pieceSeenBy(side, samples[at + square]) + table));
        while (ADDRESSES[entry]) words[end++] = ADDRESSES[entry++];
      }
      signs[half] = 4 * end;
      ends[half] = kernel.listSigns(side - WHITE, signs[half]);
      kernel.gather(half, list, signs[half], ends[half]);
    }
    return material + OUTPUT_SCALE * kernel.forward(this.stage);
  }

  /** Returns a sample's squared error. If it `learns`, the next step makes that less. */
  study(samples: Buffer, at: number, learns: boolean): number {
    const score = this.score(samples, at);
    const error = curve(score) - curve(samples.readInt16LE(at + SCORE));
    if (learns) {
      this.kernel.backward(
        this.stage,
        SIZE,
        Math.max(-OUTLIER, Math.min(OUTLIER, error)) * (steepness(score) + 0.05),
      );
      for (let half = 0; half < 2; half++)
        this.kernel.scatter(half, LISTS + half * LIST, this.signs[half], this.ends[half], SIZE);
    }
    return error * error;
  }

  /** A network that `adapts` to few games keeps what it knows of each part's squares, or it would learn them by heart. */
  step(rate: number, adapts: boolean): void {
    if (adapts) this.state.fill(0, SIZE + FIRST_PIECE * ROW, SIZE + ROWS_WITHOUT_PAIRS * ROW);
    this.kernel.step(WEIGHTS, SIZE, rate, adapts ? 0 : DECAY);
  }
}
