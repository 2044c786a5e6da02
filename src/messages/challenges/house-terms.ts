import { makeDeckCode } from '../../engine/cards/deck-code.js';
import { checkDeck } from '../../engine/cards/legal-deck.js';
import type { CardId } from '../../engine/state/action.js';
import { COLORS, type Color, copiesIn } from '../../engine/vocabulary.js';
import type { DealtDecks } from '../../games/decks/dealt-decks.js';
import { haveSameCards } from '../../games/decks/deck-keeping.js';
import { type Deck, STOCK_DECKS } from '../../games/decks/decks.js';
import type { Summary } from '../../games/play/look.js';
import type { Terms } from '../../games/records.js';
import { colorNoun } from '../../phrases/nouns.js';
import { cardName } from '../../words/card-faces.js';
import { deckName } from '../../words/decks.js';
import { labelled, say } from '../../words/say.js';
import { type Button, button } from '../controls.js';
import type { Message } from '../message.js';
import { lines, plain, seatName } from '../text.js';

// What players are told of own decks and two lives.

/** A line for each that is among the terms, for someone who has yet to agree to them. */
export const houseLines = ({ decks, lives }: Terms): (string | false)[] => [
  decks === 'own' && say('deck-house-term'),
  lives === 2 && say('house-two-lives'),
];

/** Opens `/deck`, for someone who is thinking of playing on these terms. */
export const myDeckButton = ({ decks }: Terms): Button | false =>
  decks === 'own' && button(say('deck-mine'), ['deck-open']);

export const decksButton = ({ id, terms }: Summary): Button | false =>
  terms.decks === 'own' && button(say('deck-both'), ['decks', id]);

export type Occasion = 'challenge' | 'game' | 'tournament';

/** For its owner alone, as a ready deck's name gives away its list. */
export const ownDeckWords = (deck: Deck, occasion: Occasion): string =>
  say('deck-yours', { occasion, name: plain(deckName(deck)) });

/** For a game's first post: who plays the standard deck without having chosen it. */
export const standardDeckLines = (
  { terms, seats }: Summary,
  standIns: readonly Color[],
): (string | false)[] =>
  COLORS.map((color) =>
    standIns.includes(color)
      ? say('deck-stand-in', { color: colorNoun(color) })
      : terms.decks === 'own' && seats[color].level !== null && say('deck-knook-standard'),
  );

function listWords(cards: readonly CardId[]): string {
  const names = [...new Set(cards)].map((id) => {
    const copies = copiesIn(cards, id);
    return `${cardName(id)}${copies > 1 ? `\u00a0×${copies}` : ''}`;
  });
  const stock = STOCK_DECKS.find((deck) => haveSameCards(deck.cards, cards));
  return lines(
    stock
      ? say('deck-list-ready', { name: deckName(stock), cards: names.join(', ') })
      : `${names.join(', ')}.`,
    !stock && checkDeck(cards).ok && `-# ${say('deck-list-code', { code: makeDeckCode(cards) })}`,
  );
}

export const dealtDecksMessage = ({ game, lists }: DealtDecks): Message => ({
  content: lines(
    ...COLORS.flatMap((color) => {
      const list = lists[color];
      return [
        `### ${labelled(say(colorNoun(color)), plain(seatName(game, color)))}`,
        list ? listWords(list) : say('deck-list-secret'),
      ];
    }),
  ),
});
