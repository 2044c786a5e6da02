import { type Moment, readClock } from '../store/clocks/clock.js';
import type { Debt } from '../store/owed.js';
import type { Store } from '../store/store.js';
import type { Doorkeeper } from './servers/doors.js';

/** Everything that the games need from outside. */
export interface Backend {
  store: Store;
  /** Where the touch board is, if the host has turned it on. */
  publicUrl?: string | undefined;
  /** What only Discord knows. Each call asks it, and throws if it cannot. A command-line tool has none. */
  discord?: Doorkeeper & { clockLead(): Promise<number> };
  wallTime(): number;
  /** 32 random bytes in hex, for a new game's dice. */
  newSeed(): string;
  /** Asks a worker to look at owed work now. It may fail in silence: the sweep finds the work anyway. */
  wake(debt: Debt, id: string): void;
}

/** Someone who is doing something in a server. */
export interface Actor {
  id: string;
  names: string[];
  guildId: string;
  /** Of their Discord, where that is how they came. */
  locale?: string;
  /** What makes their change happen at most once. Null for a change that is safe to repeat. */
  interactionId: string | null;
  /** Tells the button that they pressed from all others, in any message. */
  button?: string;
  /** They have agreed that this ends their vacation. */
  endsVacation?: boolean;
}

export const momentOf = (backend: Backend): Promise<Moment> => readClock(backend.store, backend.wallTime());
