import type { ActionRefusal } from '../engine/state/refusals.js';

export { AlreadyApplied, StoreError, UnreadableRecord } from '../store/errors.js';

/** Something that a player may not do. The message is a phrase with the cause and, where it helps, the way out. */
export class Refusal extends Error {}

/** An action that the rules refuse. `lead` is a phrase that says which, where that is not plain. */
export class RuleRefusal extends Refusal {
  constructor(
    readonly why: ActionRefusal,
    readonly lead?: string,
  ) {
    super(why.code);
  }
}
