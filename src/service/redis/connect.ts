import { isIP } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis, type RedisOptions } from 'ioredis';
import { HostError, messageOf } from '../host-error.js';
import type { Log } from '../log.js';
import type { Settings } from '../settings.js';
import { ownServer, type RedisServer } from './own-server.js';

const TRIES = 8;
const retryStrategy = (tries: number): number => Math.min(100 * tries, 1000);

/** A command fails at once while Redis is away, and is never sent twice, so a player can be told its fate. */
export const FAIL_FAST: RedisOptions = {
  enableOfflineQueue: false,
  autoResendUnfulfilledCommands: false,
  maxRetriesPerRequest: 0,
  commandTimeout: 5000,
};

/** A command waits for Redis to come back, as BullMQ's workers need. */
export const PATIENT: RedisOptions = { maxRetriesPerRequest: null };

/** The name of a running Knook's connection. */
export const serviceName = ({ prefix }: Settings): string => `knook-service:${prefix}`;

export const isKnookRunning = async (redis: Redis, settings: Settings): Promise<boolean> =>
  String(await redis.client('LIST').catch(() => '')).includes(`name=${serviceName(settings)} `);

export const openServer = async ({ redisUrl, dataDir }: Settings, log?: Log): Promise<RedisServer> =>
  redisUrl ? { url: redisUrl, requireRoom() {}, release: async () => {} } : ownServer(dataDir, log);

/** What every connection needs. BullMQ copies it to those that it makes. */
function commonOptions(url: string): RedisOptions {
  const { protocol, hostname } = new URL(url);
  const isAddress = hostname.startsWith('[') || isIP(hostname) !== 0;
  return {
    lazyConnect: true,
    connectTimeout: 5000,
    retryStrategy,
    // After a failover the old primary only reads, and a new connection finds the new one.
    reconnectOnError: ({ message }) => /\b(READONLY|UNBLOCKED)\b/.test(message),
    // Hosted services choose the certificate, or the server itself, by this name.
    ...(protocol === 'rediss:' && { tls: isAddress ? {} : { servername: hostname } }),
  };
}

/** A write to the socket costs far more than a command, so all the commands of one turn of the event loop share one. */
class BatchingRedis extends Redis {
  override sendCommand(...given: Parameters<Redis['sendCommand']>): unknown {
    const { stream } = this;
    if (this.status === 'ready' && !stream.writableCorked) {
      stream.cork();
      setImmediate(() => stream.uncork());
    }
    return super.sendCommand(...given);
  }
}

/** Gives a Redis that is just starting two seconds to appear. Once connected, it reconnects for ever. */
export async function connect(url: string, options: RedisOptions): Promise<Redis> {
  let cause = '';
  for (let tries = 0; tries < TRIES && !/timed out|ETIMEDOUT|AUTH|WRONGPASS/.test(cause); tries++) {
    const redis = new BatchingRedis(url, { ...commonOptions(url), ...options, replyMapping: 'legacy' });
    cause = '';
    redis.on('error', (error) => {
      cause ||= messageOf(error);
    });
    try {
      await redis.connect();
      return redis;
    } catch (error) {
      cause ||= messageOf(error);
      redis.disconnect();
      await sleep(250);
    }
  }
  const mend = /AUTH|WRONGPASS/.test(cause)
    ? 'Check the password in REDIS_URL'
    : 'Start it, or fix REDIS_URL';
  throw new HostError(`Cannot use Redis at ${new URL(url).host} (${cause}). ${mend}.`);
}

/** For a command that uses Redis and then ends. */
export async function withRedis<T>(settings: Settings, work: (redis: Redis) => Promise<T>): Promise<T> {
  const server = await openServer(settings);
  try {
    const redis = await connect(server.url, { ...FAIL_FAST, commandTimeout: 20_000 });
    return await work(redis).finally(() => redis.disconnect());
  } catch (error) {
    // A full disk ends Redis, and shows here only as a lost connection.
    server.requireRoom();
    throw error;
  } finally {
    await server.release();
  }
}
