import { deckBoxOf } from '../../games/decks/decks.js';
import type { Terms } from '../../games/records.js';
import { type Occasion, ownDeckWords } from '../../messages/challenges/house-terms.js';
import type { Call, Reply } from '../command.js';

const chosenDeckWords = async ({ backend, actor }: Call, occasion: Occasion): Promise<string> =>
  ownDeckWords((await deckBoxOf(backend, actor.id)).chosen, occasion);

/** With own decks, says which is the actor's, for a private answer. */
export const ownDeckLine = async (
  call: Call,
  { decks }: Terms,
  occasion: Occasion,
): Promise<string | false> => decks === 'own' && chosenDeckWords(call, occasion);

/** The same, to follow an answer that others see. */
export const deckAside = (call: Call, { decks }: Terms, occasion: Occasion): Reply['aside'] =>
  decks === 'own' ? async () => ({ content: await chosenDeckWords(call, occasion) }) : undefined;
