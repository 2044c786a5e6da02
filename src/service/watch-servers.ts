import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Client,
  Events,
  GatewayDispatchEvents,
  type GatewayGuildCreateDispatchData,
  type GatewayReadyDispatchData,
  ShardClientUtil,
} from 'discord.js';
import type { Backend } from '../games/backend.js';
import { threadChanged } from '../games/posts/pauses.js';
import { StoreError } from '../games/refusal.js';
import {
  channelDeleted,
  doorsChanged,
  knownGuilds,
  type Presence,
  setPresence,
} from '../games/servers/servers.js';
import { catchUp } from './catch-up.js';
import type { Log } from './log.js';

const RECONCILE_EVERY = 3_600_000;
const RETRY_EVERY = 2000;

// These can change who sees a channel.
const SERVER_NEWS = [GatewayDispatchEvents.GuildCreate, GatewayDispatchEvents.GuildUpdate];
const DOOR_NEWS = [
  GatewayDispatchEvents.ChannelCreate,
  GatewayDispatchEvents.ChannelUpdate,
  GatewayDispatchEvents.GuildRoleCreate,
  GatewayDispatchEvents.GuildRoleUpdate,
  GatewayDispatchEvents.GuildRoleDelete,
];

/**
 * Follows what happens to servers and threads. Returns what stops it. It reads the raw events, as discord.js drops
 * those of a thread that it has not cached, and keeps a server that removed the bot between two sessions.
 */
export function watchServers(client: Client, backend: Backend, { report }: Log): () => void {
  const { ws } = client;
  /** Each shard's servers in its latest session. */
  const sessions = new Map<number, Map<string, Presence>>();
  const shardOf = (id: string) => ShardClientUtil.shardIdForGuildId(id, client.options.shardCount ?? 1);

  let isWatching = true;
  /** News is told only once, so it is kept until Redis takes it. */
  const persist = (work: () => Promise<unknown>): Promise<unknown> =>
    work().catch(async (error) => {
      report(error, "A server's news was not recorded");
      if (!(error instanceof StoreError)) return;
      await sleep(RETRY_EVERY, null, { ref: false });
      if (isWatching) await persist(work);
    });
  // One at a time, so that a removal and a return cannot overtake each other.
  let last: Promise<unknown> = Promise.resolve();
  const inTurn = (work: () => Promise<unknown>) => {
    last = last.then(() => persist(work));
  };
  const record = (id: string) => setPresence(backend, id, sessions.get(shardOf(id))?.get(id) ?? 'removed');
  const heard = (id: string, presence: Presence) => {
    sessions.get(shardOf(id))?.set(id, presence);
    inTurn(() => setPresence(backend, id, presence));
  };
  /** Catches up on what happened while the bot, or Redis, was away. */
  const reconcile = (shard: number) =>
    inTurn(async () => {
      for (const id of await knownGuilds(backend)) if (shardOf(id) === shard) await record(id);
    });

  ws.on(GatewayDispatchEvents.Ready, ({ guilds }: GatewayReadyDispatchData, shard) =>
    sessions.set(shard, new Map(guilds.map(({ id }) => [id, 'unavailable']))),
  );
  ws.on(GatewayDispatchEvents.GuildCreate, (guild: GatewayGuildCreateDispatchData) => {
    heard(guild.id, guild.unavailable ? 'unavailable' : 'present');
    if (!guild.unavailable) inTurn(() => catchUp(client, backend, guild));
  });
  ws.on(GatewayDispatchEvents.GuildDelete, ({ id, unavailable }) =>
    heard(id, unavailable ? 'unavailable' : 'removed'),
  );
  ws.on(GatewayDispatchEvents.ChannelDelete, ({ id, guild_id: guildId }) =>
    inTurn(() => channelDeleted(backend, guildId, id)),
  );
  ws.on(GatewayDispatchEvents.ThreadDelete, ({ id }) => inTurn(() => threadChanged(backend, id, 'deleted')));
  ws.on(GatewayDispatchEvents.ThreadUpdate, ({ id, thread_metadata: state }) =>
    inTurn(() =>
      threadChanged(backend, id, state?.locked ? 'locked' : state?.archived ? 'archived' : 'open'),
    ),
  );
  if (backend.publicUrl) {
    const recheck = (guildId: string) => inTurn(() => doorsChanged(backend, guildId));
    for (const event of SERVER_NEWS) ws.on(event, ({ id }: { id: string }) => recheck(id));
    for (const event of DOOR_NEWS) ws.on(event, ({ guild_id: id }: { guild_id: string }) => recheck(id));
  }
  // By then every server that is not in an outage has arrived.
  client.on(Events.ShardReady, reconcile);
  const timer = setInterval(() => [...sessions.keys()].map(reconcile), RECONCILE_EVERY).unref();
  return () => {
    isWatching = false;
    clearInterval(timer);
  };
}
