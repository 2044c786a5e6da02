import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { LIMITS } from './limits.js';
import type { WebAddress } from './site.js';

// A frozen process cannot let go of a port, so no other could take over. A small child holds the port instead,
// and hands each connection to its parent. Whichever of the two stops hearing the other frees the port.

export const BEAT = 500;
/** Beats are counted, not timed, so a machine that slept as a whole is no freeze. */
export const MAX_SILENT_BEATS = 10;

/** An empty message is a beat. */
export interface FromKeeper {
  listening?: true;
  failed?: { code: string | undefined; message: string };
  connection?: number;
}

export interface ToKeeper {
  closed?: number;
}

export interface HeldPort {
  /** Settles once the port is free again, for whatever reason. */
  lost: Promise<unknown>;
  release(): Promise<unknown>;
}

const KEEPER = new URL('../../dist/web/port-keeper.js', import.meta.url);

/** Listens at the address, and throws as `listen` does. */
export async function holdPort(
  { host, port }: WebAddress,
  take: (socket: Socket) => void,
): Promise<HeldPort> {
  // A process that stands by asks often, and this is cheaper than a child.
  const probe = createServer((socket) => socket.destroy());
  await once(probe.listen(port, host), 'listening');
  await once(probe.close(), 'close');

  // Detached, so that what stops this process's whole group leaves it running.
  const keeper = fork(KEEPER, [host, String(port), String(LIMITS.connections)], {
    detached: true,
    env: {},
    execArgv: [],
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  const lost = once(keeper, 'exit').catch(() => {});
  const release = () => {
    keeper.kill('SIGKILL');
    return lost;
  };
  const tell = (message: ToKeeper) => keeper.send(message, () => {});
  let silentBeats = 0;
  await new Promise((resolve, reject) => {
    keeper.on('message', ({ listening, failed, connection }: FromKeeper, socket?: Socket) => {
      silentBeats = 0;
      if (listening) resolve(null);
      if (failed) reject(Object.assign(new Error(failed.message), failed));
      if (connection === undefined) return;
      const closed = () => tell({ closed: connection });
      if (socket) take(socket.once('close', closed));
      else closed();
    });
    void lost.then(() => reject(new Error('the process that holds the port did not start')));
  }).catch((error) => release().then(() => Promise.reject(error)));
  const beats = setInterval(() => (++silentBeats > MAX_SILENT_BEATS ? release() : tell({})), BEAT);
  return { lost: lost.then(() => clearInterval(beats)), release };
}
