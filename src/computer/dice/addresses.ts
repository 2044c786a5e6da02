// Where things lie in the memory that survey.ts shares with its kernel, in bytes. The kernel reads this file too.

/** By role code, an i32 each. */
export const POWERS_AT = 1024;
export const FIRST_SLIDE_AT = POWERS_AT + 64;
export const FIRST_LEAP_AT = FIRST_SLIDE_AT + 64;
export const STEPS_END_AT = FIRST_LEAP_AT + 64;
export const VALUES_AT = STEPS_END_AT + 64;
export const SPOILS_AT = VALUES_AT + 64;
export const KINDS_AT = SPOILS_AT + 64;
/** By attacker's kind and defender's role, with no cards: an f32 each. */
export const ODDS_AT = KINDS_AT + 64;
/** By kind, an i32: what an attacker puts at stake. */
export const STAKES_AT = ODDS_AT + 4 * 8 * 16;
export const STEPS_AT = STAKES_AT + 64;
export const BOARD_AT = STEPS_AT + 512;

/** What stays the same through one search. These are places among its i16. A list ends with 0. */
export const SETTING_AT = BOARD_AT + 1024;
export const FILES = 0;
export const RANKS = 1;
export const BOARD_TYPE = 2;
/** For each side: the size of its hand, and then a list of rows. */
export const HOLDINGS = 3;
export const HOLDING = 32;
/** A list of steps and powers' bits: the leaps that reach beyond the next square. */
export const LEAPS = HOLDINGS + 2 * HOLDING;
/** For each tag: its part's gifts, what its equips are worth, and then a list of rows. */
export const GEAR = LEAPS + 125;
export const GEAR_SIZE = 10;
export const STRIKES_FROM_AFAR = 1;
export const IS_SAVED_ONCE = 2;
export const SETTING_SIZE = GEAR + 64 * GEAR_SIZE;

/** What a survey finds, an i32 each. */
export const FOUND_AT = SETTING_AT + 2 * SETTING_SIZE;
export const MATERIAL = 0;
export const CALM = 1;
export const OUTLOOK = 2;
export const PASSED = 3;
export const LOW = 4;
export const HIGH = 5;
export const CHECK = 6;
export const PRIZE = 7;
export const THREAT = 8;
export const FLIGHT_COUNT = 9;
/** For each side. */
export const FACT_COUNTS = 10;
export const KING_PRIZE = 100000;

/** For each side, its facts' rows as u16. */
export const FACTS_AT = FOUND_AT + 64;
export const MOST_FACTS = 4096;
/** The kernel's own. */
export const PIECES_AT = FACTS_AT + 4 * MOST_FACTS;
export const SUMS_AT = PIECES_AT + 4096;

/**
 * For each ply, side and square, an i32 of what reaches it: the powers that could give check from there, a bit for each
 * kind, one for an attacker that need not move, and how many they are.
 */
export const REACH_AT = SUMS_AT + 256;
export const KIND_SHIFT = 17;
export const FROM_AFAR = 1 << 24;
export const COUNT_SHIFT = 25;
export const MAX_PLY = 40;
export const WEIGHTS_AT = REACH_AT + 2048 * (MAX_PLY + 1);
