import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { inviteLink } from '../messages/servers/invite.js';
import { furnish, openWith } from '../sandbox/opening.js';
import { StandIn } from '../sandbox/stand-in.js';
import { fullDiskError, isDiskFull } from '../service/disk.js';
import { dataFolderError, say } from '../service/files.js';
import { HostError, messageOf } from '../service/host-error.js';
import { isKnookRunning, withRedis } from '../service/redis/connect.js';
import { type Role, Service } from '../service/service.js';
import { isLoopback, loadSettings, type Settings } from '../service/settings.js';
import type { WebAddress } from '../web/site.js';

const SANDBOX_PORT = 4000;
const STOP_TIME = 9000;

/** Runs a service until a signal or a fatal fault, and then ends the process. */
async function run(
  settings: Settings,
  roles: Role[],
  announce: (service: Service) => unknown,
): Promise<void> {
  // Sent pictures lie outside the heap until a full collection frees them. V8 would let the heap triple between two.
  setFlagsFromString('--heap-growing-percent=20');
  const service = new Service(settings);
  const { logger, report } = service.log;
  // Output that cannot be written must not stop the games.
  process.stdout.removeAllListeners('error').on('error', () => {});
  let stopping = false;
  async function stop(code: number): Promise<void> {
    if (stopping) return;
    stopping = true;
    logger.info('Stopping');
    setTimeout(() => process.exit(code), STOP_TIME);
    await service.stop();
    process.exit(code);
  }
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop(0));
  process.on('unhandledRejection', (error) => report(error, 'A failure was not handled'));
  process.on('uncaughtException', (error) => {
    report(error, 'Knook has crashed');
    void stop(1);
  });
  try {
    await service.start(roles);
  } catch (error) {
    if (stopping) return;
    await service.stop();
    throw error;
  }
  await announce(service);
  void service.lost?.then((error) => {
    report(error, 'The bot cannot go on');
    return stop(1);
  });
}

export const serve = async (roles: Role[]): Promise<void> => {
  const settings = await loadSettings();
  await run(settings, roles, ({ account }) => {
    if (!settings.redisUrl) say(`Games are kept in ${settings.dataDir}.`);
    if (roles.includes('worker')) say(`Daily backups go to ${settings.backupDir}.`);
    if (settings.web)
      say(`The touch board is at ${settings.web.publicUrl}, by way of port ${settings.web.port}.`);
    if (!account) say('The worker is running.');
    else say(`Connected as ${account.name}. To add it to a server, open:`, inviteLink(account.applicationId));
  });
};

async function openStandIn(folder: string, port: number | undefined): Promise<StandIn> {
  let standIn: StandIn;
  try {
    standIn = new StandIn(folder);
    furnish(standIn.world);
  } catch (error) {
    throw dataFolderError(folder, error);
  }
  return standIn.listen(port ?? SANDBOX_PORT).catch((error) => {
    if (port === undefined) return standIn.listen(0);
    throw new HostError(`Cannot listen on port ${port} (${messageOf(error)}). Choose another with --port.`);
  });
}

/** The port itself, or for 0 any that is free. Null if it is taken. */
async function freePort(port: number): Promise<number | null> {
  const server = createServer();
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
    return (server.address() as AddressInfo).port;
  } catch {
    return null;
  } finally {
    await new Promise((resolve) => server.close(resolve));
  }
}

/** From here up, the system may give a free port to any outgoing connection before we listen on it. */
const FIRST_PASSING_PORT = 32_768;

/** Never at the real bot's public address. The port after the sandbox's own keeps links good from run to run. */
async function sandboxBoard(real: WebAddress | undefined, { url }: StandIn): Promise<WebAddress> {
  const always = { host: '127.0.0.1', sandboxUrl: url };
  if (real && isLoopback(real.publicUrl) && (await freePort(real.port))) return { ...real, ...always };
  const next = Number(new URL(url).port) + 1;
  const port = (await freePort(next < FIRST_PASSING_PORT ? next : 0)) ?? (await freePort(0)) ?? 0;
  return { ...always, port, publicUrl: `http://127.0.0.1:${port}` };
}

function showInBrowser(url: string): void {
  const opener = { darwin: 'open', win32: 'explorer' }[process.platform as string] ?? 'xdg-open';
  // The address has been printed, so a machine with no browser loses nothing.
  spawn(opener, [url], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}

export async function sandbox({ port }: { port?: number }): Promise<void> {
  const real = await loadSettings();
  const dataDir = join(real.dataDir, 'sandbox');
  const standIn = await openStandIn(join(dataDir, 'discord'), port);
  const [guildId] = standIn.world.guilds.keys();
  const settings: Settings = {
    ...real,
    dataDir,
    backupDir: join(dataDir, 'backups'),
    token: standIn.token,
    apiUrl: standIn.apiUrl,
    // On a shared Redis, this keeps it apart from the real games and from any other sandbox.
    prefix: `sandbox-${guildId}`,
    logLevel: real.logLevel === 'info' ? 'warn' : real.logLevel,
    web: await sandboxBoard(real.web, standIn),
    // A sandbox must not make a dead bot look alive.
    heartbeatUrl: undefined,
    shardCount: undefined,
    shards: undefined,
  };
  if (await withRedis(settings, (redis) => isKnookRunning(redis, settings)))
    throw new HostError('This sandbox is already running. Use that one, or stop it first.');
  await run(settings, ['bot', 'worker'], async ({ log }) => {
    // The bot would see only that Discord answers 500.
    standIn.intercept = (_, handle) => {
      const reply = handle();
      if (reply.status === 500 && isDiskFull(JSON.stringify(reply.body)))
        log.report(fullDiskError(dataDir), 'The sandbox cannot save a message');
      return reply;
    };
    await openWith(standIn, 'admin panel').catch((error) =>
      log.report(error, 'The opening panel was not posted'),
    );
    say(`The sandbox is at ${standIn.url}`, 'Press Play Knook there, or type /help. Ctrl+C stops it.');
    if (process.stdout.isTTY) showInBrowser(standIn.url);
  });
}

export async function start(options: { orSandbox?: boolean; port?: number }): Promise<void> {
  if (!options.orSandbox || (await loadSettings()).token) return serve(['bot', 'worker']);
  say('DISCORD_TOKEN is not set, so this is the sandbox. The README tells how to connect to Discord.');
  return sandbox(options);
}
