export interface Level {
  /** The longest think, in milliseconds. */
  time: number;
  /** The deepest search, in turns: where checkmate wins, and where dice decide. */
  depth: number;
  diceDepth: number;
  /** Without dice, the most that a move may lose against the best that it sees, in hundredths of a pawn. */
  slip: number;
  /** With dice, each move's score is misjudged by up to this many hundredths of a pawn. */
  noise: number;
  /** With dice, the chance that it forgets, for one move, that the opponent can take back. */
  oversight: number;
  /** How many targets of a card it tries. */
  cardTrials: number;
  /** Whether a search may use what earlier ones found. Without that, the same seed gives the same move. */
  remembers?: true;
}

export const LEVELS: readonly [Level, ...Level[]] = [
  { time: 100, depth: 1, diceDepth: 1, slip: 600, noise: 90, oversight: 0.5, cardTrials: 1 },
  { time: 200, depth: 1, diceDepth: 1, slip: 200, noise: 60, oversight: 0.08, cardTrials: 3 },
  { time: 300, depth: 3, diceDepth: 2, slip: 60, noise: 20, oversight: 0, cardTrials: 6 },
  { time: 900, depth: 5, diceDepth: 3, slip: 20, noise: 8, oversight: 0, cardTrials: 12 },
  { time: 2000, depth: 48, diceDepth: 12, slip: 0, noise: 0, oversight: 0, cardTrials: 24, remembers: true },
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
