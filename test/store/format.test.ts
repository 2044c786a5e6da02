import { Redis } from 'ioredis';
import { afterAll, expect, test } from 'vitest';
import { checkFormat } from '../../src/store/format.js';
import { startRedis } from '../support/redis.js';

const server = await startRedis();
const redis = new Redis(server.url).on('error', () => {});
afterAll(async () => {
  redis.disconnect();
  await server.stop();
});

test('an empty Redis is stamped, and the stamp outlives a kill', async () => {
  await Promise.all([checkFormat(redis, 'a'), checkFormat(redis, 'a')]);
  await server.restart();
  expect(await redis.get('a:format')).toBe('3');
});

test.each([
  ['4', /newer Knook \(format 4/],
  ['one', /no Knook writes/],
])('the stamp %s is refused and left alone', async (stamp, cause) => {
  await redis.set('b:format', stamp);
  await expect(checkFormat(redis, 'b')).rejects.toThrow(cause);
  expect(await redis.get('b:format')).toBe(stamp);
});

test('a full Redis is accepted, and an older stamp is raised even there', async () => {
  await redis.mset('c:format', 3, 'd:format', 1);
  await redis.config('SET', 'maxmemory', '1');
  await Promise.all([checkFormat(redis, 'c'), checkFormat(redis, 'd'), checkFormat(redis, 'd')]);
  expect(await redis.mget('c:format', 'd:format')).toEqual(['3', '3']);
});
