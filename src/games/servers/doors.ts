export interface Member {
  id: string;
  roles: string[];
  isTimedOut: boolean;
}

/** Who sees each channel of one server. */
export interface Doors {
  /** With no member, whether @everyone does. Only an administrator is known to see a channel that Knook cannot. */
  sees(channelId: string, member: Member | null): boolean;
  /** Whether they see it, and can write in its threads. */
  letsPlay(channelId: string, member: Member): boolean;
}

/** What Discord knows of someone who comes by no interaction. Each call asks it, and throws if it cannot. */
export interface Doorkeeper {
  doorsOf(guildId: string): Promise<Doors>;
  /** Null for someone who has left, or was banned. */
  memberOf(guildId: string, userId: string): Promise<Member | null>;
}
