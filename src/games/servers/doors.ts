import type { Backend } from '../backend.js';
import { change } from '../change.js';

export interface Member {
  id: string;
  roles: string[];
}

/** Who sees each channel of one server. */
export interface Doors {
  /** With no member, whether @everyone does. Only an administrator is known to see a channel that Knook cannot. */
  sees(channelId: string, member: Member | null): boolean;
}

/** What Discord knows of someone who comes by no interaction. Each call asks it, and throws if it cannot. */
export interface Doorkeeper {
  doorsOf(guildId: string): Promise<Doors>;
  /** Null for someone who has left, or was banned. */
  memberOf(guildId: string, userId: string): Promise<Member | null>;
}

/** Has every process that serves the touch board ask again who sees this server's channels. */
export const doorsChanged = (backend: Backend, guildId: string): Promise<void> =>
  change(backend, null, async ({ tx }) => tx.announce('guild', guildId));
