export const PERMISSIONS = {
  manageGuild: 1n << 5n,
  viewChannel: 1n << 10n,
  sendMessages: 1n << 11n,
  embedLinks: 1n << 14n,
  attachFiles: 1n << 15n,
  readHistory: 1n << 16n,
  manageEvents: 1n << 33n,
  createThreads: 1n << 35n,
  sendInThreads: 1n << 38n,
  createEvents: 1n << 44n,
};
export type Permission = keyof typeof PERMISSIONS;

/** Neither the bot nor @everyone has these. */
export const isForStaff = (name: Permission): boolean => name.startsWith('manage') || name === 'createEvents';

export const CHANNEL_TYPES = {
  text: 0,
  voice: 2,
  announcement: 5,
  announcementThread: 10,
  publicThread: 11,
  privateThread: 12,
  forum: 15,
  media: 16,
};
export const EPHEMERAL = 64;
export const SILENT = 4096;
export const LOADING = 128;

export interface User {
  id: string;
  username: string;
  global_name: string | null;
  /** The language of their client: `en-GB` unless given. */
  locale?: string;
  bot?: true;
}

export interface Role {
  id: string;
  name?: string;
  members: string[];
  grants?: Permission[];
  isAdministrator?: boolean;
}

/** A channel's exception for a person, a role, or with the server's id everyone. The bot is subject only to `denied`. */
export interface Overwrite {
  id: string;
  isRole?: boolean;
  allow?: Permission[];
  deny?: Permission[];
}

export interface Guild {
  id: string;
  name: string;
  /** The first member owns the server. */
  members: string[];
  roles?: Role[];
  /** What the role @everyone does not grant. */
  withheld?: Permission[];
  hasBot: boolean;
  /** `en-US` unless given. */
  locale?: string;
  /** The app was installed without the `bot` scope, so its commands work even while `hasBot` is false. */
  hasCommands?: boolean;
  /** It is in an outage: nobody can use it, and its requests fail. */
  unavailable?: boolean;
  maxThreads: number;
  /** AutoMod refuses the bot's messages and thread names that hold one of these. */
  blockedWords: string[];
  /** Discord has limited uploads here. */
  refusesUploads?: boolean;
  /** The filter for harmful links refuses a message with a link that holds one of these. */
  harmfulLinks?: string[];
}

export interface Channel {
  id: string;
  guildId: string;
  type: number;
  name: string;
  parentId: string | null;
  /** What the bot may not do here and in this channel's threads. */
  denied: Permission[];
  /** The people who may not write in this channel's threads. */
  muted?: string[];
  overwrites?: Overwrite[];
  members: string[];
  ownerId?: string;
  archived?: boolean;
  /** The minutes of silence after which Discord would take the thread off the sidebar. */
  archiveAfter?: number;
  locked?: boolean;
  deleted?: boolean;
  requiresTag?: boolean;
}

/** The type of a menu that lists the server's people. */
export const USER_SELECT = 5;

/** One of the application's own. */
export interface Emoji {
  id: string;
  name: string;
}

export interface Component {
  type: number;
  id?: number;
  custom_id?: string;
  label?: string;
  emoji?: Emoji;
  style?: number;
  url?: string;
  disabled?: boolean;
  placeholder?: string;
  options?: { label: string; value: string; description?: string; default?: boolean }[];
  components?: Component[];
}

export interface Attachment {
  id: string;
  filename: string;
  description?: string;
  size: number;
}

export interface Message {
  id: string;
  channelId: string;
  authorId: string;
  content: string;
  components: Component[];
  embeds: unknown[];
  attachments: Attachment[];
  flags: number;
  /** Who was pinged: user ids, or `everyone`. */
  pinged: string[];
  /** For an ephemeral message, the one person who sees it. */
  visibleTo: string | null;
  editedAt?: string;
  deleted?: boolean;
}

export interface CommandOption {
  type: number;
  name: string;
  description: string;
  required?: boolean;
  autocomplete?: boolean;
  choices?: { name: string; value: string | number }[];
  options?: CommandOption[];
}

export interface Command extends Pick<CommandOption, 'name' | 'description' | 'options'> {
  id: string;
  default_member_permissions?: string | null;
}

/** A dialog of labelled text inputs. */
export interface Modal {
  custom_id: string;
  title: string;
  components: {
    label: string;
    component: { custom_id: string; required: boolean; min_length: number; max_length: number };
  }[];
}

/** What a person does. Options are by name; a subcommand follows the command's name after a space. */
export type Gesture = { userId: string; channelId: string } & (
  | { command: string; options?: Record<string, string | number | boolean>; focused?: string }
  | { messageId: string; customId: string; values?: string[] }
  /** Sends the modal that the interaction with this token opened, with a text for each input's id. */
  | { modalToken: string; texts: Record<string, string> }
);

export const isThread = ({ type }: Channel): boolean =>
  [CHANNEL_TYPES.announcementThread, CHANNEL_TYPES.publicThread, CHANNEL_TYPES.privateThread].includes(type);

/** Whether it holds only threads, each with a first message. */
export const isForum = ({ type }: Channel): boolean =>
  type === CHANNEL_TYPES.forum || type === CHANNEL_TYPES.media;
