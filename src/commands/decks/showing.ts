import { parseDeckCode } from '../../engine/cards/deck-code.js';
import { checkDeck } from '../../engine/cards/legal-deck.js';
import { type DeckBox, deckBoxOf } from '../../games/decks/decks.js';
import { EnglishRefusal } from '../../games/refusal.js';
import { boxMessage } from '../../messages/decks/box.js';
import { builderMessage, illegalCodeMessage } from '../../messages/decks/builder.js';
import { say } from '../../words/say.js';
import type { Call, Reply } from '../command.js';

/** What is shown in a form's place when the answer had to be deferred. */
export const TOO_SLOW = 'I was too slow to open the form. Press that button again.';

export const boxFor = ({ backend, actor }: Call): Promise<DeckBox> => deckBoxOf(backend, actor.id);

export const showBox = async (call: Call): Promise<Reply> => boxMessage(await boxFor(call));

/** Opens a code's deck in the builder. Nothing is kept until it is saved. */
export async function loadCode(call: Call, text: string): Promise<Reply> {
  const cards = parseDeckCode(text);
  if (!cards.ok) throw new EnglishRefusal(say(`deck-code-${cards.reason.code}`).slice(0, -1));
  const draft = { cards: cards.value, base: null };
  const checked = checkDeck(draft.cards);
  return checked.ok
    ? builderMessage(await boxFor(call), draft, 'Loaded from the code. **Save** keeps it and chooses it.')
    : illegalCodeMessage(draft, checked.reason);
}
