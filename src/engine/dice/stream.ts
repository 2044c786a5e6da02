import { createHash, createHmac } from 'node:crypto';
import type { Secrets } from '../state/table.js';

/** The engine's only source of chance. */
export interface Dice {
  /** From 1 to `sides`. */
  roll(sides: number): number;
  /** From 0 to `count - 1`. */
  pick(count: number): number;
}

const RANGE = 2 ** 32;

/** Number n of the stream is the first four bytes of HMAC-SHA-256(seed, n). `cursor.draws` is the next n. */
export function seededDice(cursor: Pick<Secrets, 'seed' | 'reseeds' | 'draws'>): Dice {
  function pick(count: number): number {
    // The top of the range would favour low results, so it is drawn again.
    const fair = RANGE - (RANGE % count);
    for (;;) {
      const { seed } = cursor.reseeds?.findLast(({ from }) => from <= cursor.draws) ?? cursor;
      const number = createHmac('sha256', seed)
        .update(String(cursor.draws++))
        .digest()
        .readUInt32BE(0);
      if (number < fair) return number % count;
    }
  }
  return { pick, roll: (sides) => pick(sides) + 1 };
}

export const seedHash = (seed: string): string => createHash('sha256').update(seed).digest('hex');

export function shuffled<T>(items: readonly T[], dice: Dice): T[] {
  const rest = [...items];
  return items.flatMap(() => rest.splice(dice.pick(rest.length), 1));
}
