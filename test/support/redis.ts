import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Redis } from 'ioredis';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** One command, on a connection of its own. */
export function ask(url: string, command: string, ...args: (string | number)[]) {
  const client = new Redis(url, { retryStrategy: null }).on('error', () => {});
  return client.call(command, ...args).finally(() => client.disconnect());
}

const running = new Set<ChildProcess>();
process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL');
});

function launch(port: number, dir: string, extra: string[]) {
  const program = ['redis-server', 'valkey-server'].find((name) => !spawnSync(name, ['--version']).error);
  if (!program) throw new Error('The tests need redis-server or valkey-server on the PATH.');
  const settings = { bind: '127.0.0.1', port, dir, appendonly: 'yes', appendfsync: 'always', save: '' };
  const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const child = spawn(program, [...args, ...extra], { stdio: ['ignore', 'pipe', 'ignore'] });
  running.add(child);
  return new Promise<ChildProcess>((resolve, reject) => {
    let output = '';
    child.stdout.on('data', (chunk) => {
      output = output.slice(-2000) + chunk;
      if (/ready to accept connections/i.test(output)) resolve(child);
    });
    child.on('close', () => {
      running.delete(child);
      reject(new Error(`${program} did not start:\n${output}`));
    });
  });
}

/** A real Redis on a free loopback port, with an append-only file. `extra` are more server arguments. */
export async function startRedis(extra: string[] = []) {
  const dir = mkdtempSync(join(tmpdir(), 'knook-redis-'));
  const port = await freePort();
  let child = await launch(port, dir, extra);

  async function kill9() {
    if (!running.has(child)) return;
    child.kill('SIGKILL');
    await once(child, 'close');
  }

  return {
    url: `redis://127.0.0.1:${port}`,
    port,
    dir,
    get pid() {
      return child.pid as number;
    },
    kill9,
    /** Kills the server if it runs, and starts it again on the same port and files. */
    async restart() {
      await kill9();
      child = await launch(port, dir, extra);
    },
    /** Ends the server and deletes its files. */
    async stop() {
      await kill9();
      rmSync(dir, { recursive: true, force: true });
    },
  };
}
