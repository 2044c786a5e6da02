import type { AutocompleteInteraction, ChatInputCommandInteraction } from 'discord.js';
import type { Actor, Backend } from '../games/backend.js';
import type { ThreadState } from '../games/posts/pauses.js';
import type { Form } from '../messages/form.js';
import type { Message } from '../messages/message.js';
import type { Choice } from '../messages/play/suggestions.js';
import type { Chore } from '../messages/queued-reply.js';
import { inLanguage, languageOf } from '../words/language.js';
import type { Described } from './definitions.js';
import type { Place } from './place.js';
import type { ChannelSight } from './sight.js';

/** One interaction: who, where, and what they may reach. */
export interface Call {
  backend: Backend;
  actor: Actor;
  place: Place;
  sight: ChannelSight;
  botId: string;
  managesServer: boolean;
  /** The caller's roles, as Discord sent them with this interaction. */
  roleIds: readonly string[];
  serverName: string;
  /** What everyone reads is in this language. A private answer is in the asker's, which is the current one. */
  serverLocale: string | null;
  /** Asks Discord. Null if it does not say. */
  threadState(threadId: string): Promise<ThreadState | null>;
}

export interface Reply extends Message {
  /**
   * By default only the actor sees it, in place of any private message that they pressed.
   * `public` is a new message for all, and `replace` takes the place of the message that they pressed.
   */
  audience?: 'public' | 'replace';
  /** Of its picture, if that is not the asker's. */
  language?: string;
  chore?: Chore | undefined;
  /** Is opened instead. Discord allows that only as a first response, so a deferred answer is the message after all. */
  form?: Form;
  /** A private message that was pressed is taken away, once there has been time to read this in it. */
  isFleeting?: boolean;
  /** Gives a new message for the actor alone, which follows this one. */
  aside?: (() => Promise<Message>) | undefined;
  /** Is told the id of a public message, once it is sent. */
  sent?(messageId: string): Promise<unknown>;
  /** Is called instead if Discord does not take the reply, for a message that must not keep its buttons. */
  unsent?(): Promise<unknown>;
  /** Gives a better version of the message, some time after it is sent. */
  later?(): Promise<Message | null>;
}

export interface SlashCommand extends Described {
  default_member_permissions?: string;
  run(call: Call, options: ChatInputCommandInteraction['options']): Promise<Reply>;
  complete?(call: Call, options: AutocompleteInteraction['options']): Promise<Choice[]>;
}

/** A press of a button, a choice from a menu or a form that is sent. Neither `args` nor `value` says who may act. */
export interface Press {
  /** The parts of its id after the name. */
  args: string[];
  /** The chosen option or the form's text, or null for a button. */
  value: string | null;
  /** The choice was from a menu of people, and is a bot. */
  isBot?: boolean;
  messageId: string;
}

/** Handlers by the name that begins a component's id. */
export type Components = Record<string, (call: Call, press: Press) => Promise<Reply>>;

/** Makes a message that everyone will read, in the server's language. */
export const forAll = <Made extends Message>(
  { serverLocale }: Call,
  make: () => Made,
): Made & Pick<Reply, 'language'> => ({
  ...inLanguage(serverLocale, make),
  language: languageOf(serverLocale),
});
