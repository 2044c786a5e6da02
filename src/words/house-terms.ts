import type { Table } from '../engine/state/table.js';

export const TWO_LIVES =
  "**Two lives**: a king's first lost defence only wounds it, and the second destroys it.";

/** A line for each that this game is played with. */
export const houseWords = ({ opening, house }: Table): (string | false)[] => [
  opening.ownDecks && '**Own decks**: each player has their own, whose list is secret until the game ends.',
  house?.lives === 2 && TWO_LIVES,
];
