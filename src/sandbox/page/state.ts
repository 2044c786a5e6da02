import type { Channel, Command, Message, User } from '../model.js';

/** A node of parsed Markdown. Which fields it has depends on its type. */
export interface Markup {
  type: string;
  content?: Markup[] | string;
  /** Of a heading, or how far an item is indented. */
  level?: number;
  /** The first number of a numbered list. */
  start?: number;
  id?: string;
  name?: string;
  fullName?: string;
  target?: string;
  timestamp?: string;
  format?: string;
}

export type ShownMessage = Message & { markup: Markup[] };

/** What one person sees in one channel. */
export interface PageState {
  users: User[];
  channels: Channel[];
  roles: { id: string; name: string }[];
  commands: Command[];
  messages: ShownMessage[];
}

export const nameOf = (user: User | undefined): string => user?.global_name ?? user?.username ?? 'unknown';
