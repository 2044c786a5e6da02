import { ChannelType } from 'discord.js';
import { Refusal } from '../../games/refusal.js';
import { lacking, type Permission } from '../../messages/trouble.js';
import type { Call } from '../command.js';

export const POSTABLE = [ChannelType.GuildText, ChannelType.GuildAnnouncement] as const;
/** Reading the history is how a post is known not to have been made already. */
const TO_POST: Permission[] = ['view-channel', 'send-messages', 'read-message-history'];

/** The id of a channel in which the bot can make bulletins. `also` is what more they need. */
export function requirePostable(
  { sight }: Call,
  { id, type }: { id: string; type: ChannelType },

  ...also: Permission[]
): string {
  if (!POSTABLE.some((kind) => kind === type)) throw new Refusal('server-not-postable');
  const missing = sight.botLacks(id).filter((name) => [...TO_POST, ...also].includes(name));
  if (missing.length > 0) throw lacking(missing, id);
  return id;
}
