import { makeDeckCode } from '../../engine/cards/deck-code.js';
import { checkDeck } from '../../engine/cards/legal-deck.js';
import type { CardId } from '../../engine/state/action.js';
import { COLORS, type Color, capitalize, copiesIn } from '../../engine/vocabulary.js';
import type { DealtDecks } from '../../games/decks/dealt-decks.js';
import { haveSameCards } from '../../games/decks/deck-keeping.js';
import { type Deck, STOCK_DECKS } from '../../games/decks/decks.js';
import type { Summary } from '../../games/play/look.js';
import type { Terms } from '../../games/records.js';
import { cardName } from '../../words/card-faces.js';
import { say } from '../../words/say.js';
import { type Button, button } from '../controls.js';
import type { Message } from '../message.js';
import { lines, plain, seatName } from '../text.js';

// What players are told of own decks and two lives.

/** A line for each that is among the terms, for someone who has yet to agree to them. */
export const houseLines = ({ decks, lives }: Terms): (string | false)[] => [
  decks === 'own' &&
    '**Own decks**: each player brings the deck that they have chosen with `/deck`, or else the standard one. Its list is secret until the game ends.',
  lives === 2 && say('house-two-lives'),
];

/** Opens `/deck`, for someone who is thinking of playing on these terms. */
export const myDeckButton = ({ decks }: Terms): Button | false =>
  decks === 'own' && button('My deck', ['deck-open']);

export const decksButton = ({ id, terms }: Summary): Button | false =>
  terms.decks === 'own' && button('Decks', ['decks', id]);

const CHANGING = {
  challenge: '`/deck` changes that until your challenge is accepted.',
  game: 'This game keeps it, and `/deck` chooses for later ones.',
  tournament: 'Each game takes the deck that you have chosen as it begins, and `/deck` changes that.',
};

export type Occasion = keyof typeof CHANGING;

/** For its owner alone, as a ready deck's name gives away its list. */
export const ownDeckWords = ({ name }: Deck, occasion: Occasion): string =>
  `Your deck is **${plain(name)}**. ${CHANGING[occasion]}`;

/** For a game's first post: who plays the standard deck without having chosen it. */
export const standardDeckLines = (
  { terms, seats }: Summary,
  standIns: readonly Color[],
): (string | false)[] =>
  COLORS.map((color) =>
    standIns.includes(color)
      ? `${capitalize(color)} plays the standard deck, as theirs breaks a limit. \`/deck\` says which.`
      : terms.decks === 'own' && seats[color].level !== null && 'Knook plays the standard deck.',
  );

function listWords(cards: readonly CardId[]): string {
  const names = [...new Set(cards)].map((id) => {
    const copies = copiesIn(cards, id);
    return `${cardName(id)}${copies > 1 ? `\u00a0×${copies}` : ''}`;
  });
  const stock = STOCK_DECKS.find((deck) => haveSameCards(deck.cards, cards));
  return lines(
    `${stock ? `The **${stock.name}** deck: ` : ''}${names.join(', ')}.`,
    !stock && checkDeck(cards).ok && `-# \`/deck\` loads it from the code \`${makeDeckCode(cards)}\``,
  );
}

export const dealtDecksMessage = ({ game, lists }: DealtDecks): Message => ({
  content: lines(
    ...COLORS.flatMap((color) => {
      const list = lists[color];
      return [
        `### ${capitalize(color)}: ${plain(seatName(game, color))}`,
        list ? listWords(list) : 'This list is secret until the game ends.',
      ];
    }),
  ),
});
