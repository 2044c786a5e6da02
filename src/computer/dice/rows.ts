// The network's rows of weights. The kernels in scripts/dice/kernels read this file too, so it holds only numbers.
//
// Each side has a list of facts about itself, such as a knight's place or a check that it is open to. A fact's row
// adds its first half to that side's sums, and its second half to the other side's. A lead is the material, plus the
// first sum of the side on turn less the other's, plus the weighted squares of the rest, each held between 0 and 1.

/** How many numbers a row has. The kernels are built for this. */
export const WIDTH = 64;
/** A file holds rows of 16-bit numbers, in which this stands for 1. */
export const UNIT = 1024;
/** In hundredths of a pawn, what 1 is worth: as a first sum, and as a weighted square. */
export const PLAIN_WORTH = 250;
export const SQUARE_WORTH = 500;

/** The kinds that it tells apart, the cheapest attacker first: pawn, pikeman, knight, bishop, rook, queen, king, militia, wall. */
export const KINDS = 9;
export const QUEEN_KIND = 5;
export const KING_KIND = 6;
export const MILITIA_KIND = 7;
export const CARD_SLOTS = 40;

/** The weights of the squares. A big board, one with pairs and a small one each have a row for a calm lead, and one for an outlook. */
export const OUTPUTS = 0;
/** One for each of those three. */
export const BIASES = OUTPUTS + 6;
/** By kind, and a square of half a big board or half a small one. */
export const PLACES = 50 + 24;
export const PLACE = BIASES + 3;
/** By kind, and ranks and files from the other king or its own. */
export const NEAR_PREY = PLACE + KINDS * PLACES;
export const NEAR_HOME = NEAR_PREY + KINDS * 11 * 6;
/** By kind, its number of moves, and whether it is defended. */
export const FREEDOM = NEAR_HOME + KINDS * 6 * 4;
/** By steps to go, what lies ahead, and whether it is defended. */
export const PAWN_PATH = FREEDOM + KINDS * 12 * 2;
/** By kind, whether it is a pair, the cheapest attacker, and how well it is defended. */
export const ATTACKED = PAWN_PATH + 8 * 5 * 2;
/** An attacked piece that a card would save, by kind. These are rows that would be for a wall in a pair. */
export const SAVED = ATTACKED + (KINDS * 2 - 1) * 7 * 3;
/** By both kinds. */
export const PAIR = ATTACKED + KINDS * 2 * 7 * 3;
/** By the carrier's kind, and whether the square is defended. */
export const CARRIES_HOME = PAIR + 6 * 6;
/** A square beside the king: by direction, what stands there, its attackers, and whether it is defended. */
export const RING = CARRIES_HOME + 6 * 2;
/** By their number, and whether the king is attacked. */
export const FLIGHTS = RING + 5 * 5 * 3 * 2;
/** A check that it is open to: by the way, how safe the square is, whether it is an attack, and the king's flights. */
export const OPEN_TO = FLIGHTS + 9 * 2;
/** All that stands between the king and a slider: by kind, side and line. */
export const SCREEN = OPEN_TO + 11 * 4 * 2 * 4;
/** By direction and length. */
export const OPEN_LINE = SCREEN + KINDS * 2 * 2;
/** By the number of its parts. */
export const ARMY = OPEN_LINE + 5 * 4;
export const SPARE_LIFE = ARMY + 24;
export const HAND_SIZE = SPARE_LIFE + 1;
/** By the card's number. The last slot is for a card that is unseen, or has none. */
export const IN_HAND = HAND_SIZE + 7;
export const ON_FIELD = IN_HAND + CARD_SLOTS;
/** By the card's number, and then again by that and its bearer's kind. */
export const WORN = ON_FIELD + CARD_SLOTS;
export const WORN_BY = WORN + CARD_SLOTS;
export const ROWS = WORN_BY + CARD_SLOTS * KINDS;
