import type { ActionRefusal } from '../engine/state/refusals.js';

export { AlreadyApplied, StoreError, UnreadableRecord } from '../store/errors.js';

/** Something that a player may not do. The message is a phrase with the cause and, where it helps, the way out. */
export class Refusal extends Error {}

/** A refusal that may quote what someone typed, so it must be shown as plain text. */
export class BadInput extends Refusal {}

/** An action that the rules refuse. `lead` is a phrase that says which, where that is not plain. */
export class RuleRefusal extends Refusal {
  constructor(
    readonly why: ActionRefusal,
    readonly lead?: string,
  ) {
    super(why.code);
  }
}
