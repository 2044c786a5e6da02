import { setTimeout as sleep } from 'node:timers/promises';
import { haveSameCards, MAX_DECKS } from '../../src/games/decks/deck-keeping.js';
import { saveDeck, someDeck } from '../../test/support/decks.js';

const PAUSE = 4000;
const BUILDERS = 3;

/** A few people keep saving decks. The `faults` are the decks told of but not kept exactly once. */
export function watchDecks(store, discord, isCalm: () => boolean) {
  const builders = Array.from({ length: BUILDERS }, () => {
    const { channel, people } = discord.addServer();
    const [person] = people;
    const saved = new Set<number>();
    async function saveNext() {
      const n = saved.size;
      const { content } = await saveDeck(person, channel.id, `Deck ${n}`, someDeck(n));
      if (content.includes('Saved')) saved.add(n);
    }
    async function build() {
      // A fault may swallow an answer, and the same deck is then saved again.
      for (; !isCalm() && saved.size < MAX_DECKS - 1; await sleep(PAUSE))
        await Promise.race([saveNext().catch(() => {}), sleep(3 * PAUSE, null, { ref: false })]);
    }
    async function wrong() {
      const kept = (await store.get('user', person.id))?.decks ?? [];
      return [...saved].filter((n) => {
        const [deck, twin] = kept.filter(({ name }) => name === `Deck ${n}`);
        return !deck || twin || !haveSameCards(deck.cards, someDeck(n));
      });
    }
    return { done: build(), wrong };
  });
  return {
    done: Promise.all(builders.map(({ done }) => done)),
    faults: async () => (await Promise.all(builders.map(({ wrong }) => wrong()))).flat().length,
  };
}
