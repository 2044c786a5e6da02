import type { CardFace } from '../../engine/cards/card.js';
import { CARDS, isExtra } from '../../engine/cards/index.js';
import { checkDeck, DECK_SIZE, type DeckFault, inDeckOrder, limitOf } from '../../engine/cards/legal-deck.js';
import type { CardId } from '../../engine/state/action.js';
import { copiesIn } from '../../engine/vocabulary.js';
import { haveSameCards, MAX_DECKS } from '../../games/decks/deck-keeping.js';
import type { DeckBox, KeptDeck } from '../../games/decks/decks.js';
import { deckFault } from '../../phrases/deck-faults.js';
import { cardNoun } from '../../phrases/nouns.js';
import { phrase } from '../../phrases/phrase.js';
import { cardFace } from '../../words/card-faces.js';
import { say } from '../../words/say.js';
import type { Row } from '../controls.js';
import { button, buttonRows, MAX_OPTIONS, menus, type Option } from '../controls.js';
import type { Message } from '../message.js';
import { lines } from '../text.js';
import { boldName, codeWords } from './box.js';
import { type Draft, draftId, makeRef } from './draft.js';
import { deckPictureOrder } from './picture.js';

/** The kinds that share a menu. A message has room for two menus that add and two that remove. */
const MENU_KINDS = ['lasting', 'action'] as const;

const baseOf = ({ kept }: DeckBox, { base }: Draft): KeptDeck | undefined =>
  kept.find(({ id }) => id === base?.id);

export const countWords = (cards: readonly CardId[], id: CardId): string =>
  say('deck-copies', { extra: isExtra(id), copies: copiesIn(cards, id), limit: limitOf(id) });

/** The count, and all that stands between the draft and saving it. */
export function statusLine({ cards }: Draft): string {
  const excess = [...new Set(inDeckOrder(cards))]
    .map((id) => ({ id, spare: copiesIn(cards, id) - limitOf(id) }))
    .filter(({ spare }) => spare > 0);
  const lacking = DECK_SIZE - cards.length + excess.reduce((sum, { spare }) => sum + spare, 0);
  const steps = [
    ...excess.map(({ id, spare }) =>
      phrase('deck-step-excess', { spare, card: cardNoun(id), limit: limitOf(id) }),
    ),
    ...(lacking === 0
      ? []
      : [phrase(lacking > 0 ? 'deck-step-add' : 'deck-step-remove', { count: Math.abs(lacking) })]),
  ];
  const size = { count: cards.length, size: DECK_SIZE };
  return steps.length > 0 ? say('deck-status-steps', { ...size, steps }) : say('deck-status-ready', size);
}

function cardMenus(draft: Draft): Row[] {
  const faces = CARDS.map(({ id }) => cardFace(null, id));
  const held = [...new Set(inDeckOrder(draft.cards))].map((id) => cardFace(null, id));
  const menu = (
    verb: 'add' | 'remove',
    what: 'lasting' | 'action' | 'any',
    some: CardFace[],
    place: number,
  ): Row[] => {
    const option = ({ id, name, text }: CardFace): Option => ({
      label: `${name} (${countWords(draft.cards, id)})`,
      description: text,
      value: id,
    });
    return menus(say(`deck-menu-${verb}`, { what }), draftId(`deck-${verb}`, draft, place), some.map(option));
  };
  const byKind = (verb: 'add' | 'remove', all: CardFace[]): Row[] =>
    MENU_KINDS.flatMap((what, place) =>
      menu(
        verb,
        what,
        all.filter(({ kind }) => (kind === 'action') === (what === 'action')),
        place,
      ),
    );
  return [
    ...byKind('add', faces),
    ...(held.length > MAX_OPTIONS ? byKind('remove', held) : menu('remove', 'any', held, 0)),
  ];
}

export function builderMessage(box: DeckBox, draft: Draft, lead?: string): Message {
  const base = baseOf(box, draft);
  const saveStyle = checkDeck(draft.cards).ok ? 'yes' : 'plain';
  return {
    content: lines(
      base ? say('deck-editing', { name: boldName(base) }) : say('deck-building'),
      lead,
      statusLine(draft),
      !(base && haveSameCards(base.cards, draft.cards)) &&
        draft.cards.length > 0 &&
        `-# ${say('deck-unsaved', { code: codeWords(draft.cards) })}`,
    ),
    picture: deckPictureOrder(base?.name ?? say('deck-new'), draft.cards),
    rows: [
      ...cardMenus(draft),
      ...buttonRows(
        !!base && button(say('deck-save'), draftId('deck-save', draft), saveStyle),
        base
          ? button(say('deck-save-new'), draftId('deck-ask-name', draft))
          : button(say('deck-save'), draftId('deck-ask-name', draft), saveStyle),
        button(say('deck-read-cards'), draftId('deck-cards', draft, 0), 'main'),
        button(say('deck-close'), draftId('deck-close', draft)),
      ),
    ],
  };
}

/** For a deck that cannot be kept beside the others, but can in the place of one. */
export const replaceMessage = ({ kept, chosen }: DeckBox, draft: Draft, why: string): Message => ({
  content: lines(
    why,
    say('deck-replace-how', { full: kept.length >= MAX_DECKS }),
    `-# ${say('deck-its-code', { code: codeWords(draft.cards) })}`,
  ),
  rows: [
    ...menus(
      say('deck-replace'),
      draftId('deck-save', draft),
      kept.map((deck) => ({
        label: deck.name,
        value: makeRef(deck),
        description: deck === chosen ? say('deck-is-chosen') : '',
      })),
    ),
    ...buttonRows(
      button(say('deck-save-new'), draftId('deck-ask-name', draft)),
      button(say('deck-back'), draftId('deck-draft', draft)),
    ),
  ],
});

export const illegalCodeMessage = (draft: Draft, fault: DeckFault): Message => ({
  content: say('deck-loaded-illegal', { fault: deckFault(fault) }),
  rows: buttonRows(
    button(say('deck-fix'), draftId('deck-draft', draft), 'main'),
    button(say('deck-all-mine'), ['deck-open']),
  ),
});
