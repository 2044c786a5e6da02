import type { CardFace } from '../../engine/cards/card.js';
import { CARDS, isExtra } from '../../engine/cards/index.js';
import { checkDeck, DECK_SIZE, type DeckFault, inDeckOrder, limitOf } from '../../engine/cards/legal-deck.js';
import type { CardId } from '../../engine/state/action.js';
import { capitalize, copiesIn, counted, listed } from '../../engine/vocabulary.js';
import { haveSameCards, MAX_DECKS } from '../../games/decks/deck-keeping.js';
import type { DeckBox, KeptDeck } from '../../games/decks/decks.js';
import { cardFace, cardName } from '../../words/card-faces.js';
import { deckFaultWords } from '../../words/unconverted.js';
import { button, buttonRows, MAX_OPTIONS, menus, type Option } from '../controls.js';
import type { Message, Row } from '../message.js';
import { lines } from '../text.js';
import { boldName, codeWords } from './box.js';
import { type Draft, draftId, makeRef } from './draft.js';
import { deckPictureOrder } from './picture.js';

/** The kinds that share a menu. A message has room for two menus that add and two that remove. */
const MENU_KINDS: CardFace['kind'][][] = [['equip', 'field'], ['action']];

const baseOf = ({ kept }: DeckBox, { base }: Draft): KeptDeck | undefined =>
  kept.find(({ id }) => id === base?.id);

export const countWords = (cards: readonly CardId[], id: CardId): string =>
  `${isExtra(id) ? 'extra, ' : ''}you have ${copiesIn(cards, id)}, limit ${limitOf(id)}`;

/** The count, and all that stands between the draft and saving it. */
export function statusLine({ cards }: Draft): string {
  const excess = [...new Set(inDeckOrder(cards))]
    .map((id) => ({ id, spare: copiesIn(cards, id) - limitOf(id) }))
    .filter(({ spare }) => spare > 0);
  const lacking = DECK_SIZE - cards.length + excess.reduce((sum, { spare }) => sum + spare, 0);
  const steps = [
    ...excess.map(({ id, spare }) => `remove ${spare} ${cardName(id)} (limit ${limitOf(id)})`),
    ...(lacking === 0 ? [] : [`${lacking > 0 ? 'add' : 'remove'} ${counted(Math.abs(lacking), 'card')}`]),
  ];
  return `**${cards.length} of ${DECK_SIZE} cards.** ${steps.length > 0 ? `To save it, ${listed(steps)}.` : 'Ready to save.'}`;
}

function cardMenus(draft: Draft): Row[] {
  const faces = CARDS.map(({ id }) => cardFace(null, id));
  const held = [...new Set(inDeckOrder(draft.cards))].map((id) => cardFace(null, id));
  const menu = (verb: 'add' | 'remove', what: string, some: CardFace[], place: number): Row[] => {
    const option = ({ id, name, text }: CardFace): Option => ({
      label: `${name} (${countWords(draft.cards, id)})`,
      description: text,
      value: id,
    });
    return menus(`${capitalize(verb)} ${what}`, draftId(`deck-${verb}`, draft, place), some.map(option));
  };
  const byKind = (verb: 'add' | 'remove', all: CardFace[]): Row[] =>
    MENU_KINDS.flatMap((kinds, place) =>
      menu(
        verb,
        `an ${listed(kinds, 'or')} card`,
        all.filter(({ kind }) => kinds.includes(kind)),
        place,
      ),
    );
  return [
    ...byKind('add', faces),
    ...(held.length > MAX_OPTIONS ? byKind('remove', held) : menu('remove', 'a card', held, 0)),
  ];
}

export function builderMessage(box: DeckBox, draft: Draft, lead?: string): Message {
  const base = baseOf(box, draft);
  const saveStyle = checkDeck(draft.cards).ok ? 'yes' : 'plain';
  return {
    content: lines(
      base ? `Editing ${boldName(base)}.` : 'Building a new deck.',
      lead,
      statusLine(draft),
      !(base && haveSameCards(base.cards, draft.cards)) &&
        draft.cards.length > 0 &&
        `-# Not saved yet. To go on another day, load ${codeWords(draft.cards)}.`,
    ),
    picture: deckPictureOrder(base?.name ?? 'New deck', draft.cards),
    rows: [
      ...cardMenus(draft),
      ...buttonRows(
        !!base && button('Save', draftId('deck-save', draft), saveStyle),
        base
          ? button('Save as new', draftId('deck-ask-name', draft))
          : button('Save', draftId('deck-ask-name', draft), saveStyle),
        button('Read the cards', draftId('deck-cards', draft, 0), 'main'),
        button('Close', draftId('deck-close', draft)),
      ),
    ],
  };
}

/** For a deck that cannot be kept beside the others, but can in the place of one. */
export const replaceMessage = ({ kept, chosen }: DeckBox, draft: Draft, why: string): Message => ({
  content: lines(
    why,
    `Your work is safe here. Choose a deck to give these cards to, or ${kept.length < MAX_DECKS ? 'try another name' : 'delete one in a new `/deck` and then save this as new'}.`,
    `-# Its code is ${codeWords(draft.cards)}.`,
  ),
  rows: [
    ...menus(
      'Replace the cards of a saved deck',
      draftId('deck-save', draft),
      kept.map((deck) => ({
        label: deck.name,
        value: makeRef(deck),
        description: deck === chosen ? 'Your chosen deck' : '',
      })),
    ),
    ...buttonRows(
      button('Save as new', draftId('deck-ask-name', draft)),
      button('Back', draftId('deck-draft', draft)),
    ),
  ],
});

export const illegalCodeMessage = (draft: Draft, fault: DeckFault): Message => ({
  content: `That code's deck cannot be played: ${deckFaultWords(fault)}.`,
  rows: buttonRows(
    button('Mend it in the builder', draftId('deck-draft', draft), 'main'),
    button('My decks', ['deck-open']),
  ),
});
