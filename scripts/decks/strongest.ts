import { CARDS } from '../../src/engine/cards/index.js';
import { DECK_SIZE, limitOf } from '../../src/engine/cards/legal-deck.js';
import { READY_DECKS } from '../../src/engine/cards/ready-decks.js';
import type { CardId } from '../../src/engine/state/action.js';
import { byColor, copiesIn } from '../../src/engine/vocabulary.js';
import { cardName } from '../../src/words/card-faces.js';
import { withInterval } from '../arena/match.js';
import { estimate, inPercent, points, printTable } from './figures.js';
import { type Deck, type Games, SHORT_GAME } from './games.js';
import { cardValues } from './values.js';

const IDS = CARDS.map(({ id }) => id);
/** How far, in score, the second round's decks misjudge each card. */
const DOUBT = 0.03;

/** The copies that rank highest. Those of one card keep together, as far as `jitter` lets them. */
function deckBy(copiesOf: (id: CardId) => number, rankOf: (id: CardId) => number, jitter = () => 0): Deck {
  return IDS.flatMap((id) => {
    const rank = rankOf(id);
    return Array.from({ length: copiesOf(id) }, () => ({ id, rank: rank + jitter() }));
  })
    .sort((a, b) => b.rank - a.rank)
    .slice(0, DECK_SIZE)
    .map(({ id }) => id)
    .sort();
}

const listOf = (deck: Deck): string =>
  [...new Set(deck)].map((id) => `${copiesIn(deck, id)} ${cardName(id)}`).join(', ');

/**
 * Values the cards in games of random decks, then again among strong legal decks, where they meet the cards
 * that they would really be played with. The best deck of each round then meets the ready decks on fresh seeds.
 */
export async function findStrongest(games: Games, count: number): Promise<void> {
  // These decks ignore the limits, so that the values can be used to set them.
  const wide = await games.play('random decks', count, (_, random) => ({
    decks: byColor(() =>
      deckBy(
        () => 3,
        random,
        () => random() / 2,
      ),
    ),
    turnLimit: SHORT_GAME,
  }));
  const rough = cardValues(wide, IDS);
  const roughly = (id: CardId) => rough.get(id)?.mean ?? 0;
  const narrow = await games.play('strong decks', count >> 1, (_, random) => ({
    decks: byColor(() => deckBy(limitOf, (id) => roughly(id) + DOUBT * random())),
    turnLimit: SHORT_GAME,
  }));
  const values = cardValues([...wide, ...narrow], IDS);
  const best = deckBy(limitOf, (id) => values.get(id)?.mean ?? 0);
  printTable(
    ['Card', 'Limit', 'Value of a copy', 'In the best deck'],
    [...values]
      .sort(([, a], [, b]) => b.mean - a.mean)
      .map(([id, { mean, margin }]) => [
        cardName(id),
        limitOf(id),
        `${points(mean)} ± ${points(margin)}`,
        copiesIn(best, id),
      ]),
  );

  const rivals = READY_DECKS.map(({ cards }) => cards);
  const rows = [];
  for (const [list, deck] of new Map([best, deckBy(limitOf, roughly)].map((deck) => [listOf(deck), deck]))) {
    const { raw, fair } = await games.match(
      `candidate ${rows.length + 1}`,
      Math.ceil(count / 4),
      deck,
      rivals,
    );
    rows.push([list, raw.length, inPercent(estimate(fair)), withInterval(raw)]);
  }
  printTable(['Deck', 'Games', 'Score against the ready decks', 'Raw score'], rows);
}
