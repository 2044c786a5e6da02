import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { DefaultRestOptions, DiscordAPIError, RateLimitError, REST, type RESTOptions } from 'discord.js';
import type { Backend } from '../../games/backend.js';
import type { Obstacle } from '../../games/records.js';
import { returnPermit, takePermit } from '../../store/processes/pace.js';
import type { Store } from '../../store/store.js';
import { passFence } from './fence.js';
import { MustWait, withinLimits } from './rate-limits.js';

export interface Access {
  token: string;
  apiUrl: string | undefined;
  /** Shared by all workers. 0 turns the limit off. */
  requestsPerSecond: number;
}

const TOKEN_RETRY = 60_000;
/** A wait up to this long is everyday pacing, which nobody needs to hear of. */
export const SHORT_WAIT = 5000;

/** discord.js would repeat a failed POST unasked. Only our own retries first check whether it worked. */
export const restOptions = ({ apiUrl }: Access): Partial<RESTOptions> => ({
  ...(apiUrl && { api: apiUrl }),
  retries: 0,
  // Each interaction's token gets a handler of its own, which would otherwise stay for an hour.
  handlerSweepInterval: 60_000,
  globalRequestsPerSecond: Number.POSITIVE_INFINITY,
});

async function paced<T>(store: Store, permits: number, request: () => Promise<T>): Promise<T> {
  if (permits === 0) return request();
  const id = randomUUID();
  for (let wait = await takePermit(store, id, permits); wait > 0; wait = await takePermit(store, id, permits))
    await sleep(wait);
  // A permit that is not given back runs out by itself.
  return request().finally(() => void returnPermit(store, id).catch(() => {}));
}

/** For requests that count towards Discord's global limit. It never sleeps through a rate limit, but throws. */
export function pacedRest(backend: Backend, access: Access): REST {
  const rest = new REST({
    ...restOptions(access),
    rejectOnRateLimit: () => true,
    // discord.js would add this to each wait, and so make a route's everyday five seconds a long one.
    offset: 0,
    async makeRequest(url, init) {
      const response = await withinLimits(backend, init.method ?? 'GET', url, () =>
        paced(backend.store, access.requestsPerSecond, () =>
          passFence().then(() => DefaultRestOptions.makeRequest(url, init)),
        ),
      );
      // A 401 makes the client forget its token, which stops a storm of them. It may have been a passing fault.
      if (response.status === 401) setTimeout(() => rest.setToken(access.token), TOKEN_RETRY).unref();
      return response;
    },
  });
  return rest.setToken(access.token);
}

/** For answers by an interaction's own token. One that must wait long fails, rather than hold up the others. */
export const replyRest = (access: Access): REST =>
  new REST({ ...restOptions(access), rejectOnRateLimit: ({ retryAfter }) => retryAfter > SHORT_WAIT });

export const codeOf = (error: unknown): number | null =>
  error instanceof DiscordAPIError ? Number(error.code) : null;

const OBSTACLES: Record<number, Obstacle> = {
  10003: 'deleted',
  10004: 'removed',
  50001: 'permission',
  50013: 'permission',
  50083: 'locked',
  160005: 'locked',
  160006: 'thread-limit',
  160007: 'thread-limit',
  200000: 'automod',
  200001: 'automod',
};

const CLOUDFLARE_BLOCK = 40_333;

/** An obstacle that Discord shows without refusing a request. */
export class Blocked extends Error {
  constructor(readonly obstacle: Obstacle) {
    super(obstacle);
  }
}

/** What a failed request calls for. */
export type Setback =
  /** It was not carried out, and must not be tried for `time` milliseconds. */
  | { kind: 'wait'; time: number }
  /** It may have been carried out, and may work next time. A `refusal` counts towards a ban: see `retryDelay`. */
  | { kind: 'passing'; refusal: 'blocked' | 'unknown' | null }
  /** It will fail until someone mends something. */
  | { kind: 'lasting'; obstacle: Obstacle };

export function setbackOf(error: unknown): Setback {
  if (error instanceof Blocked) return { kind: 'lasting', obstacle: error.obstacle };
  if (error instanceof MustWait) return { kind: 'wait', time: error.time };
  if (error instanceof RateLimitError) return { kind: 'wait', time: error.retryAfter };
  if (!(error instanceof DiscordAPIError) || error.status === 401) return { kind: 'passing', refusal: null };
  const obstacle = OBSTACLES[Number(error.code)];
  if (obstacle) return { kind: 'lasting', obstacle };
  // An answer with no code is a page of Cloudflare's.
  const isBlock = error.code === CLOUDFLARE_BLOCK || error.code === undefined;
  return { kind: 'passing', refusal: isBlock ? 'blocked' : 'unknown' };
}

/** The longest that owed work is put off at a time. */
export const LONGEST_DELAY = 600_000;

/** How long to leave a request alone after it has been refused this many times in a row. */
export const retryDelay = (refusals: number): number => Math.min(LONGEST_DELAY, 2500 * 2 ** refusals);

/** Tries with the players' names, and again without them if AutoMod objects. */
export const pastAutoMod = <T>(request: (anonymous: boolean) => Promise<T>): Promise<T> =>
  request(false).catch((error) =>
    OBSTACLES[codeOf(error) ?? 0] === 'automod' ? request(true) : Promise.reject(error),
  );

export function reportLongWait(
  report: (error: unknown, what: string) => void,
  error: unknown,
  time: number,
): void {
  if (time > SHORT_WAIT) report(error, `Discord makes posts wait for up to ${Math.ceil(time / 60_000)} min`);
}
