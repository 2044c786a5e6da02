import { READY_DECKS } from '../../src/engine/cards/ready-decks.js';
import { STANDARD_DECK } from '../../src/engine/cards/standard-deck.js';
import { deckName } from '../../src/words/decks.js';
import { withInterval } from '../arena/match.js';
import { estimate, inPercent, printTable } from './figures.js';
import type { Games } from './games.js';

/** Each ready deck against the standard deck, and half as many games against each other one. */
export async function compareReadyDecks(games: Games, count: number): Promise<void> {
  const standard = { id: 'standard' as const, cards: STANDARD_DECK };
  const matches = [
    ...READY_DECKS.map((deck) => ({ deck, rival: standard, length: count })),
    ...READY_DECKS.flatMap((deck, place) =>
      READY_DECKS.slice(place + 1).map((rival) => ({ deck, rival, length: count >> 1 })),
    ),
  ];
  const rows = [];
  for (const { deck, rival, length } of matches) {
    const { raw, fair } = await games.match(`${deckName(deck)} v ${deckName(rival)}`, length, deck.cards, [
      rival.cards,
    ]);
    rows.push([deckName(deck), deckName(rival), length, inPercent(estimate(fair)), withInterval(raw)]);
  }
  printTable(['Deck', 'Against', 'Games', 'Score', 'Raw score'], rows);
}
