import { spawn, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, linkSync, mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { requireRoom } from '../disk.js';
import { dataFolderError } from '../files.js';
import { codeOf, HostError, messageOf } from '../host-error.js';
import type { Log } from '../log.js';
import { addressIn, bringHome, isAtHome, workingFolderOf } from './own-folder.js';
import { OwnLog } from './own-log.js';

// All of Knook's processes on one data folder share one server. The first starts it, and the last stops it.
// Its address is kept in the folder, so one that outlived a killed Knook is taken over and never doubled.

const HOLDER = 'knook-holder';
const ADDRESS = /^redis:\/\/:\w+@127\.0\.0\.1:\d{1,5}$/;
const TRIES = 300;
const PAUSE = 50;

/** The files of Knook's own Redis, which someone may delete while it runs. */
export interface OwnFiles {
  areWhole(): Promise<boolean>;
  writeAgain(): Promise<void>;
}

export interface RedisServer {
  url: string;
  files?: OwnFiles;
  /** Throws if it is known that the server has no room to write. */
  requireRoom(): void;
  release(): Promise<void>;
}

function findProgram(): string {
  const program = ['redis-server', 'valkey-server'].find((name) => !spawnSync(name, ['--version']).error);
  if (program) return program;
  const install = process.platform === 'darwin' ? 'brew install redis' : 'sudo apt-get install redis-server';
  throw new HostError(`Knook needs Redis, and none is installed. Run \`${install}\`, or set REDIS_URL.`);
}

async function ensureAddress(file: string): Promise<string> {
  if (existsSync(file)) return readFileSync(file, 'utf8').trim();
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  // A link appears whole or not at all, so two processes that start at once agree.
  const draft = `${file}.${process.pid}`;
  writeFileSync(draft, `redis://:${randomBytes(16).toString('hex')}@127.0.0.1:${port}`, { mode: 0o600 });
  try {
    linkSync(draft, file);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') writeFileSync(file, readFileSync(draft), { mode: 0o600, flag: 'a' });
  }
  rmSync(draft);
  return readFileSync(file, 'utf8').trim();
}

/** Resolves when the server has ended. It is detached, so that Ctrl+C stops Knook first. */
function launch(folder: string, url: string): Promise<unknown> {
  const { port, password } = new URL(url);
  const program = findProgram();
  // From Redis 7, a server can be sent to another folder only with this, which older ones refuse.
  const isOld = / v=[1-6]\./.test(String(spawnSync(program, ['--version']).stdout));
  const movable = isOld ? '' : 'enable-protected-configs local\n';
  const child = spawn(program, ['-'], {
    cwd: folder,
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const settings = `bind 127.0.0.1\nport ${port}\nrequirepass ${password}\nlogfile redis.log\nsave ""\n`;
  child.stdin
    .on('error', () => {})
    .end(`${settings}${movable}appendonly yes\nappendfsync always\nmaxmemory-policy noeviction\n`);
  child.unref();
  return once(child, 'exit').catch(() => {});
}

/** A connection to this folder's server, or what is at its address instead. */
async function knock(folder: string, url: string): Promise<Redis | 'nothing' | 'stranger' | 'silence'> {
  const options = { lazyConnect: true, retryStrategy: null, commandTimeout: 3000, connectionName: HOLDER };
  const redis = new Redis(url, options);
  let cause = '';
  redis.on('error', (error) => {
    cause ||= messageOf(error);
  });
  try {
    await redis.connect();
    if ((await workingFolderOf(redis)) === folder) return redis;
  } catch (error) {
    cause ||= messageOf(error);
  }
  redis.disconnect();
  if (/ECONNREFUSED/.test(cause)) return 'nothing';
  return /timed out|ECONNRESET|EPIPE|Connection is closed/.test(cause) ? 'silence' : 'stranger';
}

async function hold(folder: string, mayMove: boolean, log?: Log): Promise<{ url: string; holder: Redis }> {
  const file = join(folder, 'address');
  const ownLog = new OwnLog(folder);
  let launches = 0;
  let running = false;
  for (let tries = 0, silences = 0; tries < TRIES && silences < 4; tries++) {
    const url = await ensureAddress(file).catch((error) => Promise.reject(dataFolderError(folder, error)));
    const found = ADDRESS.test(url) ? await knock(folder, url) : 'stranger';
    if (found instanceof Redis) {
      const { repair } = ownLog;
      if (repair) log?.logger.warn(repair);
      return { url, holder: found };
    }
    if (found === 'silence') silences++;
    if (found === 'stranger' && mayMove) rmSync(file, { force: true });
    if (found === 'nothing' && !running) {
      if (++launches > 2) break;
      running = true;
      void launch(folder, url).then(() => {
        running = false;
      });
    }
    await sleep(PAUSE);
  }
  requireRoom(folder);
  throw ownLog.failure(findProgram(), file);
}

function prepare(dataDir: string): string {
  const folder = join(dataDir, 'redis');
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(join(folder, 'redis.log'), '', { flag: 'a' });
    requireRoom(folder);
    return realpathSync(folder);
  } catch (error) {
    throw dataFolderError(folder, error);
  }
}

/** Starts or joins the data folder's Redis, and starts it again if it dies. */
export async function ownServer(dataDir: string, log?: Log): Promise<RedisServer> {
  const folder = prepare(dataDir);
  let { url, holder } = await hold(folder, true, log);
  let released = false;
  async function revive(): Promise<void> {
    while (!released) {
      await sleep(1000, null, { ref: false });
      if (released) return;
      try {
        // Redis ends itself when a write finds the disk full, and would again.
        requireRoom(folder);
        holder = (await hold(folder, false, log)).holder.once('end', revive);
        return;
      } catch (error) {
        log?.report(error, "Knook's own Redis has stopped, and is started again as soon as it can be");
      }
    }
  }
  holder.once('end', revive);
  return {
    url,
    files: {
      areWhole: () => isAtHome(holder, folder, url),
      async writeAgain() {
        const other = addressIn(folder);
        const found = other !== url && ADDRESS.test(other) ? await knock(folder, other) : null;
        if (!(found instanceof Redis)) return bringHome(holder, folder, url);
        found.disconnect();
        throw new HostError('Another Knook has begun there with no games. Stop that one.');
      },
    },
    requireRoom: () => requireRoom(folder),
    async release() {
      released = true;
      // Giving up the name before looking means that two who leave at once cannot each wait for the other.
      const clients = await holder
        .client('SETNAME', '')
        .then(() => holder.client('LIST'))
        .catch(() => '');
      if (!String(clients).includes(`name=${HOLDER} `)) await holder.shutdown().catch(() => {});
      holder.disconnect();
    },
  };
}
