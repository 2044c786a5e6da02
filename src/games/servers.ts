import { DEFAULT_VARIANT } from '../engine/variants/index.js';
import { ALL_GUILDS, membersIndex, personalIndex } from '../store/indexes.js';
import type { Guild } from '../store/records.js';
import type { Actor, Backend } from './backend.js';
import { type Change, change, setDue } from './change.js';
import { editGame, type GameEdit } from './edit.js';
import { pause, resume } from './pauses.js';
import { Refusal, UnreadableRecord } from './refusal.js';
import { DAY } from './time.js';

const DEFAULT_MOVE_TIME = 3 * DAY;
/** How long a server's data outlives the bot's removal. */
const RETENTION = 30 * DAY;

const blankGuild = (): Guild => ({
  channels: [],
  variant: DEFAULT_VARIANT.id,
  moveTime: DEFAULT_MOVE_TIME,
  removed: false,
});

export const guildOf = async (backend: Backend, guildId: string): Promise<Guild> =>
  (await backend.store.getIfSound('guild', guildId)) ?? blankGuild();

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
  ALL_GUILDS.add(tx, guildId);
  return guild;
}

/** The caller must have checked that the actor manages the server. */
export const configureGuild = (
  backend: Backend,
  manager: Actor,
  edit: (guild: Guild) => Partial<Guild>,
): Promise<Guild> => change(backend, manager, (current) => editGuild(current, manager.guildId, edit));

/** Lets a run over many games go on past one that is unreadable. */
export const skipUnreadable = (error: unknown): null => {
  if (error instanceof UnreadableRecord) return null;
  throw error;
};

export async function editRunningGames(
  backend: Backend,
  guildId: string,
  work: (edit: GameEdit) => unknown,
): Promise<void> {
  const ids = new Set<string>();
  for (const userId of await membersIndex(guildId).ids(backend.store))
    for (const id of await personalIndex('running', guildId, userId).ids(backend.store)) ids.add(id);
  for (const id of ids) await editGame(backend, id, work).catch(skipUnreadable);
}

/** Notes that the bot has been removed from a server, or added back. Either is safe to repeat. */
export async function setBotPresent(backend: Backend, guildId: string, present: boolean): Promise<void> {
  if ((await guildOf(backend, guildId)).removed !== present) return;
  await editRunningGames(backend, guildId, present ? resume : (edit) => pause(edit, 'removed'));
  await change(backend, null, async (current) => {
    await editGuild(current, guildId, () => ({ removed: !present }));
    setDue(current, 'guild', guildId, present ? null : current.now + RETENTION);
  });
}

/** The servers that anything is stored for. */
export const knownGuilds = (backend: Backend): Promise<string[]> => ALL_GUILDS.ids(backend.store);
