import { randomBytes } from 'node:crypto';
import type { Redis } from 'ioredis';

// A bot claims its shards in the name of a connection. Unlike a key, a name cannot be lost or refused for want of
// room, and it goes the moment that its process dies.

/** A holder speaks every few seconds. Silence this long means that its machine has gone without closing. */
export const SILENT_SECONDS = 15;

export interface Share {
  /** Null for as many as Discord advises. */
  count: number | null;
  /** Null for all. */
  shards: number[] | null;
}

export interface Claim extends Share {
  /** Begins with Redis's own time, so the earlier of two claims sorts first on any machine. */
  id: string;
}

export interface Holder extends Claim {
  address: string;
}

const nameOf = (prefix: string, { id, count, shards }: Claim): string =>
  ['knook-bot', prefix, id, count ?? '', shards?.join() ?? ''].join(':');

function holdersIn(list: unknown, prefix: string, db: number): Holder[] {
  return String(list)
    .split('\n')
    .flatMap((line) => {
      const field = (name: string) => new RegExp(`(?:^| )${name}=(\\S*)`).exec(line)?.[1] ?? '';
      const [kind, itsPrefix, id = '', count, shards] = field('name').split(':');
      const isOurs = kind === 'knook-bot' && itsPrefix === prefix && Number(field('db')) === db;
      if (!isOurs || Number(field('idle')) >= SILENT_SECONDS) return [];
      return {
        id,
        count: count ? Number(count) : null,
        shards: shards ? shards.split(',').map(Number) : null,
        address: field('addr').replace(/:\d+$/, ''),
      };
    });
}

const othersIn = (list: unknown, redis: Redis, prefix: string, own: Claim): Holder[] =>
  holdersIn(list, prefix, redis.options.db ?? 0).filter(({ id }) => id !== own.id);

/** Makes a claim and lists the others in one step, so of two made at once, just the second sees the first. */
export async function makeClaim(
  redis: Redis,
  prefix: string,
  share: Share,
): Promise<{ claim: Claim; others: Holder[] }> {
  const [seconds, micros] = await redis.time();
  const claim = {
    ...share,
    id: `${seconds}${String(micros).padStart(6, '0')}-${randomBytes(4).toString('hex')}`,
  };
  const name = nameOf(prefix, claim);
  const [, [error, list] = []] = (await redis.multi().client('SETNAME', name).client('LIST').exec()) ?? [];
  if (error) throw error;
  // It is made again on each reconnection.
  redis.options.connectionName = name;
  return { claim, others: othersIn(list, redis, prefix, claim) };
}

/** Lists the other claims. Asking is also what shows that this one's holder is alive. */
export async function otherClaims(redis: Redis, prefix: string, own: Claim): Promise<Holder[]> {
  const [list, replication] = await Promise.all([redis.client('LIST'), redis.info('replication')]);
  // This connection never writes, so no refusal would tell it of a failover.
  if (/^role:slave/m.test(replication)) redis.disconnect(true);
  return othersIn(list, redis, prefix, own);
}

export const uptimeSeconds = async (redis: Redis): Promise<number> =>
  Number(/^uptime_in_seconds:(\d+)/m.exec(await redis.info('server'))?.[1]);
