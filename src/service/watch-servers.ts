import { type Client, Events, GatewayDispatchEvents, ShardClientUtil } from 'discord.js';
import type { Backend } from '../games/backend.js';
import { threadChanged } from '../games/pauses.js';
import { knownGuilds, setBotPresent } from '../games/servers.js';
import type { Log } from './log.js';

const RECONCILE_EVERY = 3_600_000;

/** Catches up on servers that removed or added the bot while it, or Redis, was away. */
async function reconcile({ ws, guilds, options }: Client, backend: Backend): Promise<void> {
  for (const id of await knownGuilds(backend)) {
    if (ws.shards.has(ShardClientUtil.shardIdForGuildId(id, options.shardCount ?? 1)))
      await setBotPresent(backend, id, guilds.cache.has(id));
  }
}

/** Follows what happens to servers and threads. Returns what stops it. */
export function watchServers(client: Client, backend: Backend, { report }: Log): () => void {
  // One at a time, so that a removal and a return cannot overtake each other.
  let last: Promise<unknown> = Promise.resolve();
  const inTurn = (work: () => Promise<unknown>) => {
    last = last.then(work).catch((error) => report(error, "A server's news was not recorded"));
  };
  client.on(Events.GuildCreate, ({ id }) => inTurn(() => setBotPresent(backend, id, true)));
  client.on(Events.GuildDelete, ({ id }) => inTurn(() => setBotPresent(backend, id, false)));
  // The raw events, as discord.js drops those of a thread that it has not cached.
  client.ws.on(GatewayDispatchEvents.ThreadDelete, ({ id }) =>
    inTurn(() => threadChanged(backend, id, 'deleted')),
  );
  client.ws.on(GatewayDispatchEvents.ThreadUpdate, ({ id, thread_metadata: state }) =>
    inTurn(() => threadChanged(backend, id, state?.locked ? 'locked' : 'open')),
  );
  const catchUp = () => client.isReady() && inTurn(() => reconcile(client, backend));
  client.once(Events.ClientReady, catchUp);
  const timer = setInterval(catchUp, RECONCILE_EVERY).unref();
  return () => clearInterval(timer);
}
