import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { cleanUp, newFolder, Process, run } from '../support/cli.js';
import { Discord, until } from '../support/discord.js';
import { ask, startRedis } from '../support/redis.js';

const discord = await new Discord().listen();
const env = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl };
afterEach(cleanUp);
afterAll(() => discord.close());

const addressIn = (folder) => readFileSync(join(folder, 'data/redis/address'), 'utf8');

test("a damaged end of Redis's file is named, and the printed remedy keeps what came before", async () => {
  const cwd = newFolder();
  async function stop(knook, ...last) {
    const url = addressIn(cwd);
    await ask(url, ...last);
    await knook.end();
    await until(() => ask(url, 'PING').then(() => false, Boolean));
  }
  const start = () => new Process(['bot'], { env, cwd }).ready();
  await stop(await start(), 'SET', 'kept', 'yes');
  const file = readdirSync(cwd, { recursive: true }).find((name) => name.endsWith('.aof'));

  appendFileSync(join(cwd, file), Buffer.alloc(4096));
  const { code, stderr } = await run(['start'], { env, cwd });
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^Redis's append-only file is damaged/)]);
  for (const command of stderr.match(/^ {2}\S.*/gm)) execSync(`echo y | ${command}`);
  await stop(await start(), 'SET', 'cut', 'x'.repeat(5000));

  truncateSync(join(cwd, file), statSync(join(cwd, file)).size - 2500);
  const mended = await start();
  expect(mended.stderr).toContain('ended in the middle of a write');
  expect(await ask(addressIn(cwd), 'MGET', 'kept', 'cut')).toEqual(['yes', null]);
});

describe('the data folder, lost under a running Knook,', () => {
  const kept = async (cwd) => {
    await new Process(['bot'], { env, cwd }).ready();
    return ask(addressIn(cwd), 'MGET', 'knook:before', 'knook:after');
  };
  async function running() {
    const cwd = newFolder();
    const knook = await new Process(['bot'], { env, cwd }).ready();
    const url = addressIn(cwd);
    await ask(url, 'SET', 'knook:before', 'yes');
    async function stop() {
      await knook.end();
      await until(() => ask(url, 'PING').then(() => false, Boolean));
    }
    return { cwd, data: join(cwd, 'data'), knook, url, stop };
  }

  test('is written again, whether it is deleted, emptied or moved, and also just before a stop', async () => {
    const { cwd, data, knook, url, stop } = await running();
    const files = () => readdirSync(data, { recursive: true }).filter((name) => name.endsWith('.aof'));
    const remove = (path) => rmSync(path, { recursive: true, maxRetries: 5 });
    const losses = [
      () => remove(data),
      () => files().map((name) => remove(join(data, name))),
      () => renameSync(data, `${data}.old`),
    ];
    for (const [done, lose] of losses.entries()) {
      lose();
      await until(() => knook.stderr.match(/written them there again/g)?.length > done);
    }
    await ask(url, 'SET', 'knook:after', 'yes');
    remove(data);
    await stop();
    expect(await kept(cwd)).toEqual(['yes', 'yes']);
  });

  test('is backed up if it cannot be written again, up to the last write', async () => {
    const { cwd, data, knook, url, stop } = await running();
    knook.child.kill('SIGSTOP');
    rmSync(data, { recursive: true });
    writeFileSync(data, '');
    knook.child.kill('SIGCONT');
    await until(() => knook.stderr.includes('Every game is in this backup'));
    await ask(url, 'SET', 'knook:after', 'yes');
    await stop();
    rmSync(data);
    const [file, ...others] = readdirSync(join(cwd, 'backups'));
    expect([others, (await run(['restore', join('backups', file)], { cwd })).code]).toEqual([[], 0]);
    expect(await kept(cwd)).toEqual(['yes', 'yes']);
  });
});

// A real disk of 2 MB, which only the processes started `via` it can see. Linux alone can make one.
const PRIVATE = ['--map-root-user', '--mount'];
const MOUNT = 'mount -t tmpfs -o size=2m tmpfs "$0"';
const canMount = spawnSync('unshare', [...PRIVATE, 'sh', '-c', MOUNT, newFolder()]).status === 0;

describe.runIf(canMount)('a full disk', () => {
  const FULL = /disk that holds \S+ is full\. Free some space/;
  const keepers = [];
  afterAll(() => keepers.map((keeper) => keeper.kill()));

  async function smallDisk() {
    const folder = newFolder();
    const keeper = spawn('unshare', [...PRIVATE, 'sh', '-c', `${MOUNT} && echo && exec cat`, folder]);
    keepers.push(keeper);
    await once(keeper.stdout, 'data');
    const seen = `/proc/${keeper.pid}/root${folder}`;
    return {
      seen,
      via: [
        'nsenter',
        `--target=${keeper.pid}`,
        '--user',
        '--mount',
        '--preserve-credentials',
        `--wd=${seen}`,
      ],
      fill: () => expect(() => writeFileSync(join(seen, 'filler'), Buffer.alloc(2 ** 22))).toThrow('ENOSPC'),
      free: () => rmSync(join(seen, 'filler')),
    };
  }

  test('is named in the log and by each command, and freeing it is all that is needed', async () => {
    const { seen, via, fill, free } = await smallDisk();
    const knook = await new Process(['bot'], { env, via }).ready();
    const url = addressIn(seen);
    await ask(url, 'SET', 'kept', 'yes');
    fill();
    await expect(ask(url, 'SET', 'lost', 'x'.repeat(9000))).rejects.toThrow();
    await until(() => FULL.test(knook.stderr));
    for (const args of [['start'], ['backup', 'saved'], ['sandbox', '--port', '0']]) {
      const { code, stderr } = await run(args, { env, via });
      expect([code, stderr]).toEqual([1, expect.stringMatching(/^The disk[^\n]*\n$/)]);
    }
    free();
    await until(async () => /knook-holder/.test(await ask(url, 'CLIENT', 'LIST').catch(() => '')));
    expect(await ask(url, 'MGET', 'kept', 'lost')).toEqual(['yes', null]);
  });

  test('under a backup, or under the log, harms nothing else', async () => {
    const [{ seen, via, fill }, redis] = await Promise.all([smallDisk(), startRedis()]);
    const options = { env: { ...env, REDIS_URL: redis.url }, via };
    fill();
    const logged = [...via, 'sh', '-c', 'exec "$@" 2>log', 'sh'];
    const knook = await new Process(['bot'], { ...options, via: logged }).ready();
    expect((await run(['backup', 'saved'], options)).stderr).toMatch(
      /^Cannot write saved: the disk is full\. Free/,
    );
    expect(readdirSync(seen).sort()).toEqual(['filler', 'log']);
    expect((await knook.end()).code).toBe(0);
    await redis.stop();
  });

  test("under the sandbox's messages is named too", async () => {
    const [{ via, fill }, redis] = await Promise.all([smallDisk(), startRedis()]);
    const knook = await new Process(['sandbox', '--port', '0'], {
      env: { REDIS_URL: redis.url },
      via,
    }).ready();
    const [url] = knook.stdout.match(/http:\S+/);
    const { users, channels } = await (await fetch(`${url}/state`)).json();
    fill();
    const body = JSON.stringify({ userId: users[1].id, channelId: channels[0].id, command: 'rules' });
    await fetch(`${url}/gesture`, { method: 'POST', body });
    await until(() => FULL.test(knook.stderr));
    await knook.end();
    await redis.stop();
  });
});
