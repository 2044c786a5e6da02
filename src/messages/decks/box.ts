import { makeDeckCode } from '../../engine/cards/deck-code.js';
import { checkDeck } from '../../engine/cards/legal-deck.js';
import type { CardId } from '../../engine/state/action.js';
import { VARIANTS } from '../../engine/variants/index.js';
import { listed } from '../../engine/vocabulary.js';
import { MAX_DECK_NAME, MAX_DECKS } from '../../games/decks/deck-keeping.js';
import { type Deck, type DeckBox, isKept, type KeptDeck, STOCK_DECKS } from '../../games/decks/decks.js';
import { deckFaultWords } from '../../words/unconverted.js';
import { type Button, button, buttonRows, type Id, menus } from '../controls.js';
import type { Form } from '../form.js';
import type { Message } from '../message.js';
import { lines, plain, shownName } from '../text.js';
import { draftId, draftOf, makeRef } from './draft.js';
import { deckPictureOrder } from './picture.js';

// What `/deck` shows outside the builder. All of it is private.

/** Room for the message that a code came in. */
export const MAX_PASTE = 2000;
export const EMPTY_START = 'empty';
const CARD_GAMES = listed(
  VARIANTS.filter(({ cards }) => cards).map(({ name }) => name),
  'or',
);

export const boldName = ({ name }: Deck): string => `**${plain(name)}**`;
export const codeWords = (cards: readonly CardId[]): string => `\`${makeDeckCode(cards)}\``;

export const nameForm = (title: string, id: Id): Form => ({
  id,
  title,
  label: `Its name, of up to ${MAX_DECK_NAME} characters`,
  maxLength: MAX_DECK_NAME,
});

export const CODE_FORM: Form = {
  id: ['deck-load'],
  title: 'Load a deck',
  label: 'Paste its code',
  maxLength: MAX_PASTE,
};

function faultLine({ cards }: Deck): string | false {
  const checked = checkDeck(cards);
  return (
    !checked.ok &&
    `⚠️ The limits have changed, so it cannot be played: ${deckFaultWords(checked.reason)}. **Edit** mends it.`
  );
}

const keptButtons = (deck: KeptDeck): Button[] => [
  button('Edit', ['deck-edit', deck.id]),
  button('Rename', ['deck-ask-rename', deck.id]),
  button('Delete', ['deck-ask-delete', deck.id]),
];

const lookButtons = (deck: Deck): Button[] => [
  button('Read the cards', draftId('deck-cards', draftOf(deck), 0)),
  button('Share', ['deck-share', deck.id]),
];

/** The chosen deck, and the way to every other. `extra` is a button that `lead` speaks of. */
export function boxMessage({ kept, chosen }: DeckBox, lead?: string, extra?: Button): Message {
  return {
    content: lines(
      lead,
      `Your chosen deck is ${boldName(chosen)}.`,
      faultLine(chosen),
      `To play with it, give \`/challenge\` the option \`decks:own\` and the \`variant\` ${CARD_GAMES}. Or join a tournament with own decks.`,
      ...STOCK_DECKS.map((deck) => `- ${boldName(deck)}: ${deck.plan}`),
      '-# Tap a deck to choose it. Your list is secret until a game with it ends, and a running game keeps the deck that it began with.',
    ),
    picture: deckPictureOrder(chosen.name, chosen.cards),
    rows: [
      ...buttonRows(
        ...STOCK_DECKS.map((deck) =>
          deck === chosen
            ? button(`${shownName(deck.name)} ✓`, ['deck-choose', deck.id], 'yes')
            : button(deck.name, ['deck-choose', deck.id], 'main'),
        ),
      ),
      ...menus(
        `Open a saved deck (${kept.length} of ${MAX_DECKS})`,
        ['deck-open'],
        kept.map((deck) => ({
          label: deck.name,
          value: deck.id,
          description: checkDeck(deck.cards).ok
            ? deck === chosen
              ? 'Your chosen deck'
              : ''
            : 'Needs mending',
        })),
      ),
      ...menus(
        'Build your own deck',
        ['deck-edit'],
        [
          ...[...STOCK_DECKS, ...kept].map(({ id, name }) => ({
            label: `Start from ${shownName(name)}`,
            value: id,
          })),
          { label: 'Start with no cards', value: EMPTY_START },
        ],
      ),
      ...buttonRows(...(isKept(chosen) ? keptButtons(chosen) : [])),
      ...buttonRows(...lookButtons(chosen), button('Load a code', ['deck-ask-code']), extra ?? false),
    ],
  };
}

/** A deck in the box. The chosen one, like any that everybody has, is shown by the box itself. */
export function deckMessage(box: DeckBox, deck: Deck, lead?: string): Message {
  if (deck.id === box.chosen.id || !isKept(deck)) return boxMessage(box, lead);
  const fault = faultLine(deck);
  return {
    content: lines(
      lead,
      `This is ${boldName(deck)}.`,
      fault,
      `-# Your chosen deck is ${boldName(box.chosen)}.`,
    ),
    picture: deckPictureOrder(deck.name, deck.cards),
    rows: [
      ...buttonRows(!fault && button('Choose', ['deck-choose', deck.id], 'main'), ...keptButtons(deck)),
      ...buttonRows(...lookButtons(deck), button('Back', ['deck-open'])),
    ],
  };
}

export const shareMessage = (deck: Deck): Message => ({
  content: lines(
    codeWords(deck.cards),
    '-# Send this code to a friend, who loads it with `/deck`. It shows them every card of the deck, but not its name. I have posted it nowhere.',
  ),
  rows: buttonRows(button('Back', ['deck-open', deck.id])),
});

export const deleteQuestion = ({ chosen }: DeckBox, deck: KeptDeck): Message => ({
  content: lines(
    `Delete ${boldName(deck)}? Running games keep it.`,
    deck.id === chosen.id && 'It is your chosen deck, so new games would deal you the standard one.',
  ),
  rows: buttonRows(
    button('Delete it', ['deck-delete', makeRef(deck)], 'danger'),
    button('Keep it', ['deck-open', deck.id]),
  ),
});
