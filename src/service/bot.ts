import { setTimeout as sleep } from 'node:timers/promises';
import {
  Client,
  Events,
  GatewayDispatchEvents,
  GatewayIntentBits,
  Options,
  Partials,
  Status,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { dispatcher } from '../commands/dispatch.js';
import type { NamedMembers } from '../commands/place.js';
import type { Backend } from '../games/backend.js';
import { type Access, replyRest, restOptions } from '../jobs/discord/discord.js';
import type { Queues } from '../jobs/queues.js';
import { markShardAlive, markShardBack } from '../store/clocks/clock.js';
import { recentLogins, recordLogin } from '../store/processes/logins.js';
import { discordTrouble, registerCommands, WRONG_TOKEN } from './discord-account.js';
import { HostError, messageOf } from './host-error.js';
import type { Log } from './log.js';
import { loginDelay } from './login-pace.js';
import type { Metrics } from './monitor.js';
import type { Settings } from './settings.js';
import { watchServers } from './watch-servers.js';

const HEARTBEAT = 1000;
const AUTHENTICATION_FAILED = 4004;

export interface BotParts {
  settings: Settings;
  access: Access;
  backend: Backend;
  queues: Queues;
  log: Log;
  metrics: Metrics;
}

const makeClient = ({ settings: { shards, shardCount }, access }: BotParts): Client =>
  new Client({
    intents: [GatewayIntentBits.Guilds],
    // An archived thread is not in the cache, so it is taken from the interaction.
    partials: [Partials.Channel],
    ...(shardCount
      ? { shardCount, shards: shards ?? Array.from({ length: shardCount }, (_, shard) => shard) }
      : { shards: 'auto' }),
    // A first answer is refused if it comes again, and an edit does no harm, so both may be retried.
    // A look at a thread is given up rather than keep its answer waiting on a rate limit.
    rest: { ...restOptions(access), retries: 2, rejectOnRateLimit: ['/channels'] },
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildMemberManager: { maxSize: 50, keepOverLimit: ({ id, client }) => id === client.user.id },
      UserManager: { maxSize: 1000, keepOverLimit: ({ id, client }) => id === client.user.id },
    }),
  });

/** Keeps the people whom recent commands named, from the raw event, which comes before discord.js's own. */
function rememberNamed({ ws }: Client): (interactionId: string) => NamedMembers {
  const recent = new LRUCache<string, NonNullable<NamedMembers>>({ max: 1000 });
  ws.on(GatewayDispatchEvents.InteractionCreate, ({ id, data }) => {
    if (data?.resolved?.members) recent.set(id, data.resolved.members);
  });
  return (id) => recent.get(id);
}

/** The gateway side: it hears players, and answers them. */
export class Bot {
  /** Settles with the cause if Discord ends the connection for good. */
  readonly lost: Promise<HostError>;
  private readonly client: Client;
  private readonly answering = new Set<Promise<void>>();
  private readonly unwatch: () => void;
  /** The shards whose last heartbeat was recorded. */
  private beating = new Set<number>();
  private beatAt = 0;
  private heartbeat: NodeJS.Timeout | undefined;

  constructor(private readonly parts: BotParts) {
    const { backend, queues, log, metrics } = parts;
    const client = makeClient(parts);
    const dispatch = dispatcher({
      backend,
      queueReply: (reply) => queues.queueReply(reply),
      followUps: replyRest(parts.access),
      namedIn: rememberNamed(client),
      report: log.report,
    });
    client.on(Events.InteractionCreate, (interaction) => {
      const stopTimer = metrics.interactions.startTimer();
      const answer = dispatch(interaction).finally(() => {
        stopTimer();
        this.answering.delete(answer);
      });
      this.answering.add(answer);
    });
    // An outage may begin and end between two heartbeats.
    client.on(Events.ShardReconnecting, (id) => this.beating.delete(id));
    backend.store.redis.on('close', () => this.beating.clear());
    const reportFault = (error: Error) => log.report(error, 'The gateway failed');
    client.on(Events.Error, reportFault).on(Events.ShardError, reportFault);
    this.lost = new Promise((resolve) =>
      client.on(Events.ShardDisconnect, ({ code }) => {
        const other = `Discord closed the connection with code ${code}. Check SHARDS and SHARD_COUNT.`;
        resolve(new HostError(code === AUTHENTICATION_FAILED ? WRONG_TOKEN : other));
      }),
    );
    this.unwatch = watchServers(client, backend, log);
    this.client = client;
  }

  get isConnected(): boolean {
    return this.client.isReady() && this.client.ws.shards.every(({ status }) => status === Status.Ready);
  }

  /** Logs in and registers the commands. */
  async connect(): Promise<{ name: string; applicationId: string }> {
    const { client, parts } = this;
    await this.awaitTurnToLogIn();
    const ready = new Promise<Client<true>>((resolve) => client.once(Events.ClientReady, resolve));
    const login = client.login(parts.access.token).then(() => ready, discordTrouble);
    const online = await Promise.race([login, this.lost]);
    if (online instanceof HostError) throw online;
    const applicationId = online.application.id;
    if (client.ws.shards.has(0)) {
      const changed = await registerCommands(client.rest, applicationId).catch((error) => {
        throw new HostError(
          `The slash commands could not be registered (${messageOf(error)}). Start Knook again.`,
        );
      });
      if (changed) parts.log.logger.info('Registered the slash commands');
    }
    await this.beat();
    this.heartbeat = setInterval(() => this.beat(), HEARTBEAT);
    parts.log.logger.info({ shards: [...client.ws.shards.keys()] }, 'The bot is connected');
    return { name: online.user.username, applicationId };
  }

  /** Stops hearing, then finishes the answers under way. */
  async stop(): Promise<void> {
    clearInterval(this.heartbeat);
    this.unwatch();
    await this.client.destroy();
    await Promise.all(this.answering);
  }

  private async awaitTurnToLogIn(): Promise<void> {
    const { backend, log, settings } = this.parts;
    const shard = settings.shards?.[0] ?? 0;
    const delay = loginDelay(await recentLogins(backend.store, shard, Date.now()), Date.now());
    if (delay > 0) {
      log.logger.warn(
        { seconds: Math.ceil(delay / 1000) },
        'Knook has restarted often, so it waits to log in',
      );
      await sleep(delay);
    }
    await recordLogin(backend.store, shard, Date.now()).catch((error) =>
      log.report(error, 'A login was not counted'),
    );
  }

  private async beat(): Promise<void> {
    const { backend, log } = this.parts;
    const { ws, options } = this.client;
    const alive = [...ws.shards.values()].filter(({ status }) => status === Status.Ready);
    // A beat that comes late shows that this process stood still.
    const isBack =
      alive.some(({ id }) => !this.beating.has(id)) || performance.now() - this.beatAt > 2 * HEARTBEAT;
    this.beatAt = performance.now();
    const wall = backend.wallTime();
    this.beating = new Set(alive.map(({ id }) => id));
    await Promise.all([
      isBack && markShardBack(backend.store, wall),
      ...alive.map(({ id }) => markShardAlive(backend.store, id, options.shardCount ?? 1, wall)),
    ]).catch((error) => {
      this.beating.clear();
      log.report(error, 'A heartbeat was not recorded');
    });
  }
}
