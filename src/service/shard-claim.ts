import { setTimeout as sleep } from 'node:timers/promises';
import { counted } from '../engine/vocabulary.js';
import {
  type Holder,
  makeClaim,
  otherClaims,
  type Share,
  SILENT_SECONDS,
  uptimeSeconds,
} from '../store/processes/claims.js';
import { HostError, messageOf } from './host-error.js';
import type { Log } from './log.js';
import { connect, FAIL_FAST } from './redis/connect.js';
import type { Settings } from './settings.js';

const CHECK_EVERY = 3000;
const RECONNECT = 50;
/** How long a running bot is given to claim again on a Redis that has just restarted. */
const RETURN_TIME = 300;

export interface ShardClaim {
  /** Settles with the cause if another bot turns out to have claimed these shards earlier. */
  lost: Promise<HostError>;
  release(): void;
}

/** Shards that are counted differently divide the servers differently, so they always clash. */
const clashes = (one: Share, other: Share): boolean =>
  one.count !== other.count ||
  !one.shards ||
  one.shards.some((shard) => other.shards?.includes(shard) ?? true);

function refusal({ count, shards, address }: Holder): HostError {
  const share = shards && count ? `SHARDS=${shards} of ${counted(count, 'shard')}` : 'every shard';
  return new HostError(
    `Knook is already running on this Redis, from ${address}, and serves ${share}. Two would answer each player twice. ` +
      'Stop that one first, or give each bot its own SHARDS and the same SHARD_COUNT. `knook worker` adds a worker. ' +
      `If that machine has just gone down, try again in ${SILENT_SECONDS} seconds.`,
  );
}

/** Makes this process the only bot on its shards, or throws. */
export async function claimShards(url: string, settings: Settings, log: Log): Promise<ShardClaim> {
  const { prefix, shardCount = null, shards = null } = settings;
  const redis = await connect(url, { ...FAIL_FAST, retryStrategy: () => RECONNECT });
  let timer: NodeJS.Timeout | undefined;
  const release = () => {
    clearInterval(timer);
    redis.disconnect();
  };
  try {
    if ((await uptimeSeconds(redis)) < 2) await sleep(RETURN_TIME);
    const { claim, others } = await makeClaim(redis, prefix, { count: shardCount, shards });
    const rival = others.find((other) => clashes(claim, other));
    if (rival) throw refusal(rival);
    // Two can still meet, if the first was cut off from Redis while the second started.
    const lost = new Promise<HostError>((resolve) => {
      timer = setInterval(async () => {
        const present = await otherClaims(redis, prefix, claim).catch(() => []);
        const elder = present.find((other) => other.id < claim.id && clashes(claim, other));
        if (elder) resolve(refusal(elder));
      }, CHECK_EVERY);
    });
    return { lost, release };
  } catch (error) {
    release();
    if (error instanceof HostError) throw error;
    if (!/EXECABORT|NOPERM|unknown|not allowed|not supported/i.test(messageOf(error)))
      throw new HostError(`Cannot use Redis (${messageOf(error)}). Start Knook again.`);
    log.logger.warn(
      'This Redis does not allow CLIENT LIST, so a second bot on these shards cannot be refused',
    );
    return { lost: new Promise(() => {}), release };
  }
}
