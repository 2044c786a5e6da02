import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { messageOf } from '../../service/host-error.js';
import type { Finding } from '../../service/redis/inspect.js';
import { isLoopback } from '../../service/settings.js';
import { cannotListen, isServedAlready, pingKnook } from '../../service/touch-board.js';
import type { WebAddress } from '../../web/site.js';

/** What is amiss with the address as it is written. */
export function addressWarnings(publicUrl: string): Finding[] {
  const { protocol, hostname } = new URL(publicUrl);
  const texts = [
    isLoopback(publicUrl)
      ? 'KNOOK_PUBLIC_URL opens only on this machine, so players elsewhere cannot use its links.'
      : protocol === 'http:' &&
        "KNOOK_PUBLIC_URL is plain http, so anyone on a player's network can read their hand and move for them. Put HTTPS in front: see docs/touch-board.md.",
    !/[.:]/.test(hostname) &&
      `Discord may refuse links to "${hostname}", which has no dot. Use a full name or an IP address.`,
  ];
  return texts.flatMap((text) => (text ? { verdict: 'warn', text } : []));
}

/** `fetch` says only that it failed. Its cause says why. */
const causeOf = (error: unknown): string => messageOf((error as Error).cause ?? error);

async function reach(
  { publicUrl, host, port }: WebAddress,
  expected: unknown,
  well: string,
): Promise<Finding> {
  const mend = `Point it, or its reverse proxy, at ${host}:${port}: see docs/touch-board.md.`;
  try {
    if ((await pingKnook(publicUrl)) === expected) return { verdict: 'ok', text: well };
    return { verdict: 'fail', text: `${publicUrl} reaches a Knook with other games. ${mend}` };
  } catch (error) {
    return {
      verdict: 'fail',
      text: `${publicUrl} does not reach the touch board (${causeOf(error)}). ${mend}`,
    };
  }
}

/** Whether the public address leads to this Knook. Where the port is free, this answers on it for a moment. */
export async function checkWeb(address: WebAddress, fingerprint: string | null): Promise<Finding> {
  const { publicUrl, host, port } = address;
  const running = await reach(address, fingerprint, `The touch board answers at ${publicUrl}.`);
  if (running.verdict === 'ok') return running;
  const knook = randomUUID();
  const server = createServer(({ url }, response) =>
    response.writeHead(url?.endsWith('/ping') ? 200 : 503).end(JSON.stringify({ knook })),
  );
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    if (await isServedAlready(address, fingerprint)) return running;
    return { verdict: 'fail', text: cannotListen(address, error).message };
  }
  const found = await reach(
    address,
    knook,
    `${publicUrl} leads to port ${port}, where Knook will serve the touch board once it runs.`,
  );
  server.close().closeAllConnections();
  return found;
}
