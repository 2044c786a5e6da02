import type { CardDefinition } from './card.js';
import * as all from './deck/all.js';

/** Every card as each version of the rules has had it. A released one is never edited: a change is a new one beside it. */
export const DEFINITIONS: CardDefinition[] = Object.values(all);
