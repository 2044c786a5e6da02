import type { Channel, Command, Message, User } from '../model.js';

/** What one person sees in one channel. */
export interface PageState {
  users: User[];
  channels: Channel[];
  commands: Command[];
  messages: Message[];
}

export const nameOf = (user: User | undefined): string => user?.global_name ?? user?.username ?? 'unknown';
