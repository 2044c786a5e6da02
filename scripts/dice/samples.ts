import { lastFacts } from '../../src/computer/dice/survey.js';

// A sample is a run of 16-bit numbers: these, then the facts of the side on turn, then the other's.
export const [OURS, THEIRS, BOARD_TYPE, BASE, FLAGS, TARGET, HEADER] = [0, 1, 2, 3, 4, 5, 6];
/** Its king is safe and its best move is quiet. No card was played after it, so it tells nothing of a hand's worth. */
export const [CALM, CARDLESS] = [1, 2];
/** In a target, this stands for a sure win. */
export const SURE = 30_000;

/** How much of each later surprise counts, per action in between. */
const LAMBDA = 0.75;

/** An action's prospects for its player: before it, and after it as the dice fell. */
export interface Decision {
  /** 1 for White, and −1 for Black. */
  sign: number;
  place: number;
  flags: number;
  before: number;
  after: number;
}

/** The samples of some games, one after another. */
export class Samples {
  private numbers = new Int16Array(1 << 20);
  private end = 0;

  /** Adds the position that was surveyed last, and returns its place. `offBoard` is the rest of the lead before learning. */
  add(turn: number, boardType: number, offBoard: number): number {
    const { material, facts } = lastFacts(turn);
    const place = this.end;
    this.end += HEADER + facts[0].length + facts[1].length;
    if (this.end > this.numbers.length) {
      const more = new Int16Array(2 * this.end);
      more.set(this.numbers);
      this.numbers = more;
    }
    this.numbers.set([facts[0].length, facts[1].length, boardType, material + offBoard], place);
    this.numbers.set(facts[0], place + HEADER);
    this.numbers.set(facts[1], place + HEADER + facts[0].length);
    return place;
  }

  label(place: number, prospect: number, flags: number): void {
    this.numbers[place + TARGET] = SURE * Math.max(-1, Math.min(1, prospect));
    this.numbers[place + FLAGS] = flags;
  }

  /**
   * A position's target is its score plus the surprises that followed, up to White's `result` if there is one. What a
   * roll or a slip was known to cost is no surprise, which removes most of the noise.
   */
  labelAll(decisions: Decision[], result: number | null): void {
    let next = result;
    let surprise = 0;
    for (const { sign, place, flags, before, after } of decisions.toReversed()) {
      if (next !== null) surprise = LAMBDA * (surprise + next - sign * after);
      this.label(place, before + sign * surprise, flags);
      next = sign * before;
    }
  }

  get all(): Int16Array {
    return this.numbers.slice(0, this.end);
  }
}

/** Where each sample starts. */
export function placesIn(samples: Int16Array): Int32Array {
  const places: number[] = [];
  for (let at = 0; at < samples.length; at += HEADER + samples[at + OURS] + samples[at + THEIRS])
    places.push(at);
  return Int32Array.from(places);
}
