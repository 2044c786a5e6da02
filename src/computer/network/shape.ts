// The network's sizes. The kernels in scripts/fit/kernels are compiled with this file, so it holds only plain numbers.
//
// The network sees an 8×8 board twice, as each side does. Each part, pair and sign adds weights to that side's sums,
// which are held between 0 and 1 and squared. The score is the material, plus those weighted, plus a few hidden units.

/** How many sums a side has, which is also the length of a row of weights. A sign adds to the first half only. */
export const WIDTH = 128;
export const UNITS = 16;
/** The last weights differ by how many parts are left. */
export const STAGES = 4;
/** There is room for so many facts of scripts/fit/kernels/signs.ts, such as a threat or a passed pawn. */
export const SIGNS = 1280;

// The first row of each kind. A stage or a unit has two: for the sums of the side on turn, and for the other's.
export const FIRST_STAGE = 0;
export const FIRST_UNIT = FIRST_STAGE + 2 * STAGES;
/** It holds each unit's bias, and then its weight at each stage. */
export const HEAD = FIRST_UNIT + 2 * UNITS;
/** Every position has this row. */
export const BIAS = HEAD + 1;
export const FIRST_SIGN = BIAS + 1;
export const FIRST_PIECE = FIRST_SIGN + SIGNS / 2;

/** A file holds rows of 16-bit numbers, in which this stands for 1. */
export const ONE = 1024;
/** In hundredths of a pawn, what an output of 1 is worth. */
export const OUTPUT_SCALE = 300;
/** A kernel keeps the start of its memory for itself, and finds the rows at this address. */
export const WEIGHTS = 16384;
