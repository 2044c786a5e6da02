import { DEFAULT_VARIANT } from '../../engine/variants/index.js';
import { ALL_GUILDS, membersIndex, personalIndex, runningVotesIndex } from '../../store/indexes.js';
import type { Game, Guild } from '../../store/records.js';
import { DEFAULT_LOCALE } from '../../store/servers/guild-schema.js';
import type { Actor, Backend } from '../backend.js';
import { type Change, change, setDue } from '../change.js';
import { editGame, type GameEdit } from '../play/edit.js';
import { pause, resume } from '../posts/pauses.js';
import { Refusal, UnreadableRecord } from '../refusal.js';
import { dropSeekChannel } from '../seeks/pool.js';
import { DAY, nextLook } from '../time.js';

const DEFAULT_MOVE_TIME = 3 * DAY;
/** How long a server's data outlives the bot's removal. */
const RETENTION = 30 * DAY;

export const DIGEST_EVERY = 7 * DAY;

const blankGuild = (): Guild => ({
  channels: [],
  variant: DEFAULT_VARIANT.id,
  moveTime: DEFAULT_MOVE_TIME,
  bank: null,
  locale: DEFAULT_LOCALE,
  language: null,
  removed: false,
  barred: [],
});

export const guildOf = async (backend: Backend, guildId: string): Promise<Guild> =>
  (await backend.store.getIfSound('guild', guildId)) ?? blankGuild();

export const isAllowed = ({ channels }: Guild, channelId: string): boolean =>
  channels.length === 0 || channels.includes(channelId);

export const channelLinks = ({ channels }: Guild): string[] => channels.map((id) => `<#${id}>`);

export function requireAllowed(guild: Guild, channelId: string): void {
  if (!isAllowed(guild, channelId)) throw new Refusal('server-only-in', { channels: channelLinks(guild) });
}

export async function editGuild(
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

/** What a server can have posted in a channel of its choice. */
export const OUTLETS = ['results', 'digest'] as const;
type OutletChannels = Partial<Record<(typeof OUTLETS)[number], string | null>>;

/** Names their channels, or with null turns them off. One that is only moved keeps its week. */
export const setOutlets = (backend: Backend, manager: Actor, channels: OutletChannels): Promise<Guild> =>
  change(backend, manager, (current) => editOutlets(current, manager.guildId, channels));

async function editOutlets(current: Change, guildId: string, channels: OutletChannels): Promise<Guild> {
  if (Object.keys(channels).length === 0) return guildOf(current.backend, guildId);
  const guild = await editGuild(current, guildId, (old) =>
    Object.fromEntries(
      OUTLETS.filter((name) => name in channels).map((name) => [
        name,
        channels[name]
          ? { channelId: channels[name], wallFrom: old[name]?.wallFrom ?? current.wall }
          : undefined,
      ]),
    ),
  );
  setDue(
    current,
    'digest',
    guildId,
    guild.digest ? nextLook(current, guild.digest.wallFrom + DIGEST_EVERY) : null,
  );
  return guild;
}

/** Lets a run over many games go on past one that is unreadable. */
export const skipUnreadable = (error: unknown): null => {
  if (error instanceof UnreadableRecord) return null;
  throw error;
};

export async function editRunningGames(
  backend: Backend,
  guildId: string,
  work: (edit: GameEdit) => unknown,
  isAffected?: (game: Game) => boolean,
): Promise<void> {
  const ids = new Set(await runningVotesIndex(guildId).ids(backend.store));
  for (const userId of await membersIndex(guildId).ids(backend.store))
    for (const id of await personalIndex('running', guildId, userId).ids(backend.store)) ids.add(id);
  for (const id of ids) {
    const game = isAffected && (await backend.store.getIfSound('game', id));
    if (!game || isAffected(game)) await editGame(backend, id, work).catch(skipUnreadable);
  }
}

/** How the bot stands with a server. `unavailable` is an outage of that server. */
export type Presence = 'present' | 'unavailable' | 'removed';

/** Pauses or resumes a server's games as the bot's presence changes. It is safe to repeat. */
export async function setPresence(backend: Backend, guildId: string, presence: Presence): Promise<void> {
  const { removed, unavailable } = await guildOf(backend, guildId);
  if (presence === (removed ? 'removed' : unavailable ? 'unavailable' : 'present')) return;
  if (presence === 'unavailable' && (await membersIndex(guildId).size(backend.store)) === 0) return;
  await editRunningGames(backend, guildId, presence === 'present' ? resume : (edit) => pause(edit, presence));
  await change(backend, null, async (current) => {
    await editGuild(current, guildId, () => ({
      removed: presence === 'removed',
      unavailable: presence === 'unavailable' || undefined,
    }));
    setDue(current, 'guild', guildId, presence === 'removed' ? current.now + RETENTION : null);
  });
}

/** A channel takes its threads with it, and Discord may not tell of those. */
export async function channelDeleted(backend: Backend, guildId: string, channelId: string): Promise<void> {
  const guild = await guildOf(backend, guildId);
  const lost = OUTLETS.filter((name) => guild[name]?.channelId === channelId).map((name) => [name, null]);
  await change(backend, null, (current) => editOutlets(current, guildId, Object.fromEntries(lost)));
  await change(backend, null, (current) => dropSeekChannel(current, guildId, channelId));
  const wasThere = (game: Game) => game.channelId === channelId;
  return editRunningGames(
    backend,
    guildId,
    (edit) => wasThere(edit.game) && pause(edit, 'deleted'),
    wasThere,
  );
}

/** The servers that anything is stored for. */
export const knownGuilds = (backend: Backend): Promise<string[]> => ALL_GUILDS.ids(backend.store);

/** Has every process that serves the touch board ask again who sees this server's channels. */
export const doorsChanged = (backend: Backend, guildId: string): Promise<void> =>
  change(backend, null, async ({ tx }) => tx.announce('guild', guildId));
