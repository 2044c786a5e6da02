import type { Reseed } from '../state/table.js';
import { type ByColor, byColor } from '../vocabulary.js';
import { seededDice, seedHash, shuffled } from './stream.js';

// A game that goes on after its seed was shown takes a new one. That is part of how it began, not an action:
// the stream changes key at a stated number, and the cards then still in each deck lie in a new order.

export const makeReseed = ({ from, cardsLeft, seed }: Reseed): string =>
  [from, cardsLeft.white, cardsLeft.black, seed].join(':');

export function parseReseed(word: string): Reseed | null {
  const [, from, white, black, seed] = /^(\d{1,9}):(\d{1,3}):(\d{1,3}):(\S+)$/.exec(word) ?? [];
  return seed
    ? { from: Number(from), cardsLeft: { white: Number(white), black: Number(black) }, seed }
    : null;
}

/** It covers where the seed takes over, so that cannot be moved afterwards either. */
export const reseedHash = (reseed: Reseed): string => seedHash(makeReseed(reseed));

/** The top card is last, so those that are left are the first. */
export function reshuffled<T>(decks: ByColor<T[]>, { seed, cardsLeft }: Reseed): ByColor<T[]> {
  const dice = seededDice({ seed: `${seed}:decks`, draws: 0 });
  return byColor((color) => [
    ...shuffled(decks[color].slice(0, cardsLeft[color]), dice),
    ...decks[color].slice(cardsLeft[color]),
  ]);
}
