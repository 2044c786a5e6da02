import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { DefaultRestOptions, DiscordAPIError, REST, type RESTOptions } from 'discord.js';
import type { Obstacle } from '../games/records.js';
import { returnPermit, takePermit } from '../store/pace.js';
import type { Store } from '../store/store.js';

export interface Access {
  token: string;
  apiUrl: string | undefined;
  /** Shared by all workers. 0 turns the limit off. */
  requestsPerSecond: number;
}

const TOKEN_RETRY = 60_000;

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

/** For requests that count towards Discord's global limit. */
export function pacedRest(store: Store, access: Access): REST {
  const rest = new REST({
    ...restOptions(access),
    async makeRequest(url, init) {
      const response = await paced(store, access.requestsPerSecond, () =>
        DefaultRestOptions.makeRequest(url, init),
      );
      // A 401 makes the client forget its token, which stops a storm of them. It may have been a passing fault.
      if (response.status === 401) setTimeout(() => rest.setToken(access.token), TOKEN_RETRY).unref();
      return response;
    },
  });
  return rest.setToken(access.token);
}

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
  200000: 'automod',
  200001: 'automod',
};

/** What an error means for a game, or null if trying again may work. */
export function obstacleOf(error: unknown): Obstacle | null {
  if (!(error instanceof DiscordAPIError) || ![400, 403, 404, 413].includes(error.status)) return null;
  return OBSTACLES[Number(error.code)] ?? 'refused';
}

/** Tries with the players' names, and again without them if AutoMod objects. */
export const pastAutoMod = <T>(request: (anonymous: boolean) => Promise<T>): Promise<T> =>
  request(false).catch((error) => (obstacleOf(error) === 'automod' ? request(true) : Promise.reject(error)));
