import { parseDeckCode } from '../../engine/cards/deck-code.js';
import { checkDeck } from '../../engine/cards/legal-deck.js';
import { type DeckBox, deckBoxOf } from '../../games/decks/decks.js';
import { Refusal } from '../../games/refusal.js';
import { boxMessage } from '../../messages/decks/box.js';
import { builderMessage, illegalCodeMessage } from '../../messages/decks/builder.js';
import { say } from '../../words/say.js';
import type { Call, Reply } from '../command.js';

export const boxFor = ({ backend, actor }: Call): Promise<DeckBox> => deckBoxOf(backend, actor.id);

export const showBox = async (call: Call): Promise<Reply> => boxMessage(await boxFor(call));

/** Opens a code's deck in the builder. Nothing is kept until it is saved. */
export async function loadCode(call: Call, text: string): Promise<Reply> {
  const cards = parseDeckCode(text);
  if (!cards.ok) throw new Refusal(`deck-code-${cards.reason.code}`);
  const draft = { cards: cards.value, base: null };
  const checked = checkDeck(draft.cards);
  return checked.ok
    ? builderMessage(await boxFor(call), draft, say('deck-loaded'))
    : illegalCodeMessage(draft, checked.reason);
}
