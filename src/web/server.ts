import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import type { Backend } from '../games/backend.js';
import type { Doorkeeper } from '../games/servers/doors.js';
import { Gate } from './gate.js';
import { LIMITS } from './limits.js';
import { type HeldPort, holdPort } from './port.js';
import type { Report } from './refusals.js';
import { Rooms } from './rooms.js';
import { makeApp } from './routes.js';
import type { WebAddress } from './site.js';

const HEADERS = new Map(
  Object.entries({
    'content-security-policy':
      "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    'referrer-policy': 'no-referrer',
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
    'cross-origin-opener-policy': 'same-origin',
    'cross-origin-resource-policy': 'same-origin',
    'x-robots-tag': 'noindex',
  }),
);

/** Serves the touch board until its port is released or lost. A request that is cut off is sent again by its page. */
export async function serveWeb(
  backend: Backend,
  doorkeeper: Doorkeeper,
  address: WebAddress,
  report: Report,
): Promise<HeldPort> {
  const server = createServer({
    headersTimeout: LIMITS.requestTime,
    requestTimeout: LIMITS.requestTime,
    connectionsCheckingInterval: 2000,
    // Longer than a proxy keeps an idle connection, or it could send a request down one that is closing.
    keepAliveTimeout: 130_000,
  });
  const port = await holdPort(address, (socket) => server.emit('connection', socket));
  // This starts the time limits above.
  server.emit('listening');
  const gate = new Gate(doorkeeper, report);
  const site = { backend, gate, report, url: new URL(address.publicUrl), sandboxUrl: address.sandboxUrl };
  const rooms = new Rooms(site);
  const app = makeApp(site, rooms);
  const answer = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  server.on('request', (request, response) => answer(request, response.setHeaders(HEADERS)));
  const lost = port.lost.then(() => {
    server.close().closeAllConnections();
    rooms.close();
  });
  return { lost, release: () => port.release().then(() => lost) };
}
