import type { ActionRefusal } from '../engine/state/refusals.js';
import { type Key, type Phrase, phrase, type ValuesOf } from '../phrases/phrase.js';

export { AlreadyApplied, StoreError, UnreadableRecord } from '../store/errors.js';

/** Something that a player may not do. Its sentence has the cause and, where it helps, the way out. */
export class Refusal<K extends Key = Key> extends Error {
  readonly phrase: Phrase;

  constructor(key: K, ...values: ValuesOf<K>) {
    super(key);
    this.phrase = phrase(key, ...values);
  }
}

/** An action that the rules refuse. `lead` is a sentence that says which, where that is not plain. */
export class RuleRefusal extends Refusal<'game-against-rules'> {
  constructor(
    readonly why: ActionRefusal,
    readonly lead?: Phrase,
  ) {
    super('game-against-rules');
  }
}
