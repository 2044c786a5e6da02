import {
  chooseDeck,
  deleteDeck,
  renameDeck,
  requireDeck,
  requireKept,
} from '../../games/decks/deck-keeping.js';
import { EnglishRefusal } from '../../games/refusal.js';
import {
  boldName,
  boxMessage,
  CODE_FORM,
  codeWords,
  deckMessage,
  deleteQuestion,
  nameForm,
  shareMessage,
} from '../../messages/decks/box.js';
import { parseRef } from '../../messages/decks/draft.js';
import { typedName } from '../../messages/text.js';
import type { Components } from '../command.js';
import { boxFor, loadCode, TOO_SLOW } from './showing.js';

export const deckBox: Components = {
  async 'deck-open'(call, { args, value }) {
    const box = await boxFor(call);
    const id = value ?? args[0];
    return id ? deckMessage(box, requireDeck(box.kept, id)) : boxMessage(box);
  },
  'deck-choose': async ({ backend, actor }, { args: [id = ''] }) =>
    boxMessage((await chooseDeck(backend, actor, id)).box),
  'deck-share': async (call, { args: [id = ''] }) => shareMessage(requireDeck((await boxFor(call)).kept, id)),
  'deck-ask-code': async (call) => ({ ...boxMessage(await boxFor(call), TOO_SLOW), form: CODE_FORM }),
  'deck-load': (call, { value }) => loadCode(call, value ?? ''),
  async 'deck-ask-rename'(call, { args: [id = ''] }) {
    const box = await boxFor(call);
    return {
      ...deckMessage(box, requireKept(box.kept, id), TOO_SLOW),
      form: nameForm('Rename this deck', ['deck-rename', id]),
    };
  },
  async 'deck-rename'({ backend, actor }, { args: [id = ''], value }) {
    const { box, deck } = await renameDeck(backend, actor, id, typedName(value ?? ''));
    return deckMessage(box, deck, 'Renamed.');
  },
  async 'deck-ask-delete'(call, { args: [id = ''] }) {
    const box = await boxFor(call);
    return deleteQuestion(box, requireKept(box.kept, id));
  },
  async 'deck-delete'({ backend, actor }, { args: [text = ''] }) {
    const ref = parseRef(text);
    if (!ref) throw new EnglishRefusal('I do not know that deck; `/deck` shows those that you have');
    const { box, deck } = await deleteDeck(backend, actor, ref);
    return boxMessage(box, `Deleted ${boldName(deck)}. Its code, ${codeWords(deck.cards)}, brings it back.`);
  },
};
