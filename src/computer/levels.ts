export interface Level {
  /** The longest think, in milliseconds. */
  time: number;
  /** The deepest search, in turns: where checkmate wins, and where dice decide. */
  depth: number;
  diceDepth: number;
  /** The most that a move may lose against the best that it sees, in hundredths of a pawn: without dice, and with. */
  slip: number;
  diceSlip: number;
  /** How many targets of a card it tries. */
  cardTrials: number;
  /** Whether a search may use what earlier ones found. Without that, the same seed gives the same move. */
  remembers?: true;
}

export const LEVELS: readonly [Level, ...Level[]] = [
  { time: 100, depth: 1, diceDepth: 1, slip: 700, diceSlip: 2000, cardTrials: 1 },
  { time: 200, depth: 1, diceDepth: 1, slip: 200, diceSlip: 650, cardTrials: 3 },
  { time: 300, depth: 3, diceDepth: 2, slip: 60, diceSlip: 330, cardTrials: 6 },
  { time: 900, depth: 5, diceDepth: 3, slip: 20, diceSlip: 130, cardTrials: 12 },
  { time: 2000, depth: 48, diceDepth: 12, slip: 0, diceSlip: 0, cardTrials: 24, remembers: true },
];

/** What one think may use. */
export interface Budget {
  level: Level;
  deadline: number;
  /** The deadline's clock, in milliseconds: `performance.now()` unless given. */
  now?: () => number;
  /** At most so many steps of search, which gives the same result on any machine. */
  steps?: number;
  /** From 0 up to 1. */
  random(): number;
}

export interface Verdict {
  move: number;
  /** In hundredths of a pawn, for the side on turn. */
  score: number;
}

/** A repeatable generator, for when the same seed must give the same choices. */
export function seededRandom(seed: number): () => number {
  let state = seed | 0;
  return () => {
    state = (state + 0x61c88647) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
}
