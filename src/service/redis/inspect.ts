import type { Redis } from 'ioredis';

export interface Finding {
  verdict: 'ok' | 'warn' | 'fail';
  /** What was found and, unless all is well, how to mend it. */
  text: string;
}

const finding = (
  isWell: boolean,
  well: string,
  unwell: string,
  verdict: 'warn' | 'fail' = 'fail',
): Finding => (isWell ? { verdict: 'ok', text: well } : { verdict, text: unwell });

/** Whether this Redis is one that never loses a game. */
export async function inspectRedis(redis: Redis): Promise<Finding[]> {
  const info = await redis.info();
  const field = (name: string) => new RegExp(`^${name}:(.*)$`, 'm').exec(info)?.[1] ?? 'unknown';
  const version = field('redis_version');
  const [major = 0, minor = 0] = version.split('.').map(Number);
  const policy = field('maxmemory_policy');
  const limit = Number(field('maxmemory'));
  // A managed Redis turns CONFIG off, or hides this setting.
  const [, fsync = 'unknown'] = (await redis.config('GET', 'appendfsync').catch(() => [])) as string[];
  const noFile: Finding =
    fsync === 'unknown' || Number(field('connected_slaves')) > 0
      ? {
          verdict: 'warn',
          text: "Redis has no append-only file, so a crash can lose the last moves. On a managed Redis, turn on its provider's persistence or a replica.",
        }
      : {
          verdict: 'fail',
          text: 'Redis has no append-only file, so a crash loses moves. Run `CONFIG SET appendonly yes` in redis-cli, and set `appendonly yes` in its configuration.',
        };
  return [
    finding(
      major * 100 + minor >= 602,
      `Redis is version ${version}.`,
      `Redis is version ${version}. Upgrade it to 6.2 or later.`,
    ),
    field('aof_enabled') === '1'
      ? finding(
          fsync === 'always',
          'Redis writes each change to its append-only file.',
          `Redis has appendfsync ${fsync}, so a power cut can lose the last moves. Set \`appendfsync always\` in its configuration.`,
          'warn',
        )
      : noFile,
    finding(
      policy === 'noeviction',
      'Redis evicts nothing.',
      `Redis has the eviction policy ${policy}, so it may delete games. Set \`maxmemory-policy noeviction\` in its configuration.`,
      policy === 'unknown' ? 'warn' : 'fail',
    ),
    finding(
      !(limit > 0 && Number(field('used_memory')) > 0.9 * limit),
      `Redis uses ${field('used_memory_human')} of memory.`,
      'Redis is full or nearly so, and then refuses moves. Raise `maxmemory` in its configuration.',
    ),
    finding(
      field('aof_last_write_status') !== 'err' && field('rdb_last_bgsave_status') !== 'err',
      'Redis can write to its disk.',
      "Redis cannot write to its disk, which is probably full, and then refuses moves. Free some space on it, but delete none of Redis's files.",
    ),
    finding(
      field('role') !== 'slave',
      'Redis is a primary.',
      'Redis is a read-only replica, so it refuses moves. Point REDIS_URL at the primary.',
    ),
  ];
}
