import { createHash } from 'node:crypto';
import type { Redis } from 'ioredis';

export type Script = (redis: Redis, keys: string[], args: (string | number)[]) => Promise<unknown>;

/** Sets `now` in a script. Redis's own clock is the one that all machines share. */
export const NOW = `
local time = redis.call('TIME')
local now = time[1] * 1000 + math.ceil(time[2] / 1000)`;

/** A Lua script that is sent in full only when Redis does not have it. */
export function script(lua: string): Script {
  const sha = createHash('sha1').update(lua).digest('hex');
  return (redis, keys, args) =>
    redis
      .evalsha(sha, keys.length, ...keys, ...args)
      .catch((error) =>
        String(error).includes('NOSCRIPT')
          ? redis.eval(lua, keys.length, ...keys, ...args)
          : Promise.reject(error),
      );
}
