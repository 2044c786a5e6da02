import { createHash } from 'node:crypto';
import type { Redis } from 'ioredis';

export type Script = (redis: Redis, keys: string[], args: (string | number)[]) => Promise<unknown>;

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
