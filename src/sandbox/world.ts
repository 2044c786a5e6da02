import { EventEmitter } from 'node:events';
import { Journal } from './journal.js';
import {
  CHANNEL_TYPES,
  type Channel,
  type Command,
  type Emoji,
  type Guild,
  isForStaff,
  type Message,
  PERMISSIONS,
  type Permission,
  type User,
} from './model.js';
import { Refusal } from './refusal.js';

type Entry =
  | { user: User }
  | { guild: Guild }
  | { channel: Channel }
  | { message: Message }
  | { commands: Command[] }
  | { emojis: Emoji[] };

export const BOT: User = { id: '900000000000000001', username: 'Knook', global_name: null, bot: true };
const DISCORD_EPOCH = 1_420_070_400_000;

export const timeOf = (id: string): number => Number(BigInt(id) >> 22n) + DISCORD_EPOCH;

export const botPermissionsIn = ({ denied }: Channel): Permission[] =>
  (Object.keys(PERMISSIONS) as Permission[]).filter((name) => !isForStaff(name) && !denied.includes(name));

/** Everything that exists in the stand-in's Discord. */
export class World extends EventEmitter<{ saved: [Entry] }> {
  readonly users = new Map<string, User>([[BOT.id, BOT]]);
  readonly guilds = new Map<string, Guild>();
  readonly channels = new Map<string, Channel>();
  readonly messages = new Map<string, Message>();
  readonly journal: Journal<Entry>;
  commands: Command[] = [];
  emojis: Emoji[] = [];
  private readonly histories = new Map<string, Message[]>();
  private lastId = 0n;

  constructor(folder: string | null) {
    super();
    this.setMaxListeners(0);
    this.journal = new Journal(folder);
    for (const entry of this.journal.read()) this.apply(entry);
  }

  /** A snowflake: later ones are larger, and each holds its time. */
  newId(): string {
    const fromClock = BigInt(Date.now() - DISCORD_EPOCH) << 22n;
    this.lastId = fromClock > this.lastId ? fromClock : this.lastId + 1n;
    return String(this.lastId);
  }

  save<Saved extends Entry>(entry: Saved): Saved {
    this.apply(entry);
    this.journal.append(entry);
    this.emit('saved', entry);
    return entry;
  }

  addUser(username: string, displayName: string | null = null): User {
    return this.save({ user: { id: this.newId(), username, global_name: displayName } }).user;
  }

  addGuild(name: string, members: User[], id = this.newId()): Guild {
    const guild = {
      id,
      name,
      members: members.map((user) => user.id),
      hasBot: true,
      maxThreads: 1000,
      blockedWords: [],
    };
    return this.save({ guild }).guild;
  }

  addChannel(guildId: string, name: string, details: Partial<Channel> = {}): Channel {
    const channel = {
      id: this.newId(),
      guildId,
      type: CHANNEL_TYPES.text,
      name,
      parentId: null,
      denied: [],
      members: [],
    };
    return this.save({ channel: { ...channel, ...details } }).channel;
  }

  historyOf(channelId: string): Message[] {
    return (this.histories.get(channelId) ?? []).filter(({ deleted }) => !deleted);
  }

  channelsOf(guildId: string): Channel[] {
    return [...this.channels.values()].filter(
      (channel) => channel.guildId === guildId && !this.isGone(channel),
    );
  }

  /** A channel takes its threads with it, and the gateway does not tell of those. */
  isGone(channel: Channel): boolean {
    return Boolean(channel.deleted || this.channels.get(channel.parentId ?? '')?.deleted);
  }

  guildOf({ guildId }: Pick<Channel, 'guildId'>): Guild {
    const guild = this.guilds.get(guildId);
    if (!guild) throw new Refusal(404, 10004, 'Unknown Guild');
    return guild;
  }

  botPermissions(channel: Channel): Permission[] {
    return botPermissionsIn(this.channels.get(channel.parentId ?? '') ?? channel);
  }

  /** The channel, if the bot can see it and has these permissions in it. */
  reach(channelId: string, ...needed: Permission[]): Channel {
    const channel = this.channels.get(channelId);
    if (!channel || this.isGone(channel)) throw new Refusal(404, 10003, 'Unknown Channel');
    if (this.guildOf(channel).unavailable) throw new Refusal(503, 0, '503: Service Unavailable');
    const granted = this.botPermissions(channel);
    if (!this.guildOf(channel).hasBot || !granted.includes('viewChannel'))
      throw new Refusal(403, 50001, 'Missing Access');
    if (needed.some((name) => !granted.includes(name))) throw new Refusal(403, 50013, 'Missing Permissions');
    return channel;
  }

  private apply(entry: Entry): void {
    if ('user' in entry) this.users.set(entry.user.id, entry.user);
    else if ('guild' in entry) this.guilds.set(entry.guild.id, entry.guild);
    else if ('channel' in entry) this.channels.set(entry.channel.id, entry.channel);
    else if ('commands' in entry) this.commands = entry.commands;
    else if ('emojis' in entry) this.emojis = entry.emojis;
    else this.applyMessage(entry.message);
  }

  private applyMessage(message: Message): void {
    const known = this.messages.get(message.id);
    if (known) Object.assign(known, message);
    else {
      this.messages.set(message.id, message);
      const history = this.histories.get(message.channelId) ?? [];
      history.push(message);
      this.histories.set(message.channelId, history);
    }
  }
}
