/** Redis could not be used. `unknown` means that a write was sent and its answer never came. */
export class StoreError extends Error {
  constructor(
    readonly fate: 'not-saved' | 'unknown',
    cause: unknown,
  ) {
    super(`Redis is not usable: ${cause instanceof Error ? cause.message : cause}`);
  }
}

/** A stored value that this Knook cannot read. It is left as it is. The message never quotes it. */
export class UnreadableRecord extends Error {
  constructor(
    readonly key: string,
    readonly isNewer = false,
  ) {
    super(
      `The record ${key} ${isNewer ? 'is from a newer Knook' : 'is unreadable'}, and has been left as it is`,
    );
  }
}

/** This interaction has already changed what it was going to. */
export class AlreadyApplied extends Error {}
