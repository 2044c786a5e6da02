import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Process } from '../../test/support/cli.js';
import { variablesFor } from '../../test/support/knook.js';

/** A `knook` process that is started again whenever it ends, as a supervisor would. */
class Supervised {
  private stopped = false;
  isFrozen = false;
  current: Process;

  constructor(
    private readonly role: string,
    private readonly env: object,
  ) {
    this.start();
  }

  private start(): void {
    this.current = new Process([this.role], { env: this.env });
    void this.current.ended.then(() => sleep(200)).then(() => this.stopped || this.start());
  }

  kill(): Promise<unknown> {
    return this.current.end('SIGKILL');
  }

  /** Stops the process where it stands, as a paused machine would. Returns what lets it go on. */
  freeze(): () => void {
    const { child } = this.current;
    child.kill('SIGSTOP');
    this.isFrozen = true;
    return () => {
      this.isFrozen = false;
      child.kill('SIGCONT');
    };
  }

  stop(): Promise<unknown> {
    this.stopped = true;
    return this.current.end();
  }
}

/** Carries the bot's connection to Redis, so that it can be cut at an exact moment. */
async function openTap(redisPort: number) {
  let trigger: (() => void) | null = null;
  const server = createServer({ noDelay: true }, (bot) => {
    const redis = connect({ port: redisPort, host: '127.0.0.1', noDelay: true });
    redis.pipe(bot);
    for (const socket of [bot, redis])
      socket.on('error', () => {}).on('close', () => [bot, redis].map((each) => each.destroy()));
    bot.on('data', (chunk) => {
      redis.write(chunk);
      if (!trigger || !chunk.includes(':log:')) return;
      // The write goes through and is answered. Nothing that the bot sends after it does.
      bot.pause();
      redis.once('data', trigger);
      trigger = null;
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `redis://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** Resolves when an action has just been written, and its job can no longer be queued. */
    afterNextWrite: () =>
      new Promise<void>((resolve) => {
        trigger = resolve;
      }),
    close: () => server.close(),
  };
}

export type Cluster = Awaited<ReturnType<typeof startCluster>>;

export async function startCluster(discord, redis, [botPort, workerPort]: number[]) {
  // The workers share a port, so one takes it over when the other is killed.
  const web = { KNOOK_PUBLIC_URL: `http://127.0.0.1:${botPort}`, KNOOK_WEB_PORT: workerPort };
  const env = { ...variablesFor(discord, redis), ...web };
  const tap = await openTap(redis.port);
  const bot = new Supervised('bot', { ...env, REDIS_URL: tap.url, KNOOK_WEB_PORT: botPort });
  const workers = [new Supervised('worker', env), new Supervised('worker', env)];
  await Promise.all([bot, ...workers].map(({ current }) => current.ready()));
  return {
    discord,
    redis,
    tap,
    bot,
    workers,
    async stop() {
      await Promise.all([bot, ...workers].map((each) => each.stop()));
      tap.close();
    },
  };
}
