import type { Table } from '../engine/state/table.js';

export const OWN_DECKS =
  '**Own decks**: each player brings the deck that they have chosen with `/deck`, or else the standard one. Its list is secret until the game ends.';

export const TWO_LIVES =
  "**Two lives**: a king's first lost defence only wounds it, and the second destroys it.";

/** A line for each that this game is played with. */
export const houseWords = ({ opening, house }: Table): (string | false)[] => [
  opening.ownDecks && OWN_DECKS,
  house?.lives === 2 && TWO_LIVES,
];
