export { AlreadyApplied, StoreError, UnreadableRecord } from '../store/errors.js';

/** Something that a player may not do. The message is a phrase with the cause and, where it helps, the way out. */
export class Refusal extends Error {}

/** A refusal that may quote what someone typed, so it must be shown as plain text. */
export class BadInput extends Refusal {}
