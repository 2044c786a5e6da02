import { isIPv6 } from 'node:net';
import type { Backend } from '../games/backend.js';
import { fingerprintOf } from '../games/play/links.js';
import { type Access, pacedRest } from '../jobs/discord/discord.js';
import { doorkeeperOver } from '../jobs/discord/doorkeeper.js';
import { ensureLinkKey } from '../store/people/link-key.js';
import type { HeldPort } from '../web/port.js';
import { serveWeb } from '../web/server.js';
import type { WebAddress } from '../web/site.js';
import { codeOf, HostError, messageOf } from './host-error.js';
import type { Log } from './log.js';
import { repeat } from './repeat.js';

const PING_TIME = 8000;
const TAKE_OVER_EVERY = 2000;

/** The fingerprint of the Knook that answers at an address. It throws, with the cause, if none does. */
export async function pingKnook(url: string): Promise<unknown> {
  const response = await fetch(`${url}/ping`, { redirect: 'manual', signal: AbortSignal.timeout(PING_TIME) });
  const answer = (await response.json().catch(() => null)) as { knook?: unknown } | null;
  if (answer?.knook === undefined)
    throw new Error(`the answer, with status ${response.status}, is not Knook's`);
  return answer.knook;
}

/** Whether the port is held by a process with the same games. */
export async function isServedAlready(
  { host, port }: WebAddress,
  fingerprint: string | null,
): Promise<boolean> {
  const own = { '0.0.0.0': '127.0.0.1', '::': '::1' }[host] ?? host;
  const answer = await pingKnook(`http://${isIPv6(own) ? `[${own}]` : own}:${port}`).catch(() => undefined);
  return answer === fingerprint;
}

export const cannotListen = ({ host, port }: WebAddress, error: unknown): HostError =>
  new HostError(
    `The touch board cannot listen on ${host}:${port} (${messageOf(error)}). Change KNOOK_WEB_PORT or KNOOK_WEB_HOST.`,
  );

/** Processes that share settings share a port: one serves it, and the others stand by. Returns what stops it. */
export async function startTouchBoard(
  backend: Backend,
  access: Access,
  address: WebAddress,
  log: Log,
): Promise<() => unknown> {
  // Knook must start on a full Redis. The first link makes the key then.
  await ensureLinkKey(backend.store).catch((error) =>
    log.report(error, "The touch board's key was not saved"),
  );
  let held: HeldPort | null = null;
  async function serve(): Promise<void> {
    if (held) return;
    held = await serveWeb(backend, doorkeeperOver(pacedRest(backend, access)), address, log.report);
    log.logger.info({ port: address.port }, 'The touch board is listening');
    void held.lost.then(() => {
      held = null;
    });
  }
  async function serveOrStandBy(triesLeft: number): Promise<void> {
    try {
      await serve();
    } catch (error) {
      if (codeOf(error) !== 'EADDRINUSE' || triesLeft === 0) throw cannotListen(address, error);
      // A frozen Knook does not answer, but has freed the port by the time that the question fails.
      if (!(await isServedAlready(address, await fingerprintOf(backend))))
        return serveOrStandBy(triesLeft - 1);
      log.logger.info(
        { port: address.port },
        'Another process serves the touch board, and this one stands by',
      );
    }
  }
  await serveOrStandBy(2);
  const stopTrying = repeat(TAKE_OVER_EVERY, serve, (error) => {
    if (codeOf(error) !== 'EADDRINUSE') log.report(error, 'The touch board cannot listen');
  });
  return () => stopTrying().then(() => held?.release());
}
