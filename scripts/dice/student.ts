import { prospectOf } from '../../src/computer/chance.js';
import { SCALES } from '../../src/computer/dice/kinds.js';
import {
  BIASES,
  CARD_SLOTS,
  HAND_SIZE,
  IN_HAND,
  NEAR_PREY,
  OUTPUTS,
  PLACE,
  PLAIN_WORTH,
  ROWS,
  SQUARE_WORTH,
  UNIT,
  WIDTH,
} from '../../src/computer/dice/rows.js';
import { UNKNOWN_WORTH, worthInHand } from '../../src/computer/dice/worth.js';
import { loadKernel } from '../../src/computer/kernel.js';
import { NUMBERED_CARDS } from '../../src/engine/cards/card-numbers.js';
import { cardOf } from '../../src/engine/cards/index.js';
import { BASE, BOARD_TYPE, CALM, CARDLESS, FLAGS, HEADER, OURS, SURE, TARGET, THEIRS } from './samples.js';

/** Built from kernels/study.ts. */
interface Kernel {
  addUp(list: number, middle: number, end: number): number;
  weigh(row: number): number;
  blame(
    list: number,
    middle: number,
    end: number,
    row: number,
    plain: number,
    one: number,
    two: number,
  ): void;
  step(rate: number, decay: number, doubt: number, share: number): void;
}

const COUNT = ROWS * WIDTH;
const LIST = 20 * COUNT + 256;
const UNSEEN = IN_HAND + CARD_SLOTS - 1;
/** A row that no position has: a pawn on the other king's square. */
const NOWHERE = NEAR_PREY + 6 * 3;
const WORTHS = NUMBERED_CARDS.map((id) => worthInHand(cardOf(null, id)));
/** Of the kernel's `step`. */
const [DECAY, DOUBT, SHARE] = [0.3, 0.05, 0.002];

/** The network in floating point, with gradient descent. */
export class Student {
  private readonly loaded = loadKernel<Kernel>('scripts/dice/kernels/study.wasm', LIST + 65_536);
  private readonly kernel = this.loaded.kernel;
  private readonly list = new Int16Array(this.loaded.buffer, LIST);
  /** The weights, three numbers for each that steer the descent, and each one's recent mean. All that a run needs to go on. */
  readonly state = new Float32Array(this.loaded.buffer, 0, 5 * COUNT);

  /** It starts by counting material and little else. */
  constructor(random: () => number) {
    for (let n = 0; n < COUNT; n++) {
      const row = Math.floor(n / WIDTH);
      const weight = row < BIASES ? 0.1 * (random() - 0.5) : row < PLACE ? 0.15 : 0.01 * (random() - 0.5);
      this.state[n] = this.state[4 * COUNT + n] = n % (WIDTH / 2) === 0 ? 0 : weight;
    }
  }

  /** The recent mean of the weights, which has much less noise than the latest. */
  save(): Uint8Array {
    const file = new Int16Array(COUNT);
    for (let n = 0; n < COUNT; n++) file[n] = Math.round(this.state[4 * COUNT + n] * UNIT);
    return new Uint8Array(file.buffer);
  }

  /** Returns the squared error of a sample's outlook, which the next step makes less. One hand is hidden, as in play. */
  study(samples: Int16Array, at: number, hidesOurs: boolean): number {
    const { kernel, list } = this;
    const ours = samples[at + OURS];
    const count = ours + samples[at + THEIRS];
    let base = samples[at + BASE];
    for (let n = 0; n < count; n++) {
      const row = samples[at + HEADER + n];
      list[n] = row;
      if (row < IN_HAND || row >= UNSEEN || n < ours !== hidesOurs) continue;
      list[n] = UNSEEN;
      base += (hidesOurs ? 1 : -1) * (UNKNOWN_WORTH - WORTHS[row - IN_HAND]);
    }
    const [middle, end] = [LIST + 2 * ours, LIST + 2 * count];
    const plain = base + PLAIN_WORTH * kernel.addUp(LIST, middle, end);
    const row = OUTPUTS + 2 * samples[at + BOARD_TYPE];
    const scale = SCALES[samples[at + BOARD_TYPE]];
    const target = samples[at + TARGET] / SURE;
    const outlook = prospectOf(plain + SQUARE_WORTH * kernel.weigh(row + 1), scale);
    const calm = prospectOf(plain + SQUARE_WORTH * kernel.weigh(row), scale);
    const one = (samples[at + FLAGS] & CALM) * slopeOf(calm, target);
    const two = slopeOf(outlook, target);
    if (samples[at + FLAGS] & CARDLESS)
      for (let n = 0; n < count; n++) if (list[n] >= HAND_SIZE && list[n] <= UNSEEN) list[n] = NOWHERE;
    kernel.blame(LIST, middle, end, row, ((one + two) * PLAIN_WORTH) / SQUARE_WORTH, one, two);
    return (outlook - target) ** 2;
  }

  step(rate: number): void {
    this.kernel.step(rate, DECAY, DOUBT, SHARE);
  }
}

/** Half as flat as the curve itself at its ends, so that great leads keep their order. */
const slopeOf = (prospect: number, target: number): number => (prospect - target) * (1 - Math.abs(prospect));
