import {
  chooseDeck,
  deleteDeck,
  renameDeck,
  requireDeck,
  requireKept,
} from '../../games/decks/deck-keeping.js';
import { Refusal } from '../../games/refusal.js';
import {
  boldName,
  boxMessage,
  codeForm,
  codeWords,
  deckMessage,
  deleteQuestion,
  nameForm,
  shareMessage,
} from '../../messages/decks/box.js';
import { parseRef } from '../../messages/decks/draft.js';
import { typedName } from '../../messages/text.js';
import { say } from '../../words/say.js';
import type { Components } from '../command.js';
import { boxFor, loadCode } from './showing.js';

export const deckBox: Components = {
  async 'deck-open'(call, { args, value }) {
    const box = await boxFor(call);
    const id = value ?? args[0];
    return id ? deckMessage(box, requireDeck(box.kept, id)) : boxMessage(box);
  },
  'deck-choose': async ({ backend, actor }, { args: [id = ''] }) =>
    boxMessage((await chooseDeck(backend, actor, id)).box),
  'deck-share': async (call, { args: [id = ''] }) => shareMessage(requireDeck((await boxFor(call)).kept, id)),
  'deck-ask-code': async (call) => ({
    ...boxMessage(await boxFor(call), say('deck-form-late')),
    form: codeForm(),
  }),
  'deck-load': (call, { value }) => loadCode(call, value ?? ''),
  async 'deck-ask-rename'(call, { args: [id = ''] }) {
    const box = await boxFor(call);
    return {
      ...deckMessage(box, requireKept(box.kept, id), say('deck-form-late')),
      form: nameForm(say('deck-rename-title'), ['deck-rename', id]),
    };
  },
  async 'deck-rename'({ backend, actor }, { args: [id = ''], value }) {
    const { box, deck } = await renameDeck(backend, actor, id, typedName(value ?? ''));
    return deckMessage(box, deck, say('deck-renamed'));
  },
  async 'deck-ask-delete'(call, { args: [id = ''] }) {
    const box = await boxFor(call);
    return deleteQuestion(box, requireKept(box.kept, id));
  },
  async 'deck-delete'({ backend, actor }, { args: [text = ''] }) {
    const ref = parseRef(text);
    if (!ref) throw new Refusal('deck-unknown');
    const { box, deck } = await deleteDeck(backend, actor, ref);
    return boxMessage(box, say('deck-deleted', { name: boldName(deck), code: codeWords(deck.cards) }));
  },
};
