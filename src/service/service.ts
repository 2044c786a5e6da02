import { setTimeout as sleep } from 'node:timers/promises';
import type { Backend } from '../games/backend.js';
import { randomSeed } from '../games/ids.js';
import { clockLeadOver } from '../jobs/discord/clock-lead.js';
import { type Access, pacedRest } from '../jobs/discord/discord.js';
import { doorkeeperOver } from '../jobs/discord/doorkeeper.js';
import { Queues } from '../jobs/queues.js';
import { backupFailure } from '../store/backups/upkeep.js';
import { storedFormat } from '../store/format.js';
import { Store } from '../store/store.js';
import { keepDailyBackups } from './backups/daily.js';
import { BackupFolder } from './backups/folder.js';
import { Rescue } from './backups/rescue.js';
import { upgradeData } from './backups/upgrade.js';
import { Bot } from './bot.js';
import { fetchAccount, isWrongToken, WRONG_TOKEN } from './discord-account.js';
import { startHeartbeat } from './heartbeat.js';
import { HostError } from './host-error.js';
import { type Log, openLog } from './log.js';
import { type Health, Metrics, startMonitor } from './monitor.js';
import { connect, FAIL_FAST, openServer, PATIENT, serviceName } from './redis/connect.js';
import { inspectRedis } from './redis/inspect.js';
import { rewriteAfterErasures } from './redis/rewrite.js';
import { requireToken, type Settings } from './settings.js';
import { claimShards } from './shard-claim.js';
import { ShardWatch } from './shard-watch.js';

export type Role = 'bot' | 'worker';

/** How long work under way may take to finish. What is cut off stays owed. Docker allows ten seconds in all. */
const FINISH_TIME = 5000;

/** What a test may put in place of the real thing. */
export interface Surroundings extends Partial<Pick<Backend, 'wallTime' | 'newSeed'>> {
  writeLog?(line: string): void;
}

/** One process of Knook: its connections, and a bot, a worker or both. */
export class Service {
  readonly log: Log;
  bot: Bot | null = null;
  /** Settles with the cause if the bot cannot go on. */
  lost: Promise<HostError> | null = null;
  account: { name: string; applicationId: string } | null = null;
  private readonly metrics = new Metrics();
  /** What ends the work, and after that what closes the connections, last opened first. */
  private readonly finishers: (() => Promise<unknown>)[] = [];
  private readonly closers: (() => unknown)[] = [];
  private isStopped = false;

  constructor(
    private readonly settings: Settings,
    private readonly surroundings: Surroundings = {},
  ) {
    const { logger, report } = openLog(settings, surroundings.writeLog);
    const counted: Log['report'] = (error, what) => {
      // Work that a stop cut off finds its connections closed. It stays owed, so that is no fault.
      if (this.isStopped) return;
      this.metrics.faults.inc();
      report(error, what);
    };
    this.log = { logger, report: counted };
  }

  async start(roles: Role[]): Promise<Backend> {
    const { settings, log, metrics } = this;
    const access: Access = { ...settings, token: requireToken(settings) };
    const server = await openServer(settings, log);
    this.closers.push(server.release);
    const claim = roles.includes('bot') ? await claimShards(server.url, settings, log) : null;
    if (claim) this.closers.push(claim.release);
    const { backend, queues } = await this.openBackend(server.url);
    const rest = pacedRest(backend, access);
    backend.discord = { ...doorkeeperOver(rest), clockLead: () => clockLeadOver(rest) };
    const backups = new BackupFolder(settings);
    await upgradeData(backend, backups, log);
    const rescue = server.files && new Rescue(server.files, backend.store, backups, log);
    if (rescue) this.closers.push(() => rescue.stop());
    if (claim) {
      const bot = new Bot({ settings, access, backend, queues, log, metrics });
      this.bot = bot;
      this.lost = Promise.race([bot.lost, claim.lost]);
      this.finishers.push(() => bot.stop());
    }
    const watch = new ShardWatch(backend, log);
    this.closers.push(() => watch.stop());
    const health = () => this.health(backend, watch, rescue);
    const { monitorHost: host, monitorPort: port, heartbeatUrl } = settings;
    if (port) this.closers.push(await startMonitor({ host, port, backend, metrics, health }));
    if (settings.web) {
      const { startTouchBoard } = await import('./touch-board.js');
      this.closers.push(await startTouchBoard(backend, access, settings.web, log));
    }
    if (this.bot) this.account = await this.bot.connect();
    // A worker can wait out any other trouble with Discord.
    else if (await fetchAccount(access).then(() => false, isWrongToken)) throw new HostError(WRONG_TOKEN);
    if (roles.includes('worker')) {
      // A bot alone never loads the canvas or the computer.
      const { startWorkers } = await import('../jobs/workers.js');
      const connection = await connect(server.url, PATIENT);
      this.closers.push(() => connection.disconnect());
      const observe = (queue: string, seconds: number) => metrics.jobs.observe({ queue }, seconds);
      this.finishers.push(startWorkers({ backend, queues, access, connection, report: log.report, observe }));
      this.finishers.push(keepDailyBackups(backend.store, backups, log), rewriteAfterErasures(backend, log));
      log.logger.info('The worker is running');
    }
    if (heartbeatUrl) this.closers.push(startHeartbeat(heartbeatUrl, backend, health, log));
    return backend;
  }

  /** Safe at any point, after a failed start too. */
  async stop(): Promise<void> {
    const finished = async () => {
      for (const finish of this.finishers.splice(0)) await finish();
    };
    const report = (error: unknown) => this.log.report(error, 'Stopping was not clean');
    await Promise.race([finished().catch(report), sleep(FINISH_TIME, null, { ref: false })]);
    this.isStopped = true;
    for (const close of this.closers.splice(0).reverse())
      await Promise.resolve(close()).catch(() => this.log.logger.warn('A connection did not close cleanly'));
  }

  private async openBackend(url: string): Promise<{ backend: Backend; queues: Queues }> {
    const { log, settings, surroundings } = this;
    const redis = await connect(url, { ...FAIL_FAST, connectionName: serviceName(settings) });
    this.closers.push(() => redis.disconnect());
    redis.on('error', (error) => log.report(error, 'Redis is out of reach'));
    // The queues write at once, so a newer Knook's data is refused first.
    await storedFormat(redis, settings.prefix);
    for (const { verdict, text } of await inspectRedis(redis)) if (verdict !== 'ok') log.logger.warn(text);
    const store = new Store(redis, settings.prefix);
    const queues = new Queues(store);
    this.closers.push(() => queues.close());
    const backend: Backend = {
      store,
      publicUrl: settings.web?.publicUrl,
      wallTime: surroundings.wallTime ?? Date.now,
      newSeed: surroundings.newSeed ?? randomSeed,
      wake: (debt, id) =>
        void queues.wake(debt, id).catch((error) => log.report(error, 'A job was not queued')),
    };
    return { backend, queues };
  }

  private async health({ store }: Backend, watch: ShardWatch, rescue?: Rescue): Promise<Health> {
    const answers = store.redis.ping().then(Boolean, () => false);
    const failure = backupFailure(store).catch(() => null);
    const [redis, missingShards, backupFailed] = await Promise.all([answers, watch.missing(), failure]);
    return {
      redis,
      ...(this.bot && { gateway: this.bot.isConnected }),
      ...(missingShards.length > 0 && { shards: false, missingShards }),
      ...(backupFailed && { backup: false }),
      ...(rescue?.isWell === false && { dataFolder: false }),
    };
  }
}
