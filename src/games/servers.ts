import { DEFAULT_VARIANT } from '../engine/variants/index.js';
import { KEYS } from '../store/keys.js';
import type { Guild } from '../store/records.js';
import {
  type Actor,
  type Change,
  type Club,
  change,
  DAY,
  Refusal,
  setDue,
  UnreadableRecord,
} from './club.js';
import { editGame, type GameEdit } from './edit.js';
import { pause, resume } from './pauses.js';

const DEFAULT_MOVE_TIME = 3 * DAY;
/** How long a server's data outlives the bot's removal. */
const RETENTION = 30 * DAY;

const blankGuild = (): Guild => ({
  channels: [],
  variant: DEFAULT_VARIANT.id,
  moveTime: DEFAULT_MOVE_TIME,
  removed: false,
});

export const guildOf = async (club: Club, guildId: string): Promise<Guild> =>
  (await club.store.getIfSound('guild', guildId)) ?? blankGuild();

export function requireAllowed({ channels }: Guild, channelId: string): void {
  if (channels.length > 0 && !channels.includes(channelId))
    throw new Refusal(
      `games in this server are played only in ${channels.map((id) => `<#${id}>`).join(', ')}`,
    );
}

async function editGuild(
  { tx }: Change,
  guildId: string,
  edit: (guild: Guild) => Partial<Guild>,
): Promise<Guild> {
  const old = await tx.getOr('guild', guildId, blankGuild());
  const guild = { ...old, ...edit(old) };
  tx.put('guild', guildId, guild);
  tx.write('SADD', KEYS.guilds, guildId);
  return guild;
}

/** The caller must have checked that the actor manages the server. */
export const configureGuild = (
  club: Club,
  manager: Actor,
  edit: (guild: Guild) => Partial<Guild>,
): Promise<Guild> => change(club, manager, (current) => editGuild(current, manager.guildId, edit));

/** Lets a run over many games go on past one that is unreadable. */
export const skipUnreadable = (error: unknown): null => {
  if (error instanceof UnreadableRecord) return null;
  throw error;
};

export async function editRunningGames(
  club: Club,
  guildId: string,
  work: (edit: GameEdit) => unknown,
): Promise<void> {
  const ids = new Set<string>();
  for (const userId of await club.store.members(KEYS.members(guildId)))
    for (const id of await club.store.members(KEYS.index('running', guildId, userId))) ids.add(id);
  for (const id of ids) await editGame(club, id, work).catch(skipUnreadable);
}

/** Notes that the bot has been removed from a server, or added back. Either is safe to repeat. */
export async function setBotPresent(club: Club, guildId: string, present: boolean): Promise<void> {
  if ((await guildOf(club, guildId)).removed !== present) return;
  await editRunningGames(club, guildId, present ? resume : (edit) => pause(edit, 'removed'));
  await change(club, null, async (current) => {
    await editGuild(current, guildId, () => ({ removed: !present }));
    setDue(current, 'guild', guildId, present ? null : current.now + RETENTION);
  });
}

/** The servers that anything is stored for. */
export const knownGuilds = (club: Club): Promise<string[]> => club.store.members(KEYS.guilds);
