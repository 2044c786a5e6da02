import { makeDeckCode } from '../../engine/cards/deck-code.js';
import { checkDeck } from '../../engine/cards/legal-deck.js';
import type { CardId } from '../../engine/state/action.js';
import { VARIANTS } from '../../engine/variants/index.js';
import { MAX_DECK_NAME, MAX_DECKS } from '../../games/decks/deck-keeping.js';
import { type Deck, type DeckBox, isKept, type KeptDeck, STOCK_DECKS } from '../../games/decks/decks.js';
import { deckFault } from '../../phrases/deck-faults.js';
import { variantNoun } from '../../phrases/nouns.js';
import { deckName, deckPlan } from '../../words/decks.js';
import { labelled, say } from '../../words/say.js';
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
const CARD_GAMES = VARIANTS.filter(({ cards }) => cards).map(({ id }) => variantNoun(id));

export const boldName = (deck: Deck): string => `**${plain(deckName(deck))}**`;
export const codeWords = (cards: readonly CardId[]): string => `\`${makeDeckCode(cards)}\``;

export const nameForm = (title: string, id: Id): Form => ({
  id,
  title,
  label: say('deck-name-label', { most: MAX_DECK_NAME }),
  maxLength: MAX_DECK_NAME,
});

export const codeForm = (): Form => ({
  id: ['deck-load'],
  title: say('deck-load-title'),
  label: say('deck-load-label'),
  maxLength: MAX_PASTE,
});

function faultLine({ cards }: Deck): string | false {
  const checked = checkDeck(cards);
  return !checked.ok && `⚠️ ${say('deck-limits-changed', { fault: deckFault(checked.reason) })}`;
}

const keptButtons = (deck: KeptDeck): Button[] => [
  button(say('deck-edit'), ['deck-edit', deck.id]),
  button(say('deck-rename'), ['deck-ask-rename', deck.id]),
  button(say('deck-delete'), ['deck-ask-delete', deck.id]),
];

const lookButtons = (deck: Deck): Button[] => [
  button(say('deck-read-cards'), draftId('deck-cards', draftOf(deck), 0)),
  button(say('deck-share'), ['deck-share', deck.id]),
];

/** The chosen deck, and the way to every other. `extra` is a button that `lead` speaks of. */
export function boxMessage({ kept, chosen }: DeckBox, lead?: string, extra?: Button): Message {
  return {
    content: lines(
      lead,
      say('deck-chosen', { name: boldName(chosen) }),
      faultLine(chosen),
      say('deck-how-to-play', { variants: CARD_GAMES }),
      ...STOCK_DECKS.map((deck) => `- ${labelled(boldName(deck), deckPlan(deck))}`),
      `-# ${say('deck-small-print')}`,
    ),
    picture: deckPictureOrder(deckName(chosen), chosen.cards),
    rows: [
      ...buttonRows(
        ...STOCK_DECKS.map((deck) =>
          deck === chosen
            ? button(`${deckName(deck)} ✓`, ['deck-choose', deck.id], 'yes')
            : button(deckName(deck), ['deck-choose', deck.id], 'main'),
        ),
      ),
      ...menus(
        say('deck-open-saved', { count: kept.length, most: MAX_DECKS }),
        ['deck-open'],
        kept.map((deck) => ({
          label: deck.name,
          value: deck.id,
          description: checkDeck(deck.cards).ok
            ? deck === chosen
              ? say('deck-is-chosen')
              : ''
            : say('deck-needs-fixing'),
        })),
      ),
      ...menus(
        say('deck-build'),
        ['deck-edit'],
        [
          ...[...STOCK_DECKS, ...kept].map((deck) => ({
            label: say('deck-start-from', { name: shownName(deckName(deck)) }),
            value: deck.id,
          })),
          { label: say('deck-start-empty'), value: EMPTY_START },
        ],
      ),
      ...buttonRows(...(isKept(chosen) ? keptButtons(chosen) : [])),
      ...buttonRows(...lookButtons(chosen), button(say('deck-load'), ['deck-ask-code']), extra ?? false),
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
      say('deck-this-is', { name: boldName(deck) }),
      fault,
      `-# ${say('deck-chosen', { name: boldName(box.chosen) })}`,
    ),
    picture: deckPictureOrder(deck.name, deck.cards),
    rows: [
      ...buttonRows(
        !fault && button(say('deck-choose'), ['deck-choose', deck.id], 'main'),
        ...keptButtons(deck),
      ),
      ...buttonRows(...lookButtons(deck), button(say('deck-back'), ['deck-open'])),
    ],
  };
}

export const shareMessage = (deck: Deck): Message => ({
  content: lines(codeWords(deck.cards), `-# ${say('deck-share-note')}`),
  rows: buttonRows(button(say('deck-back'), ['deck-open', deck.id])),
});

export const deleteQuestion = ({ chosen }: DeckBox, deck: KeptDeck): Message => ({
  content: lines(
    say('deck-delete-question', { name: boldName(deck) }),
    deck.id === chosen.id && say('deck-delete-chosen'),
  ),
  rows: buttonRows(
    button(say('deck-delete-yes'), ['deck-delete', makeRef(deck)], 'danger'),
    button(say('deck-delete-no'), ['deck-open', deck.id]),
  ),
});
