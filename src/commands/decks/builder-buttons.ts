import { isCardId } from '../../engine/cards/index.js';
import {
  DeckClash,
  haveSameCards,
  keepDeck,
  MAX_DECKS,
  overwriteDeck,
  requireDeck,
} from '../../games/decks/deck-keeping.js';
import { requireLegal, STOCK_DECKS } from '../../games/decks/decks.js';
import { Refusal } from '../../games/refusal.js';
import { button } from '../../messages/controls.js';
import {
  boldName,
  boxMessage,
  codeWords,
  deckMessage,
  EMPTY_START,
  nameForm,
} from '../../messages/decks/box.js';
import { builderMessage, replaceMessage } from '../../messages/decks/builder.js';
import { cardsMessage, pageOfCard } from '../../messages/decks/card-pages.js';
import { type Draft, draftId, draftIn, draftOf, parseRef, stepped } from '../../messages/decks/draft.js';
import { lines, typedName } from '../../messages/text.js';
import { cardFace } from '../../words/card-faces.js';
import { say } from '../../words/say.js';
import type { Call, Components, Press, Reply } from '../command.js';
import { boxFor } from './showing.js';

const unknown = () => new Refusal('deck-panel-unknown');

function draftPressed({ args }: Press): Draft {
  const draft = draftIn(args);
  if (!draft) throw unknown();
  return draft;
}

function stepPressed(press: Press, isMore: boolean) {
  const id = press.value ?? press.args[2] ?? '';
  const draft = draftPressed(press);
  // A retired card can still be removed.
  if (!isCardId(id) && !draft.cards.includes(id)) throw unknown();
  return { id, ...stepped(draft, id, isMore) };
}

async function stepInMenu(call: Call, press: Press, isMore: boolean): Promise<Reply> {
  const { id, draft, news } = stepPressed(press, isMore);
  return builderMessage(await boxFor(call), draft, lines(news, `> ${cardFace(null, id).text}`));
}

async function stepOnPage(press: Press, isMore: boolean): Promise<Reply> {
  const { id, draft } = stepPressed(press, isMore);
  return cardsMessage(draft, pageOfCard(id));
}

export const deckBuilder: Components = {
  async 'deck-edit'(call, { args, value }) {
    const box = await boxFor(call);
    const id = value ?? args[0] ?? '';
    if (id === EMPTY_START) return builderMessage(box, { cards: [], base: null });
    const draft = draftOf(requireDeck(box.kept, id));
    // The menu starts a new deck, and a deck's own button changes that deck.
    return builderMessage(box, value === null ? draft : { ...draft, base: null });
  },
  'deck-draft': async (call, press) => builderMessage(await boxFor(call), draftPressed(press)),
  'deck-add': (call, press) => stepInMenu(call, press, true),
  'deck-remove': (call, press) => stepInMenu(call, press, false),
  'deck-cards': async (_call, press) => cardsMessage(draftPressed(press), Number(press.args[2])),
  'deck-more': (_call, press) => stepOnPage(press, true),
  'deck-fewer': (_call, press) => stepOnPage(press, false),
  async 'deck-close'(call, press) {
    const [box, draft] = [await boxFor(call), draftPressed(press)];
    const isSafe =
      draft.cards.length === 0 ||
      [...box.kept, ...STOCK_DECKS].some(({ cards }) => haveSameCards(cards, draft.cards));
    return isSafe
      ? boxMessage(box)
      : boxMessage(box, say('deck-draft-closed'), button(say('deck-reopen'), draftId('deck-draft', draft)));
  },
  async 'deck-ask-name'(call, press) {
    const [box, draft] = [await boxFor(call), draftPressed(press)];
    requireLegal(draft.cards, 'save');
    if (box.kept.length >= MAX_DECKS)
      return replaceMessage(box, draft, say('deck-no-room', { most: MAX_DECKS }));
    return {
      ...builderMessage(box, draft, say('deck-form-late')),
      form: nameForm(say('deck-save-title'), draftId('deck-keep', draft)),
    };
  },
  async 'deck-keep'(call, press) {
    const draft = draftPressed(press);
    try {
      const { box, deck } = await keepDeck(
        call.backend,
        call.actor,
        typedName(press.value ?? ''),
        draft.cards,
      );
      return boxMessage(box, say('deck-saved-new', { name: boldName(deck) }));
    } catch (error) {
      if (!(error instanceof DeckClash)) throw error;
      return replaceMessage(await boxFor(call), draft, say(error.phrase));
    }
  },
  async 'deck-save'(call, press) {
    const draft = draftPressed(press);
    const ref = press.value === null ? draft.base : parseRef(press.value);
    if (!ref) throw unknown();
    const before = (await boxFor(call)).kept.find(({ id }) => id === ref.id);
    const { box, deck } = await overwriteDeck(call.backend, call.actor, ref, draft.cards);
    const isChanged = before && before.revision !== deck.revision;
    return deckMessage(
      box,
      deck,
      lines(
        say('deck-saved', { chosen: deck.id === box.chosen.id, name: boldName(deck) }),
        isChanged && `-# ${say('deck-old-code', { code: codeWords(before.cards) })}`,
      ),
    );
  },
};
